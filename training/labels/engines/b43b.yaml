types: {}
actions:
  walk-to: {params: {who: body}, optional: {to: object}}
  run-to: {params: {who: body}, optional: {to: object}}
  walk-in: {params: {who: body}, optional: {into: place}}
  walk-out: {params: {who: body}, optional: {from: place}}
  back-away: {params: {who: body}, optional: {from: object}}
  stand-still: {params: {who: body}}
  turn-to: {params: {who: body}, optional: {to: object}}
  jump: {params: {who: body}, optional: {to: object}}
  climb: {params: {who: body}, optional: {'on': object}}
  sit-down: {params: {who: body}, optional: {'on': object}}
  stand-up: {params: {who: body}}
  lie-down: {params: {who: body}, optional: {'on': object}}
  bend-down: {params: {who: body}}
  fall-over: {params: {who: body}}
  speak: {params: {who: body}, optional: {to: body, topic: text}}
  call-out: {params: {who: body}, optional: {to: body}}
  look-at: {params: {who: body}, optional: {at: object}}
  nod-head: {params: {who: body}}
  shake-head: {params: {who: body}}
  shrug: {params: {who: body}}
  wave-hand: {params: {who: body}, optional: {at: object}}
  point-at: {params: {who: body}, optional: {at: object}}
  smile: {params: {who: body}}
  frown: {params: {who: body}}
  laugh: {params: {who: body}}
  weep: {params: {who: body}}
  sigh: {params: {who: body}}
  shudder: {params: {who: body}}
  pick-up: {params: {who: body, what: item}, optional: {from: object}}
  put-down: {params: {who: body, what: item}, optional: {'on': object}}
  hand-over: {params: {who: body}, optional: {what: item, to: body}}
  open-item: {params: {who: body, what: item}}
  close-item: {params: {who: body, what: item}}
  eat-or-drink: {params: {who: body}, optional: {what: item}}
  embrace: {params: {who: body}, optional: {whom: body}}
  touch: {params: {who: body}, optional: {what: object}}
  attack: {params: {who: body}, optional: {whom: object, with: item}}
  play-sound: {optional: {sound: text}}
  set-weather: {optional: {kind: text}}
  door-swings: {params: {door: item}}
