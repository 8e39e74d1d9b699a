# Console commands of a desert-island survival game.
actions:
  trek: {description: "go somewhere on foot"}
  dash: {}
  swim-to: {}
  clamber: {}
  leap: {}
  voyage: {description: "row, sail or otherwise be conveyed"}
  follow-npc: {}
  run-away: {}
  go-inside: {}
  head-back: {}
  sit-down: {}
  lie-down: {}
  get-up: {}
  sleep: {}
  wake-up: {}
  idle: {description: "stop or wait"}
  pick-up: {}
  set-down: {}
  give-item: {}
  lug: {description: "carry a load"}
  hurl: {}
  drag: {}
  forage: {description: "gather fruit, wood or crops"}
  chop: {description: "cut with an axe or a knife"}
  dig-hole: {}
  craft: {description: "make a tool, a garment or a shelter"}
  mend: {}
  lash: {description: "tie with rope or vine"}
  unlash: {}
  light-fire: {}
  cook-food: {}
  eat-food: {}
  drink-water: {}
  fill-flask: {}
  clean-up: {description: "wash or groom"}
  equip: {description: "put on clothing or gear"}
  pry-open: {description: "open a crate, a hatch or a door"}
  smash: {}
  strike: {description: "attack with a hand or a weapon"}
  slay: {}
  snare: {description: "catch a creature"}
  go-fish: {}
  scan: {description: "look at or catch sight of something"}
  examine: {}
  rummage: {description: "search a place or a container"}
  listen-for: {}
  talk-to: {}
  holler: {}
  flag-down: {description: "wave or signal to someone"}
  barter: {description: "buy, sell or swap"}
  treat-wound: {}
  log-entry: {description: "write something down"}
  shiver: {}
  despair: {description: "weep or groan"}
  collapse: {}
  perish: {}
  pray: {}
  plant-seed: {}
  salt-meat: {}
  desalinate: {description: "turn sea water into fresh"}
