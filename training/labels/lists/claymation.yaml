# Stock moves of the clay puppets in a stop-motion studio.
actions:
  plod: {description: "walk along"}
  scurry: {description: "run or hurry"}
  boing: {description: "jump or bounce"}
  clamber: {}
  wriggle: {description: "crawl or squirm"}
  slide: {description: "slip or glide over a surface"}
  swoop: {description: "fly"}
  trundle: {description: "ride, drive or sail"}
  come_on: {description: "arrive or come inside"}
  go_off: {description: "leave the scene"}
  topple: {description: "fall over or off"}
  plop_down: {description: "sit or lie down"}
  get_up: {}
  snooze: {}
  bob: {description: "bow, kneel or nod"}
  gesture: {description: "wave, point or make a sign"}
  wobble: {description: "shake, shiver or sway"}
  jig: {description: "dance"}
  huddle: {description: "come together in a group"}
  grab: {description: "take, catch or pick up"}
  set_down: {description: "put a thing in place"}
  pass: {description: "hand a thing over"}
  lug: {description: "carry"}
  lob: {description: "throw"}
  shove: {}
  tug: {}
  squash: {description: "press flat or squeeze"}
  shatter: {description: "break a thing to bits"}
  snip: {description: "cut, slice or trim"}
  mould: {description: "make, mend or reshape a thing"}
  wrap: {description: "tie, wind or cover with something"}
  dress_up: {description: "put on clothes or ornaments"}
  open_up: {}
  shut: {}
  scrub: {description: "clean, sweep or wipe"}
  splash: {description: "pour or sprinkle liquid"}
  stir_pot: {description: "cook or mix"}
  chores: {description: "do work about the house, farm or garden"}
  scribble: {description: "write or draw"}
  munch: {}
  gulp: {description: "drink"}
  bonk: {description: "hit or kick"}
  tussle: {description: "fight or wrestle"}
  cuddle: {}
  pat: {description: "touch, stroke or rub"}
  peer: {description: "look at something"}
  rummage: {description: "hunt about for something"}
  natter: {description: "talk"}
  scold: {description: "speak angrily or scornfully to someone"}
  plead: {description: "beg or ask for something"}
  holler: {}
  warble: {description: "sing"}
  giggle: {description: "laugh or grin"}
  blub: {description: "weep or wail"}
  critter_call: {description: "the cry of a beast or bird"}
  toot: {description: "sound an instrument, horn or bell"}
  pull_face: {description: "frown, wink or grimace"}
  puff: {description: "blow, pant or sigh"}
  hold_up: {description: "raise or display a thing"}
  morph: {description: "swell, shrink or turn into another shape"}
