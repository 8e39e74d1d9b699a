types: {}
actions:
  switch_backdrop: {params: {to: backdrop}}
  sound_effect: {optional: {src: object}}
  rain: {}
  thunder: {}
  blow_wind: {}
  explode: {optional: {what: object}}
  swing_open: {params: {door: prop}}
  darken: {}
  walk: {params: {a: figure}, optional: {to: object, speed: [slow, fast]}}
  run: {params: {a: figure}, optional: {to: object}}
  arrive: {params: {a: figure}, optional: {at: backdrop}}
  leave: {params: {a: figure}, optional: {from: backdrop}}
  flee: {params: {a: figure}, optional: {from: object}}
  chase: {params: {quarry: figure, a: figure}}
  follow: {params: {leader: figure, a: figure}}
  crawl: {params: {a: figure}, optional: {to: object}}
  climb: {params: {a: figure}, optional: {'on': object, direction: [up, down]}}
  jump: {params: {a: figure}, optional: {to: object}}
  fly: {params: {a: figure}, optional: {to: object}}
  swim: {params: {a: figure}, optional: {to: object}}
  ride: {params: {a: figure}, optional: {mount: object, to: object}}
  stop: {params: {a: figure}}
  turn: {params: {a: figure}, optional: {to: object}}
  fall: {params: {a: figure}}
  sit: {params: {a: figure}, optional: {'on': object}}
  stand: {params: {a: figure}}
  lie: {params: {a: figure}, optional: {'on': object}}
  kneel: {params: {a: figure}}
  bend: {params: {a: figure}, optional: {over: object}}
  hide: {params: {a: figure}, optional: {behind: object}}
  sleep: {params: {a: figure}}
  wake: {params: {a: figure}}
  dance: {params: {a: figure}}
  say: {params: {a: figure}, optional: {to: figure}}
  ask: {params: {a: figure}, optional: {to: figure}}
  yell: {params: {a: figure}, optional: {to: figure}}
  whisper: {params: {a: figure}, optional: {to: figure}}
  think: {params: {a: figure}}
  sing: {params: {a: figure}}
  look: {params: {a: figure}, optional: {at: object, direction: [up, down, back, around]}}
  search: {params: {a: figure}, optional: {for: object, in: object}}
  read: {params: {a: figure}, optional: {what: prop}}
  write: {params: {a: figure}, optional: {'on': prop}}
  smile: {params: {a: figure}}
  laugh: {params: {a: figure}}
  cry: {params: {a: figure}}
  sigh: {params: {a: figure}}
  tremble: {params: {a: figure}}
  emote: {params: {a: figure, mood: [happy, sad, angry, afraid, surprised, puzzled]}}
  nod: {params: {a: figure}}
  shake: {params: {a: figure, part: [head, fist, tail]}}
  raise: {params: {a: figure, part: [hand, arm, head, eyebrow, foot]}}
  point: {params: {a: figure}, optional: {at: object}}
  wave: {params: {a: figure}, optional: {to: figure}}
  shrug: {params: {a: figure}}
  bow: {params: {a: figure}, optional: {to: figure}}
  take: {params: {prop: prop, a: figure}, optional: {from: object}}
  put: {params: {prop: prop, a: figure}, optional: {'on': object}}
  give: {params: {prop: prop, giver: figure, recipient: figure}}
  hold: {params: {a: figure, what: object}}
  throw: {params: {a: figure, prop: prop}, optional: {at: object}}
  open: {params: {prop: prop, a: figure}}
  close: {params: {prop: prop, a: figure}}
  use: {params: {a: figure, prop: prop}}
  smash: {params: {prop: prop, a: figure}}
  wear: {params: {a: figure, prop: prop}}
  eat: {params: {a: figure}, optional: {food: object}}
  drink: {params: {a: figure}, optional: {what: prop}}
  push: {params: {a: figure, what: object}}
  pull: {params: {a: figure, what: object}}
  touch: {params: {a: figure, what: object}}
  hug: {params: {a: figure, b: figure}}
  kiss: {params: {a: figure, b: figure}}
  grab: {params: {victim: figure, a: figure}}
  hit: {params: {victim: object, a: figure}, optional: {with: prop}}
  shoot: {params: {a: figure}, optional: {at: object, with: prop}}
  die: {params: {a: figure}}
