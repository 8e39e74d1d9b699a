types: {}
actions:
  walk: {description: move at an ordinary pace, params: {character: rig}, optional: {to: object}}
  run: {description: move fast, params: {character: rig}, optional: {to: object}}
  jump: {description: leap or hop, params: {character: rig}, optional: {onto: object}}
  climb: {description: go up or down something, params: {surface: object, character: rig}}
  fall: {description: drop to the ground unwillingly, params: {character: rig}}
  idle: {description: stop moving or wait, params: {character: rig}}
  sit: {description: sit down, params: {character: rig}, optional: {'on': object}}
  stand: {description: get to one's feet, params: {character: rig}}
  lie: {description: lie down or go to sleep, params: {character: rig}, optional: {'on': object}}
  crouch: {description: 'stoop, kneel or bend', params: {character: rig}}
  turn: {description: rotate the body or head, params: {character: rig}, optional: {toward: object}}
  look: {description: aim the eyes, optional: {at: object}, params: {character: rig}}
  talk: {description: speak in an ordinary voice, params: {speaker: rig}, optional: {listener: rig, topic: text}}
  yell: {description: shout or scream, params: {speaker: rig}, optional: {listener: rig}}
  laugh: {description: laugh or chuckle, params: {character: rig}}
  cry: {description: weep or sob, params: {character: rig}}
  gesture: {description: 'a movement of hand, head or shoulders', params: {character: rig}, optional: {name: text}}
  lift: {description: pick up or take an item, params: {item: item, character: rig}, optional: {from: object}}
  place: {description: put down or drop an item, params: {item: item, character: rig}, optional: {'on': object}}
  give: {description: hand an item over, params: {item: item, giver: rig, receiver: rig}}
  throw: {description: hurl an item, params: {character: rig, item: item}, optional: {at: object}}
  strike: {description: hit or attack, params: {target: object, attacker: rig}, optional: {weapon: item}}
  touch: {description: 'lay a hand on, hold or embrace', params: {character: rig, target: object}}
  operate: {description: 'open, close or work a door or device', params: {device: item, character: rig}}
  consume: {description: eat or drink, params: {character: rig}, optional: {food: item}}
  play_sound: {description: a noise is heard, params: {sound: text}, optional: {source: object}}
  set_weather: {description: the weather changes, params: {kind: [rain, snow, wind, storm, sun, fog]}}
  swing_door: {description: a door opens or shuts by itself, params: {door: item}}
