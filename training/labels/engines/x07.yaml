types: {}
actions:
  walk: {params: {subject: character}, optional: {direction: object}}
  run: {params: {subject: character}, optional: {direction: object}}
  crawl: {params: {subject: character}, optional: {direction: object}}
  swim: {params: {subject: character}, optional: {direction: object}}
  fly: {params: {subject: character}, optional: {direction: object}}
  jump: {params: {subject: character}, optional: {direction: object}}
  enter: {params: {subject: character}, optional: {object: object}}
  leave: {params: {subject: character}, optional: {object: object}}
  climb: {params: {subject: character}, optional: {object: object}}
  follow: {params: {subject: character}, optional: {object: object}}
  chase: {params: {subject: character}, optional: {object: object}}
  watch: {params: {subject: character}, optional: {object: object}}
  push: {params: {subject: character}, optional: {object: object}}
  pull: {params: {subject: character}, optional: {object: object}}
  touch: {params: {subject: character}, optional: {object: object}}
  point: {params: {subject: character}, optional: {object: object}}
  search: {description: look for the object, params: {subject: character}, optional: {object: object, place: object}}
  wait: {description: 'wait, or wait for the object', params: {subject: character}, optional: {object: object}}
  look: {params: {subject: character}, optional: {object: object}}
  carry: {params: {subject: character, object: object}, optional: {direction: object}}
  drag: {params: {subject: character, object: object}, optional: {direction: object}}
  take: {params: {subject: character, item: prop}, optional: {source: object}}
  lift: {params: {subject: character, item: prop}}
  drop: {params: {subject: character, item: prop}}
  wear: {params: {subject: character, item: prop}}
  fold: {params: {subject: character, item: prop}}
  put: {params: {subject: character, item: prop}, optional: {direction: object}}
  throw: {params: {subject: character, item: prop}, optional: {direction: object}}
  pour: {params: {subject: character, item: prop}, optional: {direction: object}}
  give: {params: {subject: character, item: prop}, optional: {object: character}}
  show: {params: {subject: character, item: prop}, optional: {object: character}}
  open: {params: {subject: character, item: object}, optional: {tool: prop}}
  close: {params: {subject: character, item: object}, optional: {tool: prop}}
  lock: {params: {subject: character, item: object}, optional: {tool: prop}}
  unlock: {params: {subject: character, item: object}, optional: {tool: prop}}
  cut: {params: {subject: character, item: object}, optional: {tool: prop}}
  break: {params: {subject: character, item: object}, optional: {tool: prop}}
  mend: {params: {subject: character, item: object}, optional: {tool: prop}}
  wash: {params: {subject: character, item: object}, optional: {tool: prop}}
  sweep: {params: {subject: character, item: object}, optional: {tool: prop}}
  stir: {params: {subject: character, item: object}, optional: {tool: prop}}
  light: {params: {subject: character, item: object}, optional: {tool: prop}}
  paint: {params: {subject: character, item: object}, optional: {tool: prop}}
  hit: {params: {subject: character}, optional: {object: object, tool: prop}}
  tie: {params: {subject: character}, optional: {object: object, tool: prop}}
  dig: {params: {subject: character}, optional: {item: object, tool: prop}}
  write: {params: {subject: character}, optional: {item: object, tool: prop}}
  eat: {params: {subject: character}, optional: {item: prop}}
  drink: {params: {subject: character}, optional: {item: prop}}
  read: {params: {subject: character}, optional: {item: prop}}
  cook: {params: {subject: character}, optional: {item: prop}}
  knock: {params: {subject: character}, optional: {item: prop}}
  say: {params: {subject: character}, optional: {object: character}}
  ask: {params: {subject: character}, optional: {object: character}}
  shout: {params: {subject: character}, optional: {object: character}}
  whisper: {params: {subject: character}, optional: {object: character}}
  thank: {params: {subject: character}, optional: {object: character}}
  greet: {params: {subject: character}, optional: {object: character}}
  hug: {params: {subject: character}, optional: {object: character}}
  kiss: {params: {subject: character}, optional: {object: character}}
  kick: {params: {subject: character}, optional: {object: character}}
  bite: {params: {subject: character}, optional: {object: character}}
  feed: {params: {subject: character}, optional: {object: character}}
  wave: {params: {subject: character}, optional: {object: character}}
  bow: {params: {subject: character}, optional: {object: character}}
  nod: {params: {subject: character}, optional: {object: character}}
  smile: {params: {subject: character}, optional: {object: character}}
  sit: {params: {subject: character}, optional: {place: object}}
  lie: {params: {subject: character}, optional: {place: object}}
  hide: {params: {subject: character}, optional: {place: object}}
  stand: {params: {subject: character}}
  kneel: {params: {subject: character}}
  fall: {params: {subject: character}}
  sleep: {params: {subject: character}}
  wake: {params: {subject: character}}
  laugh: {params: {subject: character}}
  cry: {params: {subject: character}}
  sing: {params: {subject: character}}
  dance: {params: {subject: character}}
  sigh: {params: {subject: character}}
  shrug: {params: {subject: character}}
  use: {params: {subject: character, tool: prop}}
