types: {human: sim, pet: sim, seat: item, food: item, door: item, book: item, clothing: item, vehicle: item}
actions:
  go: {params: {sim: sim}, optional: {to: object}}
  run: {params: {sim: sim}, optional: {to: object}}
  arrive: {params: {sim: sim}, optional: {lot: lot}}
  leave: {params: {sim: sim}, optional: {lot: lot}}
  follow: {params: {sim: sim}, optional: {other: sim}}
  climb: {params: {sim: sim}, optional: {'on': object}}
  drive: {params: {sim: sim}, optional: {vehicle: vehicle, to: object}}
  swim: {params: {sim: sim}}
  sit: {params: {sim: sim}, optional: {seat: seat}}
  stand: {params: {sim: sim}}
  lie: {params: {sim: sim}, optional: {'on': object}}
  sleep: {params: {sim: sim}}
  wake: {params: {sim: sim}}
  fall: {params: {sim: sim}}
  turn: {params: {sim: sim}, optional: {toward: object}}
  wait: {params: {sim: sim}}
  talk: {params: {sim: sim}, optional: {other: sim}}
  ask: {params: {sim: sim}, optional: {other: sim}}
  yell: {params: {sim: sim}, optional: {other: sim}}
  greet: {params: {sim: sim}, optional: {other: sim}}
  sing: {params: {sim: sim}}
  think: {params: {sim: sim}}
  look: {params: {sim: sim}, optional: {at: object}}
  listen: {params: {sim: sim}, optional: {to: object}}
  search: {params: {sim: sim}, optional: {for: object}}
  read: {params: {sim: sim}, optional: {book: book}}
  write: {params: {sim: sim}, optional: {book: book}}
  take: {params: {sim: sim}, optional: {item: item, from: object}}
  put: {params: {sim: sim}, optional: {item: item, 'on': object}}
  give: {params: {sim: sim}, optional: {item: item, other: sim}}
  open: {params: {sim: sim}, optional: {item: item}}
  close: {params: {sim: sim}, optional: {item: item}}
  use: {params: {sim: sim}, optional: {item: item}}
  eat: {params: {sim: sim}, optional: {food: food}}
  drink: {params: {sim: sim}, optional: {food: food}}
  cook: {params: {sim: sim}, optional: {food: food}}
  clean: {params: {sim: sim}, optional: {what: object}}
  dress: {params: {sim: sim}, optional: {clothing: clothing}}
  hug: {params: {sim: sim}, optional: {other: sim}}
  kiss: {params: {sim: sim}, optional: {other: sim}}
  touch: {params: {sim: sim}, optional: {what: object}}
  fight: {params: {sim: sim}, optional: {other: sim}}
  smile: {params: {sim: sim}, optional: {other: sim}}
  laugh: {params: {sim: sim}}
  cry: {params: {sim: sim}}
  frown: {params: {sim: sim}}
  sigh: {params: {sim: sim}}
  nod: {params: {sim: sim}}
  shrug: {params: {sim: sim}}
  gesture: {params: {sim: sim}, optional: {toward: object}}
  react: {params: {sim: sim}, optional: {to: object}}
  die: {params: {sim: sim}}
  sound: {optional: {source: object}}
  rain: {}
  nightfall: {}
  fire: {optional: {item: item}}
