# Animation clips of an interactive picture book for small children.
actions:
  toddling: {description: "walks from one spot on the page to another"}
  scampering: {description: "runs or hurries"}
  tiptoeing: {description: "creeps along quietly"}
  hopping: {description: "jumps up, over or down"}
  climbing: {description: "goes up a tree, a ladder or a wall"}
  fluttering: {description: "flies"}
  paddling: {description: "swims or wades"}
  riding: {description: "travels by horse, cart, boat or train"}
  arriving: {description: "comes in or comes home"}
  departing: {description: "goes off the page"}
  chasing: {description: "runs or trails after somebody"}
  tumbling: {description: "trips or falls over"}
  hiding: {description: "gets out of sight or tucks something away"}
  sitting: {description: "sits down or perches"}
  snoozing: {description: "lies down or sleeps"}
  waking: {description: "wakes up or gets out of bed"}
  bowing: {description: "bows, curtsies, stoops or kneels"}
  grabbing: {description: "takes hold of something or somebody"}
  placing: {description: "puts something down or in"}
  offering: {description: "gives something to somebody"}
  toting: {description: "carries or brings something"}
  tossing: {description: "throws something"}
  tugging: {description: "pulls something"}
  shoving: {description: "pushes something"}
  opening: {description: "opens a door, box or parcel"}
  shutting: {description: "closes a door or lid"}
  dressing: {description: "puts clothes on"}
  munching: {description: "eats or bites"}
  sipping: {description: "drinks"}
  baking: {description: "prepares food"}
  scrubbing: {description: "washes, wipes or sweeps"}
  tinkering: {description: "builds, sews or mends something"}
  gardening: {description: "digs, sows, rakes or picks"}
  smashing: {description: "breaks or tears something"}
  scribbling: {description: "writes or draws"}
  reading: {description: "reads a book or a letter"}
  peering: {description: "looks at or sees something"}
  listening: {description: "hears something"}
  sniffing: {description: "smells something"}
  seeking: {description: "hunts about for something, or finds it"}
  pondering: {description: "thinks, with a thought bubble"}
  chatting: {description: "says, asks or answers"}
  calling: {description: "shouts"}
  whispering: {description: "speaks very quietly"}
  scolding: {description: "tells somebody off"}
  singing: {description: "sings, hums or whistles"}
  twirling: {description: "dances or spins round"}
  giggling: {description: "laughs"}
  beaming: {description: "smiles"}
  sobbing: {description: "cries or whimpers"}
  frowning: {description: "pulls a cross face"}
  shivering: {description: "shakes with cold or fright"}
  yawning: {description: "yawns and stretches"}
  cuddling: {description: "hugs, kisses or strokes"}
  pointing: {description: "points at or shows something"}
  waving: {description: "waves or beckons"}
  nodding: {description: "nods yes"}
  bopping: {description: "hits, kicks or scuffles"}
  squawking: {description: "makes its animal noise"}
  sneezing: {description: "sneezes or coughs"}
  juggling: {description: "keeps three balls in the air"}
