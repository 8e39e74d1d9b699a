types: {person: actor, pet: actor, inventory: thing, doorway: thing, chest: thing, scenery: thing, vehicle: thing}
actions:
  change_room: {description: the scene changes, params: {room: location}}
  play_sound: {description: a noise is heard, optional: {origin: object}}
  start_rain: {}
  swing_door: {description: a door opens or shuts by itself, params: {door: thing}}
  blow_up: {optional: {what: object}}
  walk: {description: 'go somewhere at an ordinary pace, by any means', params: {who: actor}, optional: {to: object}}
  run: {params: {who: actor}, optional: {to: object}}
  enter: {params: {room: location, who: actor}}
  leave: {params: {who: actor}, optional: {room: location}}
  follow: {params: {leader: actor, who: actor}}
  climb: {params: {who: actor}, optional: {what: object}}
  jump: {params: {who: actor}, optional: {to: object}}
  stop: {description: 'halt, pause or wait', params: {who: actor}}
  face: {description: turn round or toward something, params: {who: actor}, optional: {target: object}}
  sit: {params: {who: actor}, optional: {'on': object}}
  stand: {description: get up, params: {who: actor}}
  lie: {description: lie down or fall, params: {who: actor}, optional: {'on': object}}
  stoop: {description: 'bend, lean or kneel', params: {who: actor}}
  say: {description: any spoken line, params: {speaker: actor}, optional: {listener: actor}}
  ask: {params: {speaker: actor}, optional: {listener: actor}}
  exclaim: {description: shout or cry out, params: {speaker: actor}, optional: {listener: actor}}
  look: {description: 'glance, watch or notice', params: {who: actor}, optional: {at: object}}
  examine: {description: 'study, read or search', params: {target: object, who: actor}}
  take: {params: {item: thing, who: actor}, optional: {from: object}}
  put: {description: 'set down, drop or put away', params: {item: thing, who: actor}, optional: {where: object}}
  give: {params: {item: thing, giver: actor, recipient: actor}}
  use: {description: operate or handle a thing, params: {who: actor, item: thing}, optional: {'on': object}}
  open: {params: {item: thing, who: actor}}
  close: {params: {item: thing, who: actor}}
  push: {params: {target: object, who: actor}}
  pull: {params: {target: object, who: actor}}
  throw: {params: {item: thing, who: actor}, optional: {at: object}}
  knock: {params: {who: actor}, optional: {'on': thing}}
  eat: {description: eat or drink, params: {who: actor}, optional: {food: thing}}
  fight: {description: 'hit, shoot or attack', params: {who: actor}, optional: {foe: object, with: thing}}
  touch: {description: 'pat, hold, hug or kiss', params: {who: actor, target: object}}
  nod: {params: {who: actor}}
  shake_head: {params: {who: actor}}
  shrug: {params: {who: actor}}
  point: {params: {who: actor}, optional: {at: object}}
  wave: {description: wave or make a sign with the hand, params: {who: actor}, optional: {at: actor}}
  smile: {params: {who: actor}}
  laugh: {params: {who: actor}}
  frown: {description: 'frown, scowl or grimace', params: {who: actor}}
  sigh: {params: {who: actor}}
  sob: {params: {who: actor}}
  startle: {description: 'start, gasp or tremble', params: {who: actor}}
