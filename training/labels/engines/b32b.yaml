types: {}
actions:
  go: {params: {actor: animate}, optional: {to: object}}
  enter: {params: {room: object, actor: animate}}
  leave: {params: {actor: animate}, optional: {room: object}}
  follow: {params: {quarry: animate, actor: animate}}
  climb: {params: {actor: animate}, optional: {noun: object}}
  jump: {params: {actor: animate}}
  swim: {params: {actor: animate}}
  sit: {params: {actor: animate}, optional: {'on': object}}
  stand: {params: {actor: animate}}
  lie: {params: {actor: animate}, optional: {'on': object}}
  wait: {params: {actor: animate}}
  sleep: {params: {actor: animate}}
  look: {params: {actor: animate}}
  examine: {params: {noun: object, actor: animate}}
  search: {params: {actor: animate}, optional: {noun: object}}
  listen: {params: {actor: animate}, optional: {noun: object}}
  read: {params: {actor: animate}, optional: {noun: portable}}
  take: {params: {noun: portable, actor: animate}, optional: {from: object}}
  drop: {params: {noun: portable, actor: animate}}
  put: {params: {noun: portable, second: object, actor: animate}}
  give: {params: {noun: portable, recipient: animate, actor: animate}}
  throw: {params: {noun: portable, actor: animate}, optional: {at: object}}
  open: {params: {noun: portable, actor: animate}}
  close: {params: {noun: portable, actor: animate}}
  push: {params: {noun: object, actor: animate}}
  pull: {params: {noun: object, actor: animate}}
  touch: {params: {noun: object, actor: animate}}
  wear: {params: {noun: portable, actor: animate}}
  eat: {params: {actor: animate}, optional: {noun: portable}}
  drink: {params: {actor: animate}, optional: {noun: portable}}
  attack: {params: {victim: object, actor: animate}, optional: {with: portable}}
  kiss: {params: {actor: animate, other: animate}}
  say: {params: {actor: animate}, optional: {to: animate, topic: text}}
  ask: {params: {actor: animate}, optional: {to: animate, topic: text}}
  shout: {params: {actor: animate}, optional: {to: animate}}
  think: {params: {actor: animate}, optional: {topic: text}}
  noise: {optional: {sound: text, source: object}}
  storm: {optional: {room: room}}
  swing: {params: {door: portable}}
