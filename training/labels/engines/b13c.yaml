types: {npc: unit, beast: unit, monster: unit, weapon: item, gate: item, furniture: item}
actions:
  move: {description: travel to a place or person, params: {unit: unit}, optional: {to: object, speed: [slow, normal, fast]}}
  enter: {description: come in or appear, params: {unit: unit}, optional: {map: object}}
  exit: {description: go out or away, params: {unit: unit}, optional: {map: object}}
  follow: {description: go after another, params: {unit: unit}, optional: {leader: unit}}
  flee: {description: run from danger, params: {unit: unit}, optional: {from: object}}
  climb: {description: go up or down something, params: {unit: unit}, optional: {'on': object, direction: [up, down]}}
  jump: {description: leap or hop, params: {unit: unit}, optional: {to: object}}
  halt: {description: stop moving or stand waiting, params: {unit: unit}}
  face: {description: turn the body, params: {unit: unit}, optional: {target: object}}
  ride: {description: travel on a mount or in a vehicle, params: {unit: unit}, optional: {mount: object, to: object}}
  hide: {description: get out of sight, params: {unit: unit}, optional: {behind: object}}
  sit: {description: take a seat, params: {unit: unit}, optional: {'on': object}}
  rise: {description: get to one's feet, params: {unit: unit}}
  kneel: {description: 'kneel, crouch or stoop', params: {unit: unit}}
  rest: {description: lie down or sleep, params: {unit: unit}, optional: {'on': object}}
  wake: {description: come out of sleep, params: {unit: unit}}
  collapse: {description: fall to the ground, params: {unit: unit}}
  die: {description: lose one's life, params: {unit: unit}}
  talk: {description: show a message window with speech, params: {speaker: unit}, optional: {listener: unit, topic: text}}
  ask: {description: put a question, params: {speaker: unit}, optional: {listener: unit, topic: text}}
  shout: {description: cry out loudly, params: {speaker: unit}, optional: {listener: unit}}
  sing: {description: 'sing, hum or whistle', params: {unit: unit}, optional: {song: text}}
  make_noise: {description: give off a sound that is not speech, params: {source: object}, optional: {sound: text}}
  look: {description: direct the eyes at something, params: {unit: unit}, optional: {at: object}}
  listen: {description: attend to a sound, params: {unit: unit}, optional: {to: object}}
  search: {description: hunt for something, params: {unit: unit}, optional: {place: object, for: object}}
  read: {description: read something written, params: {unit: unit}, optional: {item: item}}
  emote: {description: show a feeling balloon, params: {unit: unit, mood: [joy, anger, sorrow, fear, surprise]}}
  smile: {description: smile or grin, params: {unit: unit}, optional: {at: unit}}
  frown: {description: frown or scowl, params: {unit: unit}}
  laugh: {description: laugh or chuckle, params: {unit: unit}}
  cry: {description: shed tears, params: {unit: unit}}
  sigh: {description: let out a long breath, params: {unit: unit}}
  nod: {description: nod the head, params: {unit: unit}, optional: {to: unit}}
  shake_head: {description: shake the head, params: {unit: unit}}
  shrug: {description: shrug the shoulders, params: {unit: unit}}
  bow: {description: 'bow, curtsey or salute', params: {unit: unit}, optional: {to: unit}}
  gesture: {description: 'point, wave or move a part of the body', params: {unit: unit}, optional: {at: object, part: [hand, arm, head, foot]}}
  touch: {description: 'lay a hand on, pat or hold', params: {unit: unit}, optional: {target: object}}
  hug: {description: embrace or kiss, params: {unit: unit}, optional: {partner: unit}}
  take: {description: pick up or obtain an item, params: {unit: unit, item: item}, optional: {from: object}}
  put: {description: set down or drop an item, params: {unit: unit, item: item}, optional: {'on': object}}
  give: {description: hand over or pay, params: {giver: unit}, optional: {item: item, recipient: unit}}
  throw: {description: hurl an item, params: {unit: unit}, optional: {item: item, at: object}}
  equip: {description: put on clothing or draw a weapon, params: {unit: unit, item: item}}
  open: {description: open a door or container, params: {unit: unit}, optional: {item: item}}
  close: {description: shut a door or container, params: {unit: unit}, optional: {item: item}}
  shift: {description: 'push, pull or drag', params: {unit: unit, target: object}}
  consume: {description: eat or drink, params: {unit: unit}, optional: {item: object}}
  craft: {description: 'make, build or cook something', params: {unit: unit}, optional: {product: item}}
  attack: {description: strike or shoot, params: {unit: unit}, optional: {target: object, weapon: item}}
  cast_spell: {description: work magic, params: {unit: unit}, optional: {target: object, spell: text}}
  heal: {description: tend wounds, params: {unit: unit}, optional: {patient: unit}}
  join_party: {description: become a companion, params: {unit: unit}, optional: {leader: unit}}
