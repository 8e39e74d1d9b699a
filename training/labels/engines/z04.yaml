types: {npc: body, critter: body, monster: body}
actions:
  ask: {params: {who: body}, optional: {whom: body, prop: gear, where: spot}}
  assist: {params: {who: body}, optional: {whom: body}}
  bow: {params: {who: body}, optional: {whom: body}}
  break: {params: {who: body}, optional: {prop: gear, using: gear, where: spot}}
  build: {params: {who: body}, optional: {prop: gear, using: gear, where: spot}}
  buy: {params: {who: body}, optional: {whom: body, prop: gear, where: spot}}
  carry: {params: {who: body}, optional: {whom: body, prop: gear, using: gear, where: spot}}
  catch: {params: {who: body}, optional: {whom: body, prop: gear, using: gear, where: spot}}
  chop: {params: {who: body}, optional: {whom: body, prop: gear, using: gear, where: spot}}
  climb: {params: {who: body}, optional: {prop: gear, where: spot}}
  close: {params: {who: body}, optional: {prop: gear, using: gear, where: spot}}
  cook: {params: {who: body}, optional: {prop: gear, using: gear, where: spot}}
  count: {params: {who: body}, optional: {prop: gear, using: gear, where: spot}}
  cover: {params: {who: body}, optional: {whom: body, prop: gear, using: gear, where: spot}}
  dance: {params: {who: body}, optional: {whom: body, where: spot}}
  depart: {params: {who: body}, optional: {prop: gear, where: spot}}
  dig: {params: {who: body}, optional: {prop: gear, using: gear, where: spot}}
  drink: {params: {who: body}, optional: {prop: gear, using: gear, where: spot}}
  drop: {params: {who: body}, optional: {prop: gear, using: gear, where: spot}}
  eat: {params: {who: body}, optional: {prop: gear, using: gear, where: spot}}
  enter: {params: {who: body}, optional: {prop: gear, where: spot}}
  fall: {params: {who: body}, optional: {prop: gear, where: spot}}
  feed: {params: {who: body}, optional: {whom: body, prop: gear, using: gear, where: spot}}
  fill: {params: {who: body}, optional: {prop: gear, using: gear, where: spot}}
  find: {params: {who: body}, optional: {whom: body, prop: gear, where: spot}}
  flee: {params: {who: body}, optional: {whom: body, where: spot}}
  fly: {params: {who: body}, optional: {prop: gear, where: spot}}
  follow: {params: {who: body}, optional: {whom: body, where: spot}}
  get: {params: {who: body}, optional: {whom: body, prop: gear, using: gear, where: spot}}
  greet: {params: {who: body}, optional: {whom: body}}
  grin: {params: {who: body}, optional: {whom: body}}
  hand: {params: {who: body}, optional: {whom: body, prop: gear, using: gear, where: spot}}
  harvest: {params: {who: body}, optional: {prop: gear, using: gear, where: spot}}
  haul: {params: {who: body}, optional: {whom: body, prop: gear, using: gear, where: spot}}
  heal: {params: {who: body}, optional: {whom: body, using: gear}}
  hide: {params: {who: body}, optional: {whom: body, where: spot}}
  hit: {params: {who: body}, optional: {whom: body, prop: gear, using: gear, where: spot}}
  hug: {params: {who: body}, optional: {whom: body}}
  jump: {params: {who: body}, optional: {prop: gear, where: spot}}
  kick: {params: {who: body}, optional: {whom: body, using: gear}}
  kiss: {params: {who: body}, optional: {whom: body}}
  kneel: {params: {who: body}, optional: {prop: gear, where: spot}}
  laugh: {params: {who: body}, optional: {whom: body}}
  lift: {params: {who: body}, optional: {whom: body, prop: gear, using: gear, where: spot}}
  light: {params: {who: body}, optional: {prop: gear, using: gear, where: spot}}
  listen: {params: {who: body}, optional: {whom: body}}
  lock: {params: {who: body}, optional: {prop: gear, using: gear, where: spot}}
  look: {params: {who: body}, optional: {whom: body, prop: gear, where: spot}}
  nod: {params: {who: body}, optional: {whom: body}}
  open: {params: {who: body}, optional: {prop: gear, using: gear, where: spot}}
  point: {params: {who: body}, optional: {whom: body, prop: gear, where: spot}}
  polish: {params: {who: body}, optional: {prop: gear, using: gear, where: spot}}
  pour: {params: {who: body}, optional: {prop: gear, using: gear, where: spot}}
  read: {params: {who: body}, optional: {prop: gear, using: gear, where: spot}}
  repair: {params: {who: body}, optional: {prop: gear, using: gear, where: spot}}
  scold: {params: {who: body}, optional: {whom: body}}
  search: {params: {who: body}, optional: {whom: body, prop: gear, using: gear, where: spot}}
  sell: {params: {who: body}, optional: {whom: body, prop: gear, where: spot}}
  set: {params: {who: body}, optional: {whom: body, prop: gear, using: gear, where: spot}}
  shoot: {params: {who: body}, optional: {whom: body, using: gear}}
  shout: {params: {who: body}, optional: {whom: body, prop: gear, where: spot}}
  shove: {params: {who: body}, optional: {whom: body, prop: gear, using: gear, where: spot}}
  show: {params: {who: body}, optional: {whom: body, prop: gear, using: gear, where: spot}}
  sing: {params: {who: body}, optional: {whom: body}}
  sit: {params: {who: body}, optional: {prop: gear, where: spot}}
  slay: {params: {who: body}, optional: {whom: body, using: gear}}
  sleep: {params: {who: body}, optional: {prop: gear, where: spot}}
  smell: {params: {who: body}, optional: {prop: gear, using: gear, where: spot}}
  sneak: {params: {who: body}, optional: {whom: body, where: spot}}
  sob: {params: {who: body}, optional: {whom: body}}
  speak: {params: {who: body}, optional: {whom: body, prop: gear, where: spot}}
  sprint: {params: {who: body}, optional: {whom: body, where: spot}}
  stand: {params: {who: body}, optional: {prop: gear, where: spot}}
  steal: {params: {who: body}, optional: {whom: body, prop: gear, using: gear, where: spot}}
  swim: {params: {who: body}, optional: {prop: gear, where: spot}}
  thank: {params: {who: body}, optional: {whom: body}}
  tie: {params: {who: body}, optional: {whom: body, prop: gear, using: gear, where: spot}}
  toss: {params: {who: body}, optional: {whom: body, prop: gear, using: gear, where: spot}}
  unlock: {params: {who: body}, optional: {prop: gear, using: gear, where: spot}}
  wait: {params: {who: body}, optional: {whom: body, where: spot}}
  wake: {params: {who: body}, optional: {prop: gear, where: spot}}
  walk: {params: {who: body}, optional: {whom: body, where: spot}}
  wash: {params: {who: body}, optional: {whom: body, prop: gear, using: gear, where: spot}}
  wave: {params: {who: body}, optional: {whom: body}}
  whisper: {params: {who: body}, optional: {whom: body}}
  write: {params: {who: body}, optional: {prop: gear, using: gear, where: spot}}
