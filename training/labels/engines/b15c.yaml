types: {human: figure, critter: figure, handheld: item, scenery: item, vehicle: scenery}
actions:
  walk: {params: {who: figure}, optional: {to: object, steps: number}}
  stroll: {params: {who: figure}, optional: {to: object}}
  march: {description: stride or stomp, params: {who: figure}, optional: {to: object}}
  run: {params: {who: figure}, optional: {to: object}}
  sneak: {description: 'creep, crawl or tiptoe', params: {who: figure}, optional: {to: object}}
  enter-panel: {params: {who: figure}, optional: {place: backdrop}}
  leave-panel: {params: {who: figure}, optional: {place: backdrop}}
  jump: {params: {who: figure}, optional: {to: object}}
  climb: {params: {who: figure}, optional: {'on': object}}
  fly: {params: {who: figure}, optional: {to: object}}
  ride: {description: travel on a mount or in a vehicle, params: {who: figure}, optional: {'on': object, to: object}}
  freeze: {description: stop or pause, params: {who: figure}, optional: {seconds: number}}
  turn-around: {params: {who: figure}, optional: {toward: object}}
  sit: {params: {who: figure}, optional: {'on': object}}
  stand-up: {params: {who: figure}}
  lie-down: {params: {who: figure}, optional: {'on': object}}
  bend-down: {description: 'stoop, kneel or lean', params: {who: figure}}
  fall-over: {params: {who: figure}}
  say: {params: {speaker: figure}, optional: {listener: figure}}
  whisper: {params: {speaker: figure}, optional: {listener: figure}}
  shout: {params: {speaker: figure}, optional: {listener: figure}}
  ask: {params: {speaker: figure}, optional: {listener: figure}}
  answer: {params: {speaker: figure}, optional: {listener: figure}}
  think-bubble: {description: a thought put in words, params: {who: figure}}
  sing: {params: {who: figure}}
  look: {params: {who: figure}, optional: {at: object}}
  glance: {params: {who: figure}, optional: {at: object}}
  stare: {params: {who: figure}, optional: {at: object}}
  take: {params: {who: figure}, optional: {what: item, from: object, count: number}}
  put: {params: {who: figure}, optional: {what: item, 'on': object}}
  give: {params: {giver: figure}, optional: {gift: item, recipient: figure, amount: number}}
  throw: {params: {who: figure}, optional: {what: item, at: object}}
  pull: {params: {who: figure}, optional: {what: object}}
  push: {params: {who: figure}, optional: {what: object}}
  open: {params: {who: figure}, optional: {what: item}}
  close: {params: {who: figure}, optional: {what: item}}
  eat: {params: {who: figure}, optional: {what: object}}
  drink: {params: {who: figure}, optional: {what: item}}
  pow: {description: hit or attack, params: {who: figure}, optional: {target: object, with: item, count: number}}
  shoot: {params: {who: figure}, optional: {target: object, with: item, count: number}}
  grab-hold: {description: seize somebody, params: {who: figure}, optional: {other: figure}}
  hug: {description: embrace or kiss, params: {who: figure}, optional: {other: figure}}
  pat: {description: touch lightly, params: {who: figure}, optional: {what: object}}
  nod: {params: {who: figure}}
  shake-head: {params: {who: figure}}
  shrug: {params: {who: figure}}
  wave: {params: {who: figure}, optional: {at: figure}}
  point: {params: {who: figure}, optional: {at: object}}
  wink: {params: {who: figure}, optional: {at: figure}}
  tremble: {params: {who: figure}}
  smile: {params: {who: figure}, optional: {at: figure}}
  laugh: {params: {who: figure}}
  frown: {params: {who: figure}}
  weep: {params: {who: figure}}
  sigh: {description: sigh or groan, params: {who: figure}}
  gasp: {params: {who: figure}}
  blush: {params: {who: figure}}
