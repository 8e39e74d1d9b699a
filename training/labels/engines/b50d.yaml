types: {}
actions:
  go-to: {params: {player: mob}, optional: {dest: object}}
  run-to: {params: {player: mob}, optional: {dest: object}}
  enter: {params: {room: object, player: mob}}
  leave: {params: {player: mob}, optional: {room: object}}
  flee: {params: {player: mob}, optional: {from: object}}
  follow: {params: {leader: mob, player: mob}}
  climb: {params: {player: mob}, optional: {what: object}}
  jump: {params: {player: mob}}
  swim: {params: {player: mob}}
  ride: {params: {player: mob}, optional: {mount: object}}
  halt: {params: {player: mob}}
  wait: {params: {player: mob}, optional: {seconds: number}}
  turn-to: {params: {player: mob}, optional: {target: object}}
  say-to: {params: {player: mob}, optional: {target: mob}}
  ask: {params: {player: mob}, optional: {target: mob}}
  yell: {params: {player: mob}, optional: {target: mob}}
  mutter: {params: {player: mob}, optional: {target: mob}}
  order: {params: {target: mob, player: mob}}
  thank: {params: {target: mob, player: mob}}
  greet: {params: {player: mob}, optional: {target: mob}}
  look-at: {params: {player: mob}, optional: {target: object}}
  examine: {params: {target: object, player: mob}}
  listen: {params: {player: mob}, optional: {to: object}}
  search: {params: {player: mob}, optional: {where: object}}
  read: {params: {player: mob}, optional: {text: obj}}
  write: {params: {player: mob}, optional: {text: obj}}
  get: {params: {item: obj, player: mob}, optional: {from: object, count: number}}
  drop: {params: {item: obj, player: mob}}
  put-in: {params: {item: obj, player: mob}, optional: {container: object}}
  give: {params: {item: obj, giver: mob}, optional: {recipient: mob}}
  pay: {params: {giver: mob}, optional: {recipient: mob, amount: number}}
  show: {params: {item: obj, player: mob}, optional: {target: mob}}
  throw: {params: {item: obj, player: mob}, optional: {target: object}}
  push: {params: {target: object, player: mob}}
  pull: {params: {target: object, player: mob}}
  open: {params: {item: obj, player: mob}}
  close: {params: {item: obj, player: mob}}
  lock: {params: {item: obj, player: mob}}
  knock: {params: {player: mob}, optional: {'on': obj, times: number}}
  light: {params: {item: obj, player: mob}}
  wear: {params: {item: obj, player: mob}}
  remove: {params: {item: obj, player: mob}}
  wield: {params: {item: obj, player: mob}}
  eat: {params: {player: mob}, optional: {food: object}}
  drink: {params: {player: mob}, optional: {liquid: obj}}
  sit: {params: {player: mob}, optional: {'on': object}}
  stand: {params: {player: mob}}
  kneel: {params: {player: mob}}
  lie-down: {params: {player: mob}, optional: {'on': object}}
  sleep: {params: {player: mob}}
  wake: {params: {player: mob}}
  attack: {params: {victim: mob, player: mob}, optional: {weapon: obj}}
  slay: {params: {victim: mob, player: mob}}
  cast-spell: {params: {player: mob}, optional: {target: object}}
  smile: {params: {player: mob}, optional: {at: mob}}
  frown: {params: {player: mob}, optional: {at: mob}}
  laugh: {params: {player: mob}}
  cry: {params: {player: mob}}
  sigh: {params: {player: mob}}
  gasp: {params: {player: mob}}
  blush: {params: {player: mob}}
  shiver: {params: {player: mob}}
  nod: {params: {player: mob}, optional: {at: mob}}
  shake-head: {params: {player: mob}}
  shrug: {params: {player: mob}}
  bow: {params: {player: mob}, optional: {to: mob}}
  wave: {params: {player: mob}, optional: {at: mob}}
  point-at: {params: {player: mob}, optional: {target: object}}
  hug: {params: {target: mob, player: mob}}
  kiss: {params: {target: mob, player: mob}}
  pat: {params: {target: object, player: mob}}
