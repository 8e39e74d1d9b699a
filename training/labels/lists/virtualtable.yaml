# Token commands of a virtual tabletop.
actions:
  move-token: {description: "go across the map by any ordinary means"}
  dash: {}
  disengage: {description: "withdraw, leave or flee"}
  pursue: {}
  athletics: {description: "climb, leap or swim"}
  stealth: {description: "sneak or hide"}
  mount-up: {description: "get on or ride a steed or a vehicle"}
  go-prone: {description: "fall or lie down"}
  stand-up: {}
  hold-turn: {description: "stop or wait"}
  short-rest: {description: "sit down for a while"}
  long-rest: {description: "sleep"}
  mark-dead: {description: "the character dies"}
  melee-atk: {description: "strike, cut or bite a foe"}
  ranged-atk: {description: "shoot or throw"}
  finish-off: {description: "kill"}
  grapple: {description: "seize, hold or wrestle a creature"}
  break-free: {}
  shove: {}
  parry: {}
  draw-weapon: {}
  restrain: {description: "tie up or confine"}
  sunder: {description: "break or cut an object"}
  aid-ally: {description: "help, heal or free someone"}
  loot: {description: "take or collect things"}
  pickpocket: {}
  stow-drop: {description: "put a thing down or away"}
  trade: {description: "give, buy or sell"}
  drag-carry: {}
  toggle-door: {description: "open or shut something"}
  don-doff: {description: "put on or remove clothes or armour"}
  use-ration: {description: "eat or drink"}
  light-torch: {}
  tool-check: {description: "make, mend or work on something"}
  perception: {description: "see, hear or smell"}
  investigate: {description: "search, examine or find"}
  int-check: {description: "recall or reason"}
  say-ic: {description: "speak in character"}
  whisper-to: {}
  persuade: {description: "urge, beg or coax"}
  intimidate: {}
  perform: {description: "sing, play or dance"}
  emote: {description: "laugh, weep, bow or gesture"}
  cast-spell: {}
  roll-init: {}
  level-up: {}
  ping-map: {description: "point at something"}
