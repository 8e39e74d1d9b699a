types: {weapon: thing}
actions:
  travel: {params: {char: character, src: place, dst: place}}
  escort: {params: {char: character, other: character, src: place, dst: place}}
  escape: {params: {char: character, src: place}}
  take_from: {params: {char: character, item: thing, src: object}}
  pickup: {params: {char: character, item: thing}}
  drop: {params: {char: character, item: thing}}
  give: {params: {giver: character, item: thing, recipient: character}}
  steal: {params: {thief: character, item: thing, victim: character}}
  buy: {params: {buyer: character, item: thing, seller: character}}
  attack: {params: {attacker: character, victim: character}, optional: {weapon: weapon}}
  kill: {params: {killer: character, victim: character}, optional: {weapon: weapon}}
  die: {params: {char: character}}
  capture: {params: {captor: character, captive: character}}
  release: {params: {char: character, captive: character}}
  heal: {params: {healer: character, patient: character}, optional: {remedy: thing}}
  burn: {params: {char: character, target: object}}
  smash: {params: {char: character, target: thing}}
  use: {params: {char: character, item: thing}}
  unlock: {params: {char: character, lock: thing}, optional: {key: thing}}
  mount: {params: {rider: character, steed: character}}
  dismount: {params: {rider: character, steed: character}}
  consume: {description: eat or drink, params: {char: character, item: thing}}
  tell: {params: {speaker: character}, optional: {hearer: character}}
  order: {params: {speaker: character, hearer: character}}
  kneel: {params: {char: character}, optional: {before: character}}
  hide: {params: {char: character}, optional: {spot: object}}
  read: {params: {char: character, item: thing}}
  sleep: {params: {char: character}}
