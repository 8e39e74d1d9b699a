types: {person: being, animal: being, creature: being}
actions:
  ask: {params: {subject: being}, optional: {object: being, item: thing, direction: place}}
  attack: {params: {subject: being}, optional: {object: being, item: thing, tool: thing, direction: place}}
  awaken: {params: {subject: being}, optional: {item: thing, direction: place}}
  bind: {params: {subject: being}, optional: {object: being, item: thing, tool: thing, direction: place}}
  bite: {params: {subject: being}, optional: {object: being, tool: thing}}
  bow: {params: {subject: being}, optional: {object: being}}
  build: {params: {subject: being}, optional: {item: thing, tool: thing, direction: place}}
  buy: {params: {subject: being}, optional: {object: being, item: thing, direction: place}}
  carry: {params: {subject: being}, optional: {object: being, item: thing, tool: thing, direction: place}}
  catch: {params: {subject: being}, optional: {object: being, item: thing, tool: thing, direction: place}}
  chase: {params: {subject: being}, optional: {object: being, direction: place}}
  clean: {params: {subject: being}, optional: {object: being, item: thing, tool: thing, direction: place}}
  climb: {params: {subject: being}, optional: {item: thing, direction: place}}
  cook: {params: {subject: being}, optional: {item: thing, tool: thing, direction: place}}
  crawl: {params: {subject: being}, optional: {object: being, direction: place}}
  cut: {params: {subject: being}, optional: {object: being, item: thing, tool: thing, direction: place}}
  dance: {params: {subject: being}, optional: {object: being, direction: place}}
  dig: {params: {subject: being}, optional: {item: thing, tool: thing, direction: place}}
  discover: {params: {subject: being}, optional: {object: being, item: thing, direction: place}}
  drag: {params: {subject: being}, optional: {object: being, item: thing, tool: thing, direction: place}}
  drink: {params: {subject: being}, optional: {item: thing, tool: thing, direction: place}}
  drop: {params: {subject: being}, optional: {item: thing, tool: thing, direction: place}}
  eat: {params: {subject: being}, optional: {item: thing, tool: thing, direction: place}}
  embrace: {params: {subject: being}, optional: {object: being}}
  enter: {params: {subject: being}, optional: {item: thing, direction: place}}
  escape: {params: {subject: being}, optional: {object: being, direction: place}}
  exit: {params: {subject: being}, optional: {item: thing, direction: place}}
  extinguish: {params: {subject: being}, optional: {item: thing, tool: thing, direction: place}}
  fall: {params: {subject: being}, optional: {item: thing, direction: place}}
  feed: {params: {subject: being}, optional: {object: being, item: thing, tool: thing, direction: place}}
  fill: {params: {subject: being}, optional: {item: thing, tool: thing, direction: place}}
  fold: {params: {subject: being}, optional: {item: thing, tool: thing, direction: place}}
  give: {params: {subject: being}, optional: {object: being, item: thing, tool: thing, direction: place}}
  glare: {params: {subject: being}, optional: {object: being}}
  go: {params: {subject: being}, optional: {object: being, direction: place}}
  grab: {params: {subject: being}, optional: {object: being, item: thing, tool: thing, direction: place}}
  greet: {params: {subject: being}, optional: {object: being}}
  heal: {params: {subject: being}, optional: {object: being, tool: thing}}
  help: {params: {subject: being}, optional: {object: being}}
  hide: {params: {subject: being}, optional: {object: being, direction: place}}
  ignite: {params: {subject: being}, optional: {item: thing, tool: thing, direction: place}}
  kill: {params: {subject: being}, optional: {object: being, tool: thing}}
  kiss: {params: {subject: being}, optional: {object: being}}
  kneel: {params: {subject: being}, optional: {item: thing, direction: place}}
  laugh: {params: {subject: being}, optional: {object: being}}
  leap: {params: {subject: being}, optional: {item: thing, direction: place}}
  listen: {params: {subject: being}, optional: {object: being}}
  load: {params: {subject: being}, optional: {object: being, item: thing, tool: thing, direction: place}}
  lock: {params: {subject: being}, optional: {item: thing, tool: thing, direction: place}}
  mend: {params: {subject: being}, optional: {item: thing, tool: thing, direction: place}}
  nod: {params: {subject: being}, optional: {object: being}}
  open: {params: {subject: being}, optional: {item: thing, tool: thing, direction: place}}
  place: {params: {subject: being}, optional: {object: being, item: thing, tool: thing, direction: place}}
  point: {params: {subject: being}, optional: {object: being, item: thing, direction: place}}
  pour: {params: {subject: being}, optional: {item: thing, tool: thing, direction: place}}
  push: {params: {subject: being}, optional: {object: being, item: thing, tool: thing, direction: place}}
  raise: {params: {subject: being}, optional: {object: being, item: thing, tool: thing, direction: place}}
  read: {params: {subject: being}, optional: {item: thing, tool: thing, direction: place}}
  ride: {params: {subject: being}, optional: {object: being, direction: place}}
  rise: {params: {subject: being}, optional: {item: thing, direction: place}}
  row: {params: {subject: being}, optional: {item: thing, direction: place}}
  run: {params: {subject: being}, optional: {object: being, direction: place}}
  sell: {params: {subject: being}, optional: {object: being, item: thing, direction: place}}
  shoot: {params: {subject: being}, optional: {object: being, tool: thing}}
  show: {params: {subject: being}, optional: {object: being, item: thing, tool: thing, direction: place}}
  shut: {params: {subject: being}, optional: {item: thing, tool: thing, direction: place}}
  sing: {params: {subject: being}, optional: {object: being}}
  sit: {params: {subject: being}, optional: {item: thing, direction: place}}
  sleep: {params: {subject: being}, optional: {item: thing, direction: place}}
  smash: {params: {subject: being}, optional: {item: thing, tool: thing, direction: place}}
  smile: {params: {subject: being}, optional: {object: being}}
  steal: {params: {subject: being}, optional: {object: being, item: thing, tool: thing, direction: place}}
  stir: {params: {subject: being}, optional: {item: thing, tool: thing, direction: place}}
  swim: {params: {subject: being}, optional: {item: thing, direction: place}}
  tell: {params: {subject: being}, optional: {object: being, item: thing, direction: place}}
  thank: {params: {subject: being}, optional: {object: being}}
  throw: {params: {subject: being}, optional: {object: being, item: thing, tool: thing, direction: place}}
  touch: {params: {subject: being}, optional: {object: being, item: thing, tool: thing, direction: place}}
  unlock: {params: {subject: being}, optional: {item: thing, tool: thing, direction: place}}
  wait: {params: {subject: being}, optional: {object: being, direction: place}}
  watch: {params: {subject: being}, optional: {object: being, item: thing, direction: place}}
  wave: {params: {subject: being}, optional: {object: being}}
  wear: {params: {subject: being}, optional: {item: thing, tool: thing, direction: place}}
  weep: {params: {subject: being}, optional: {object: being}}
  whisper: {params: {subject: being}, optional: {object: being}}
  write: {params: {subject: being}, optional: {item: thing, tool: thing, direction: place}}
  yell: {params: {subject: being}, optional: {object: being, item: thing, direction: place}}
