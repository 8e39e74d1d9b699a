types: {npc: character, critter: character, item: hotspot, door: hotspot, container: hotspot, furniture: hotspot, food: item}
actions:
  walk-to: {params: {ego: character}, optional: {room: room, target: object}}
  enter-room: {params: {room: room, ego: character}}
  leave-room: {params: {ego: character}, optional: {room: room}}
  follow: {params: {ego: character, leader: character}}
  climb: {params: {ego: character}, optional: {what: object}}
  look-at: {params: {target: object, ego: character}}
  look-around: {params: {ego: character}, optional: {room: room}}
  search: {params: {ego: character}, optional: {where: object, for: object}}
  read: {params: {ego: character}, optional: {item: hotspot}}
  pick-up: {params: {item: hotspot, ego: character}, optional: {from: object}}
  put-down: {params: {item: hotspot, ego: character}, optional: {'on': object}}
  give: {params: {item: hotspot, recipient: character, giver: character}}
  show-item: {params: {ego: character, item: hotspot}, optional: {to: character}}
  use: {params: {ego: character, item: hotspot}, optional: {'on': object}}
  open: {params: {what: hotspot, ego: character}}
  close: {params: {what: hotspot, ego: character}}
  unlock: {params: {what: hotspot, ego: character}, optional: {key: item}}
  push: {params: {ego: character, target: object}}
  pull: {params: {ego: character, target: object}}
  knock-on: {params: {ego: character}, optional: {door: hotspot}}
  throw: {params: {ego: character, item: hotspot}, optional: {at: object}}
  wear: {params: {ego: character, item: item}}
  consume: {params: {ego: character}, optional: {food: item}}
  talk-to: {params: {speaker: character}, optional: {listener: character}}
  ask-about: {params: {speaker: character}, optional: {listener: character, topic: text}}
  shout: {params: {speaker: character}, optional: {listener: character}}
  make-noise: {params: {source: object}, optional: {sound: text}}
  hit: {params: {victim: object, attacker: character}, optional: {weapon: item}}
  touch: {params: {ego: character, target: object}}
  sit-down: {params: {ego: character}, optional: {seat: hotspot}}
  stand-up: {params: {ego: character}}
  hide: {params: {ego: character}, optional: {where: object}}
  wait: {params: {ego: character}}
  react: {params: {ego: character}, optional: {mood: [happy, sad, angry, scared, surprised]}}
  play-gesture: {params: {ego: character}, optional: {toward: character}}
