types: {}
actions:
  walk: {description: move at ordinary pace, params: {sprite: sprite}, optional: {to: object, tiles: number}}
  run: {params: {sprite: sprite}, optional: {to: object}}
  jump: {params: {sprite: sprite}, optional: {onto: object, times: number}}
  climb: {params: {sprite: sprite}, optional: {'on': object}}
  fly: {params: {sprite: sprite}, optional: {to: object}}
  appear: {description: come into the scene, params: {sprite: sprite}, optional: {in: room}}
  vanish: {description: leave the scene, params: {sprite: sprite}, optional: {from: room}}
  face: {description: turn to or look at, params: {sprite: sprite}, optional: {target: object}}
  pause: {description: stop or wait, params: {sprite: sprite}, optional: {seconds: number}}
  sit: {params: {sprite: sprite}, optional: {'on': object}}
  stand: {description: get up, params: {sprite: sprite}}
  duck: {description: 'crouch, kneel or bend', params: {sprite: sprite}}
  lie: {params: {sprite: sprite}, optional: {'on': object}}
  fall: {params: {sprite: sprite}}
  say: {description: show a speech bubble, params: {sprite: sprite}, optional: {to: sprite, topic: text}}
  shout: {params: {sprite: sprite}, optional: {to: sprite}}
  think: {description: show a thought bubble, params: {sprite: sprite}, optional: {topic: text}}
  nod: {params: {sprite: sprite}, optional: {times: number}}
  refuse: {description: shake the head, params: {sprite: sprite}}
  shrug: {params: {sprite: sprite}}
  wave: {params: {sprite: sprite}, optional: {at: object}}
  point: {params: {sprite: sprite}, optional: {at: object}}
  smile: {params: {sprite: sprite}}
  frown: {description: 'frown, scowl or glare', params: {sprite: sprite}}
  blush: {params: {sprite: sprite}}
  laugh: {params: {sprite: sprite}}
  cry: {description: shed tears, params: {sprite: sprite}}
  sigh: {params: {sprite: sprite}}
  tremble: {description: shiver or start with fright, params: {sprite: sprite}}
  take: {description: pick up or get out, params: {sprite: sprite, item: pickup}, optional: {count: number}}
  drop: {description: put down or let fall, params: {sprite: sprite, item: pickup}, optional: {'on': object}}
  give: {params: {sprite: sprite}, optional: {item: pickup, to: sprite, count: number}}
  throw: {params: {sprite: sprite}, optional: {item: pickup, at: object}}
  toggle: {description: 'open, shut or switch something', params: {sprite: sprite, item: pickup}}
  eat: {description: eat or drink, params: {sprite: sprite}, optional: {item: pickup}}
  hit: {description: any attack, params: {sprite: sprite}, optional: {target: object, with: pickup}}
  hold: {description: 'hug, seize or touch someone', params: {sprite: sprite, other: sprite}}
  die: {params: {sprite: sprite}}
  sound: {description: play a noise, optional: {name: text}}
