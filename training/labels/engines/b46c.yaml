types: {}
actions:
  walk: {description: go somewhere at ordinary pace, params: {pc: mini}, optional: {dest: object, squares: number}}
  march: {description: stride or march, params: {pc: mini}, optional: {dest: object}}
  wander: {description: stroll or pace, params: {pc: mini}, optional: {dest: object}}
  dash: {description: run or hurry, params: {pc: mini}, optional: {dest: object}}
  sneak: {description: creep or crawl, params: {pc: mini}, optional: {dest: object}}
  enter: {description: come in or arrive, params: {pc: mini}, optional: {map: map}}
  leave: {params: {pc: mini}, optional: {map: map}}
  follow: {params: {pc: mini}, optional: {leader: mini}}
  climb: {params: {pc: mini}, optional: {'on': object}}
  jump: {params: {pc: mini}, optional: {dest: object, feet: number}}
  swim: {params: {pc: mini}, optional: {dest: object}}
  fly: {params: {pc: mini}, optional: {dest: object}}
  ride: {description: travel by mount or vehicle, params: {pc: mini}, optional: {mount: object, dest: object}}
  wait: {description: stop or stay put, params: {pc: mini}, optional: {minutes: number}}
  turn: {params: {pc: mini}, optional: {toward: object}}
  hide: {params: {pc: mini}, optional: {in: object}}
  sit: {params: {pc: mini}, optional: {'on': object}}
  stand: {description: get up, params: {pc: mini}}
  kneel: {description: 'kneel, crouch or bend', params: {pc: mini}}
  rest: {description: lie down or sleep, params: {pc: mini}, optional: {hours: number}}
  fall: {params: {pc: mini}}
  say: {params: {pc: mini}, optional: {to: mini, topic: text}}
  ask: {params: {pc: mini}, optional: {to: mini, topic: text}}
  answer: {params: {pc: mini}, optional: {to: mini}}
  shout: {params: {pc: mini}, optional: {to: mini}}
  whisper: {description: whisper or mutter, params: {pc: mini}, optional: {to: mini}}
  perform: {description: 'sing, dance or play music', params: {pc: mini}, optional: {piece: text}}
  look: {params: {pc: mini}, optional: {at: object}}
  search: {description: examine or look for something, params: {pc: mini}, optional: {where: object}}
  listen: {params: {pc: mini}, optional: {to: object}}
  read: {params: {pc: mini}, optional: {item: item}}
  gesture: {description: 'nod, wave, point, shrug or bow', params: {pc: mini}, optional: {at: object}}
  smile: {params: {pc: mini}}
  laugh: {params: {pc: mini}}
  weep: {params: {pc: mini}}
  take: {description: pick up or draw, params: {pc: mini, item: item}, optional: {from: object, count: number}}
  drop: {description: put down or let fall, params: {pc: mini, item: item}, optional: {'on': object}}
  give: {params: {pc: mini}, optional: {item: item, to: mini, count: number}}
  pay: {params: {pc: mini}, optional: {to: mini, amount: number}}
  throw: {params: {pc: mini}, optional: {item: item, at: object}}
  open: {params: {pc: mini, item: item}}
  close: {description: shut or lock, params: {pc: mini, item: item}}
  use: {description: handle an item in any other way, params: {pc: mini, item: item}}
  equip: {description: put on, params: {pc: mini, item: item}}
  eat: {params: {pc: mini}, optional: {item: item}}
  drink: {params: {pc: mini}, optional: {item: item}}
  touch: {description: 'pat, hug, kiss or shake hands', params: {pc: mini, other: mini}}
  attack: {description: strike in melee, params: {pc: mini}, optional: {foe: object, weapon: item, hits: number}}
  shoot: {params: {pc: mini}, optional: {foe: object, weapon: item, shots: number}}
  grapple: {description: seize or hold, params: {pc: mini, foe: mini}}
  shove: {description: push or pull, params: {pc: mini, target: object}}
  dodge: {description: duck or draw back, params: {pc: mini}}
  cast: {description: work magic, params: {pc: mini}, optional: {spell: text, target: object}}
  heal: {description: tend a wound, params: {pc: mini}, optional: {patient: mini}}
  die: {params: {pc: mini}}
  noise: {description: the table hears a sound, optional: {sound: text}}
