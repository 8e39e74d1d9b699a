types: {}
actions:
  walk: {description: go somewhere at an ordinary pace, params: {pc: token}, optional: {to: object}}
  stroll: {description: wander or pace about idly, params: {pc: token}, optional: {to: object}}
  march: {description: stride with purpose, params: {pc: token}, optional: {to: object}}
  run: {description: run or hurry, params: {pc: token}, optional: {to: object}}
  sneak: {description: creep or move stealthily, params: {pc: token}, optional: {to: object}}
  crawl: {description: move on hands and knees, params: {pc: token}, optional: {to: object}}
  approach: {description: come nearer to someone or something, params: {pc: token}, optional: {target: object}}
  retreat: {description: step back or draw away, params: {pc: token}, optional: {from: object}}
  flee: {description: run away from danger, params: {pc: token}, optional: {from: object}}
  enter: {description: come in or arrive, params: {pc: token}, optional: {zone: zone}}
  leave: {description: go out or depart, params: {pc: token}, optional: {zone: zone}}
  follow: {description: go behind or chase another, params: {pc: token}, optional: {target: token}}
  lead: {description: guide or escort another, params: {pc: token}, optional: {target: token, to: object}}
  climb: {description: climb up or down, params: {pc: token}, optional: {'on': object, direction: [up, down]}}
  jump: {description: leap, params: {pc: token}, optional: {to: object}}
  swim: {description: move through water, params: {pc: token}, optional: {to: object}}
  fly: {description: move through the air, params: {pc: token}, optional: {to: object}}
  ride: {description: travel on a mount or in a vehicle, params: {pc: token}, optional: {mount: object, to: object}}
  halt: {description: stop moving, params: {pc: token}}
  turn: {description: change facing, params: {pc: token}, optional: {toward: object}}
  sit: {description: sit down, params: {pc: token}, optional: {'on': object}}
  stand: {description: get up, params: {pc: token}}
  kneel: {description: 'kneel, crouch or stoop', params: {pc: token}}
  lean: {description: lean on or toward something, params: {pc: token}, optional: {'on': object}}
  lie_down: {description: lie down, params: {pc: token}, optional: {'on': object}}
  fall: {description: fall prone or stumble, params: {pc: token}}
  sleep: {description: fall asleep, params: {pc: token}}
  wake: {description: wake up, params: {pc: token}}
  hide: {description: take cover, params: {pc: token}, optional: {behind: object}}
  wait: {description: 'hold the turn, wait or pause', params: {pc: token}}
  say: {description: speak in character, params: {speaker: token}, optional: {listener: token}}
  whisper: {description: 'speak low, murmur or mutter', params: {speaker: token}, optional: {listener: token}}
  shout: {description: 'call, yell or scream', params: {speaker: token}, optional: {listener: token}}
  ask: {description: put a question or request, params: {speaker: token}, optional: {listener: token, topic: text}}
  answer: {description: reply, params: {speaker: token}, optional: {listener: token}}
  command: {description: give an order, params: {speaker: token}, optional: {listener: token}}
  greet: {description: say hello or goodbye, params: {speaker: token}, optional: {listener: token}}
  sing: {description: 'sing, hum or whistle', params: {speaker: token}}
  look: {description: 'look, glance or stare', params: {pc: token}, optional: {at: object}}
  spot: {description: catch sight of or find, params: {pc: token}, optional: {target: object}}
  inspect: {description: examine closely or read, params: {pc: token}, optional: {target: object}}
  search: {description: hunt for something, params: {pc: token}, optional: {where: object, for: object}}
  listen: {description: listen or hear, params: {pc: token}, optional: {to: object}}
  take: {description: pick up or get out an item, params: {pc: token}, optional: {item: item, from: object}}
  place: {description: put an item somewhere, params: {pc: token}, optional: {item: item, 'on': object}}
  drop: {description: let an item fall, params: {pc: token}, optional: {item: item}}
  give: {description: hand an item over, params: {giver: token}, optional: {item: item, receiver: token}}
  carry: {description: carry or drag, params: {pc: token}, optional: {load: object, to: object}}
  throw: {description: throw an item, params: {pc: token}, optional: {item: item, at: object}}
  open: {description: open or unlock, params: {pc: token}, optional: {item: item}}
  close: {description: close or lock, params: {pc: token}, optional: {item: item}}
  use: {description: work a tool or device, params: {pc: token}, optional: {item: item, 'on': object}}
  equip: {description: put on gear or draw a weapon, params: {pc: token}, optional: {item: item}}
  unequip: {description: take off gear or sheathe a weapon, params: {pc: token}, optional: {item: item}}
  eat: {description: eat, params: {pc: token}, optional: {item: item}}
  drink: {description: drink, params: {pc: token}, optional: {item: item}}
  touch: {description: 'lay a hand on, pat or rub', params: {pc: token}, optional: {target: object}}
  embrace: {description: hug or kiss, params: {pc: token}, optional: {target: token}}
  attack: {description: strike in melee, params: {attacker: token}, optional: {target: object, weapon: item}}
  shoot: {description: make a ranged attack, params: {attacker: token}, optional: {target: object, weapon: item}}
  grapple: {description: seize and hold someone, params: {attacker: token}, optional: {target: token}}
  shove: {description: push, params: {attacker: token}, optional: {target: object}}
  dodge: {description: duck or parry, params: {pc: token}}
  die: {description: drop dead, params: {pc: token}}
  cast_spell: {description: work magic, params: {caster: token}, optional: {target: object, spell: text}}
  heal: {description: tend wounds, params: {pc: token}, optional: {target: token}}
  emote: {description: 'show a feeling by face or body: smile, weep, scowl, tremble', params: {pc: token, mood: [joy, sorrow, anger, fear, surprise]}}
  laugh: {description: laugh, params: {pc: token}}
  gesture: {description: 'nod, shake the head, wave, point or shrug', params: {pc: token}, optional: {part: [head, hand, shoulders], to: object}}
  roll_dice: {description: roll for a check, params: {pc: token}}
  roll_initiative: {description: join the turn order, params: {pc: token}}
  play_sound: {description: the table hears a noise, optional: {sound: text}}
