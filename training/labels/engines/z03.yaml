types: {human: figure, beast: figure, spirit: figure}
actions:
  ask: {params: {actor: figure}, optional: {target: figure, thing: prop, place: area}}
  bandage: {params: {actor: figure}, optional: {target: figure, with: prop}}
  bow: {params: {actor: figure}, optional: {target: figure}}
  break: {params: {actor: figure}, optional: {thing: prop, with: prop, place: area}}
  build: {params: {actor: figure}, optional: {thing: prop, with: prop, place: area}}
  burn: {params: {actor: figure}, optional: {thing: prop, with: prop, place: area}}
  buy: {params: {actor: figure}, optional: {target: figure, thing: prop, place: area}}
  carry: {params: {actor: figure}, optional: {target: figure, thing: prop, with: prop, place: area}}
  catch: {params: {actor: figure}, optional: {target: figure, thing: prop, with: prop, place: area}}
  climb: {params: {actor: figure}, optional: {thing: prop, place: area}}
  close: {params: {actor: figure}, optional: {thing: prop, with: prop, place: area}}
  cook: {params: {actor: figure}, optional: {thing: prop, with: prop, place: area}}
  cry: {params: {actor: figure}, optional: {target: figure}}
  cut: {params: {actor: figure}, optional: {target: figure, thing: prop, with: prop, place: area}}
  dance: {params: {actor: figure}, optional: {target: figure, place: area}}
  dig: {params: {actor: figure}, optional: {thing: prop, with: prop, place: area}}
  drink: {params: {actor: figure}, optional: {thing: prop, with: prop, place: area}}
  drop: {params: {actor: figure}, optional: {thing: prop, with: prop, place: area}}
  eat: {params: {actor: figure}, optional: {thing: prop, with: prop, place: area}}
  enter: {params: {actor: figure}, optional: {thing: prop, place: area}}
  fall: {params: {actor: figure}, optional: {thing: prop, place: area}}
  feed: {params: {actor: figure}, optional: {target: figure, thing: prop, with: prop, place: area}}
  fill: {params: {actor: figure}, optional: {thing: prop, with: prop, place: area}}
  find: {params: {actor: figure}, optional: {target: figure, thing: prop, place: area}}
  fix: {params: {actor: figure}, optional: {thing: prop, with: prop, place: area}}
  flee: {params: {actor: figure}, optional: {target: figure, place: area}}
  follow: {params: {actor: figure}, optional: {target: figure, place: area}}
  frown: {params: {actor: figure}, optional: {target: figure}}
  give: {params: {actor: figure}, optional: {target: figure, thing: prop, with: prop, place: area}}
  greet: {params: {actor: figure}, optional: {target: figure}}
  hide: {params: {actor: figure}, optional: {target: figure, place: area}}
  hug: {params: {actor: figure}, optional: {target: figure}}
  insult: {params: {actor: figure}, optional: {target: figure}}
  jump: {params: {actor: figure}, optional: {thing: prop, place: area}}
  kick: {params: {actor: figure}, optional: {target: figure, with: prop}}
  kill: {params: {actor: figure}, optional: {target: figure, with: prop}}
  kiss: {params: {actor: figure}, optional: {target: figure}}
  kneel: {params: {actor: figure}, optional: {thing: prop, place: area}}
  knock: {params: {actor: figure}, optional: {thing: prop, with: prop, place: area}}
  laugh: {params: {actor: figure}, optional: {target: figure}}
  leave: {params: {actor: figure}, optional: {thing: prop, place: area}}
  lift: {params: {actor: figure}, optional: {target: figure, thing: prop, with: prop, place: area}}
  listen: {params: {actor: figure}, optional: {target: figure}}
  lock: {params: {actor: figure}, optional: {thing: prop, with: prop, place: area}}
  look: {params: {actor: figure}, optional: {target: figure, thing: prop, place: area}}
  move: {params: {actor: figure}, optional: {target: figure, place: area}}
  nod: {params: {actor: figure}, optional: {target: figure}}
  open: {params: {actor: figure}, optional: {thing: prop, with: prop, place: area}}
  pack: {params: {actor: figure}, optional: {thing: prop, with: prop, place: area}}
  plant: {params: {actor: figure}, optional: {thing: prop, with: prop, place: area}}
  point: {params: {actor: figure}, optional: {target: figure, thing: prop, place: area}}
  pour: {params: {actor: figure}, optional: {thing: prop, with: prop, place: area}}
  pray: {params: {actor: figure}, optional: {target: figure}}
  pull: {params: {actor: figure}, optional: {target: figure, thing: prop, with: prop, place: area}}
  push: {params: {actor: figure}, optional: {target: figure, thing: prop, with: prop, place: area}}
  put: {params: {actor: figure}, optional: {target: figure, thing: prop, with: prop, place: area}}
  read: {params: {actor: figure}, optional: {thing: prop, with: prop, place: area}}
  run: {params: {actor: figure}, optional: {target: figure, place: area}}
  say: {params: {actor: figure}, optional: {target: figure, thing: prop, place: area}}
  search: {params: {actor: figure}, optional: {target: figure, thing: prop, with: prop, place: area}}
  sell: {params: {actor: figure}, optional: {target: figure, thing: prop, place: area}}
  sew: {params: {actor: figure}, optional: {thing: prop, with: prop, place: area}}
  sharpen: {params: {actor: figure}, optional: {thing: prop, with: prop, place: area}}
  shoot: {params: {actor: figure}, optional: {target: figure, with: prop}}
  shout: {params: {actor: figure}, optional: {target: figure, thing: prop, place: area}}
  show: {params: {actor: figure}, optional: {target: figure, thing: prop, with: prop, place: area}}
  sing: {params: {actor: figure}, optional: {target: figure}}
  sit: {params: {actor: figure}, optional: {thing: prop, place: area}}
  sleep: {params: {actor: figure}, optional: {thing: prop, place: area}}
  smile: {params: {actor: figure}, optional: {target: figure}}
  sneak: {params: {actor: figure}, optional: {target: figure, place: area}}
  stab: {params: {actor: figure}, optional: {target: figure, with: prop}}
  stand: {params: {actor: figure}, optional: {thing: prop, place: area}}
  steal: {params: {actor: figure}, optional: {target: figure, thing: prop, with: prop, place: area}}
  strike: {params: {actor: figure}, optional: {target: figure, thing: prop, with: prop, place: area}}
  swim: {params: {actor: figure}, optional: {thing: prop, place: area}}
  take: {params: {actor: figure}, optional: {target: figure, thing: prop, with: prop, place: area}}
  thank: {params: {actor: figure}, optional: {target: figure}}
  throw: {params: {actor: figure}, optional: {target: figure, thing: prop, with: prop, place: area}}
  tie: {params: {actor: figure}, optional: {target: figure, thing: prop, with: prop, place: area}}
  unlock: {params: {actor: figure}, optional: {thing: prop, with: prop, place: area}}
  untie: {params: {actor: figure}, optional: {target: figure, thing: prop, with: prop, place: area}}
  wait: {params: {actor: figure}, optional: {target: figure, place: area}}
  wake: {params: {actor: figure}, optional: {thing: prop, place: area}}
  wash: {params: {actor: figure}, optional: {target: figure, thing: prop, with: prop, place: area}}
  wave: {params: {actor: figure}, optional: {target: figure}}
  whisper: {params: {actor: figure}, optional: {target: figure}}
  write: {params: {actor: figure}, optional: {thing: prop, with: prop, place: area}}
