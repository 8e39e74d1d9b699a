# Cues of a travelling fairground puppet theatre.
actions:
  stroll: {description: "walk somewhere or up to someone"}
  scamper: {description: "run or hurry"}
  hop: {}
  clamber: {}
  soar: {}
  paddle: {description: "swim or dive"}
  sneak: {}
  drive: {description: "travel by beast, cart or boat"}
  come_on: {description: "enter or arrive"}
  go_off: {description: "leave or run away"}
  shrink_back: {description: "recoil or step back"}
  tail: {description: "follow or chase"}
  usher: {description: "lead or herd others along"}
  tumble: {}
  duck: {description: "hide or get down low"}
  rest: {description: "sit, lie down or sleep"}
  grab: {description: "pick up or collect"}
  pinch: {description: "steal"}
  hand: {description: "give or pay"}
  barter: {description: "buy, sell or bargain"}
  place: {description: "set, stack or load things"}
  lug: {description: "carry a load"}
  toss: {}
  shove: {}
  yank: {description: "pull or drag"}
  dress: {description: "put clothes on or take them off"}
  fasten: {description: "tie, fix or shut"}
  undo: {description: "open, untie or set free"}
  snip: {description: "cut or carve"}
  smash: {}
  craft: {description: "make, build or mend"}
  decorate: {description: "paint or adorn"}
  scrub: {description: "wash or polish"}
  soil: {description: "make dirty"}
  garden: {description: "dig, sow or tend plants"}
  stew: {description: "cook"}
  pour: {}
  kindle: {description: "light a fire or a lamp"}
  gobble: {description: "eat or drink"}
  wallop: {description: "strike a blow"}
  brawl: {description: "attack or fight"}
  nab: {description: "catch or lock up someone"}
  peer: {}
  rummage: {description: "look for or find a thing"}
  patter: {description: "say, tell or ask"}
  holler: {}
  scold: {}
  jeer: {description: "mock or tease"}
  cheer: {description: "applaud or encourage"}
  giggle: {}
  sob: {}
  croon: {description: "sing or play a tune"}
  animal_call: {}
  clatter: {description: "make a noise other than with the voice"}
  beckon: {description: "wave, point or nod"}
  caper: {description: "dance or frolic"}
  shiver: {}
  cough: {description: "cough, pant or sneeze"}
