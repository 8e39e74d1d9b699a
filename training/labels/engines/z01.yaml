types: {}
actions:
  ask: {params: {subject: character}, optional: {object: character, item: item, direction: location}}
  bow: {params: {subject: character}, optional: {object: character}}
  break: {params: {subject: character}, optional: {item: item, tool: item, direction: location}}
  build: {params: {subject: character}, optional: {item: item, tool: item, direction: location}}
  buy: {params: {subject: character}, optional: {object: character, item: item, direction: location}}
  carry: {params: {subject: character}, optional: {object: character, item: item, tool: item, direction: location}}
  catch: {params: {subject: character}, optional: {object: character, item: item, tool: item, direction: location}}
  climb: {params: {subject: character}, optional: {item: item, direction: location}}
  close: {params: {subject: character}, optional: {item: item, tool: item, direction: location}}
  cook: {params: {subject: character}, optional: {item: item, tool: item, direction: location}}
  cry: {params: {subject: character}, optional: {object: character}}
  cut: {params: {subject: character}, optional: {object: character, item: item, tool: item, direction: location}}
  dance: {params: {subject: character}, optional: {object: character, direction: location}}
  dig: {params: {subject: character}, optional: {item: item, tool: item, direction: location}}
  drink: {params: {subject: character}, optional: {item: item, tool: item, direction: location}}
  drop: {params: {subject: character}, optional: {item: item, tool: item, direction: location}}
  eat: {params: {subject: character}, optional: {item: item, tool: item, direction: location}}
  enter: {params: {subject: character}, optional: {item: item, direction: location}}
  fall: {params: {subject: character}, optional: {item: item, direction: location}}
  feed: {params: {subject: character}, optional: {object: character, item: item, tool: item, direction: location}}
  fill: {params: {subject: character}, optional: {item: item, tool: item, direction: location}}
  find: {params: {subject: character}, optional: {object: character, item: item, direction: location}}
  flee: {params: {subject: character}, optional: {object: character, direction: location}}
  follow: {params: {subject: character}, optional: {object: character, direction: location}}
  give: {params: {subject: character}, optional: {object: character, item: item, tool: item, direction: location}}
  greet: {params: {subject: character}, optional: {object: character}}
  heal: {params: {subject: character}, optional: {object: character, tool: item}}
  hide: {params: {subject: character}, optional: {object: character, direction: location}}
  hit: {params: {subject: character}, optional: {object: character, item: item, tool: item, direction: location}}
  hug: {params: {subject: character}, optional: {object: character}}
  jump: {params: {subject: character}, optional: {item: item, direction: location}}
  kick: {params: {subject: character}, optional: {object: character, tool: item}}
  kill: {params: {subject: character}, optional: {object: character, tool: item}}
  kiss: {params: {subject: character}, optional: {object: character}}
  kneel: {params: {subject: character}, optional: {item: item, direction: location}}
  laugh: {params: {subject: character}, optional: {object: character}}
  leave: {params: {subject: character}, optional: {item: item, direction: location}}
  lie: {params: {subject: character}, optional: {item: item, direction: location}}
  lift: {params: {subject: character}, optional: {object: character, item: item, tool: item, direction: location}}
  light: {params: {subject: character}, optional: {item: item, tool: item, direction: location}}
  listen: {params: {subject: character}, optional: {object: character}}
  lock: {params: {subject: character}, optional: {item: item, tool: item, direction: location}}
  look: {params: {subject: character}, optional: {object: character, item: item, direction: location}}
  nod: {params: {subject: character}, optional: {object: character}}
  open: {params: {subject: character}, optional: {item: item, tool: item, direction: location}}
  paint: {params: {subject: character}, optional: {item: item, tool: item, direction: location}}
  point: {params: {subject: character}, optional: {object: character, item: item, direction: location}}
  pour: {params: {subject: character}, optional: {item: item, tool: item, direction: location}}
  pull: {params: {subject: character}, optional: {object: character, item: item, tool: item, direction: location}}
  push: {params: {subject: character}, optional: {object: character, item: item, tool: item, direction: location}}
  put: {params: {subject: character}, optional: {object: character, item: item, tool: item, direction: location}}
  read: {params: {subject: character}, optional: {item: item, tool: item, direction: location}}
  repair: {params: {subject: character}, optional: {item: item, tool: item, direction: location}}
  run: {params: {subject: character}, optional: {object: character, direction: location}}
  search: {params: {subject: character}, optional: {object: character, item: item, tool: item, direction: location}}
  sell: {params: {subject: character}, optional: {object: character, item: item, direction: location}}
  shoot: {params: {subject: character}, optional: {object: character, tool: item}}
  shout: {params: {subject: character}, optional: {object: character, item: item, direction: location}}
  show: {params: {subject: character}, optional: {object: character, item: item, tool: item, direction: location}}
  sigh: {params: {subject: character}, optional: {object: character}}
  sing: {params: {subject: character}, optional: {object: character}}
  sit: {params: {subject: character}, optional: {item: item, direction: location}}
  sleep: {params: {subject: character}, optional: {item: item, direction: location}}
  smile: {params: {subject: character}, optional: {object: character}}
  sneak: {params: {subject: character}, optional: {object: character, direction: location}}
  stand: {params: {subject: character}, optional: {item: item, direction: location}}
  steal: {params: {subject: character}, optional: {object: character, item: item, tool: item, direction: location}}
  sweep: {params: {subject: character}, optional: {item: item, tool: item, direction: location}}
  swim: {params: {subject: character}, optional: {item: item, direction: location}}
  take: {params: {subject: character}, optional: {object: character, item: item, tool: item, direction: location}}
  talk: {params: {subject: character}, optional: {object: character, item: item, direction: location}}
  thank: {params: {subject: character}, optional: {object: character}}
  throw: {params: {subject: character}, optional: {object: character, item: item, tool: item, direction: location}}
  tie: {params: {subject: character}, optional: {object: character, item: item, tool: item, direction: location}}
  unlock: {params: {subject: character}, optional: {item: item, tool: item, direction: location}}
  wait: {params: {subject: character}, optional: {object: character, direction: location}}
  wake: {params: {subject: character}, optional: {item: item, direction: location}}
  walk: {params: {subject: character}, optional: {object: character, direction: location}}
  wash: {params: {subject: character}, optional: {object: character, item: item, tool: item, direction: location}}
  wave: {params: {subject: character}, optional: {object: character}}
  whisper: {params: {subject: character}, optional: {object: character}}
  write: {params: {subject: character}, optional: {item: item, tool: item, direction: location}}
