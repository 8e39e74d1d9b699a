types: {}
actions:
  enter: {params: {char: sprite}, optional: {bg: background}}
  exit: {params: {char: sprite}, optional: {bg: background}}
  move: {description: any change of position, params: {char: sprite}, optional: {to: object, steps: number}}
  run: {params: {char: sprite}, optional: {to: object}}
  follow: {params: {leader: sprite, char: sprite}}
  turn: {params: {char: sprite}, optional: {to: object}}
  pause: {description: 'stop, wait or hesitate', params: {char: sprite}, optional: {seconds: number}}
  sit: {params: {char: sprite}, optional: {'on': object}}
  stand: {params: {char: sprite}}
  fall: {params: {char: sprite}}
  say: {params: {char: sprite}, optional: {to: sprite}}
  ask: {params: {char: sprite}, optional: {to: sprite}}
  shout: {params: {char: sprite}, optional: {to: sprite}}
  whisper: {params: {char: sprite}, optional: {to: sprite}}
  think: {description: inner monologue, params: {char: sprite}}
  look: {params: {char: sprite}, optional: {at: object}}
  read: {params: {char: sprite}, optional: {item: item}}
  smile: {params: {char: sprite}}
  laugh: {params: {char: sprite}}
  cry: {params: {char: sprite}}
  sigh: {params: {char: sprite}}
  blush: {params: {char: sprite}}
  emote: {description: any other show of feeling, params: {char: sprite}}
  nod: {params: {char: sprite}, optional: {times: number}}
  gesture: {description: any other body movement, params: {char: sprite}, optional: {at: object}}
  take: {params: {item: item, char: sprite}, optional: {from: object}}
  put: {params: {item: item, char: sprite}, optional: {'on': object}}
  give: {params: {item: item, giver: sprite, receiver: sprite}, optional: {count: number}}
  open: {params: {item: item, char: sprite}}
  use: {description: any other handling of an item, params: {item: item, char: sprite}}
  eat: {params: {char: sprite}, optional: {item: item}}
  hug: {params: {char: sprite, partner: sprite}}
  touch: {params: {target: sprite, char: sprite}}
  attack: {params: {target: object, char: sprite}, optional: {weapon: item}}
