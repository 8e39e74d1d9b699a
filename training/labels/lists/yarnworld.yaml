# What the puppets of an interactive tale-telling world can do.
actions:
  wend: {description: "make one's way somewhere on foot"}
  hurry: {description: "run, whether to, from or after something"}
  bound: {description: "jump or spring"}
  clamber: {description: "climb up or down"}
  take_wing: {description: "fly"}
  voyage: {description: "go by horse, carriage or boat"}
  sneak: {description: "move quietly or keep out of sight"}
  come_in: {description: "enter a room or building"}
  set_off: {description: "depart from a place"}
  come_back: {description: "return"}
  usher: {description: "lead or escort a person or a beast"}
  tumble: {description: "fall down or off"}
  encounter: {description: "meet someone"}
  linger: {description: "halt, stay or wait"}
  settle: {description: "sit, kneel or lie down"}
  get_up: {description: "rise to one's feet"}
  slumber: {description: "sleep"}
  rouse: {description: "wake"}
  perish: {description: "die"}
  pick_up: {description: "take a thing in hand"}
  set_down: {description: "put a thing somewhere or let it fall"}
  hand_over: {description: "give a thing to someone"}
  fetch: {description: "bring or carry"}
  toss: {description: "throw"}
  heave: {description: "push or pull"}
  filch: {description: "steal"}
  display: {description: "show a thing to someone"}
  change_clothes: {description: "put a garment on or take it off"}
  unfasten: {description: "open, untie or set loose"}
  fasten: {description: "shut, lock or tie"}
  wreck: {description: "break or tear a thing"}
  snip: {description: "cut with a blade"}
  craft: {description: "build, make or mend"}
  forage: {description: "gather fruit, flowers, wood or crops"}
  kindle: {description: "light a fire or a lamp"}
  decant: {description: "pour liquid or fill a vessel"}
  do_chores: {description: "cook, clean or do farm work"}
  dine: {description: "eat or drink"}
  wallop: {description: "hit someone or something"}
  tussle: {description: "attack or fight"}
  slay: {description: "kill"}
  snare: {description: "capture a creature"}
  cuddle: {description: "hug, kiss or stroke"}
  behold: {description: "see or look at"}
  rummage: {description: "search"}
  discover: {description: "find"}
  hearken: {description: "hear or listen"}
  ponder: {description: "think or remember"}
  speak: {description: "say, ask or answer"}
  call_out: {description: "shout, or cry as an animal does"}
  make_music: {description: "sing or play an instrument"}
  weep: {description: "shed tears or moan"}
  chuckle: {description: "laugh or smile"}
  shiver: {description: "tremble"}
  gesture: {description: "wave, nod, bow or sign with the hand or head"}
  rap: {description: "knock at a door or window"}
  scribble: {description: "write or draw"}
  conjure: {description: "work magic"}
