types: {}
actions:
  go: {params: {who: actor}, optional: {to: object, speed: [slow, normal, fast]}}
  walk: {params: {who: actor}, optional: {to: object, steps: number}}
  run: {params: {who: actor}, optional: {to: object}}
  wander: {params: {who: actor}, optional: {to: object}}
  sneak: {params: {who: actor}, optional: {to: object}}
  crawl: {params: {who: actor}, optional: {to: object}}
  stagger: {params: {who: actor}, optional: {to: object}}
  swim: {params: {who: actor}, optional: {to: object}}
  fly: {params: {who: actor}, optional: {to: object}}
  jump: {params: {who: actor}, optional: {to: object}}
  approach: {optional: {target: object}, params: {who: actor}}
  retreat: {params: {who: actor}, optional: {from: object}}
  flee: {params: {who: actor}, optional: {from: object}}
  enter: {optional: {where: object}, params: {who: actor}}
  leave: {optional: {where: object}, params: {who: actor}}
  return: {params: {who: actor}, optional: {to: object}}
  follow: {params: {target: actor, who: actor}}
  chase: {params: {target: actor, who: actor}}
  lead: {params: {who: actor, target: actor}, optional: {to: object}}
  climb: {params: {who: actor}, optional: {'on': object, direction: [up, down]}}
  ride: {params: {who: actor}, optional: {'on': object, to: object}}
  drive: {params: {who: actor}, optional: {vehicle: prop, to: object}}
  mount: {params: {who: actor, 'on': object}}
  dismount: {params: {who: actor}, optional: {from: object}}
  stop: {params: {who: actor}}
  wait: {params: {who: actor}, optional: {seconds: number}}
  turn: {params: {who: actor}, optional: {toward: object, direction: [left, right, around, away]}}
  hide: {params: {who: actor}, optional: {behind: object}}
  dodge: {params: {who: actor}}
  dance: {params: {who: actor}}
  sit: {params: {who: actor}, optional: {'on': object}}
  stand: {params: {who: actor}}
  lie: {params: {who: actor}, optional: {'on': object}}
  kneel: {params: {who: actor}}
  crouch: {params: {who: actor}}
  bend: {params: {who: actor}, optional: {over: object}}
  lean: {params: {who: actor}, optional: {'on': object}}
  stretch: {params: {who: actor}}
  fall: {params: {who: object}}
  faint: {params: {who: actor}}
  sleep: {params: {who: actor}}
  wake: {params: {who: actor}}
  die: {params: {who: actor}}
  say: {params: {who: actor}, optional: {to: actor}}
  ask: {params: {who: actor}, optional: {to: actor}}
  answer: {params: {who: actor}, optional: {to: actor}}
  shout: {params: {who: actor}, optional: {to: actor}}
  whisper: {params: {who: actor}, optional: {to: actor}}
  mutter: {params: {who: actor}, optional: {to: actor}}
  order: {params: {who: actor}, optional: {to: actor}}
  greet: {params: {who: actor}, optional: {to: actor}}
  thank: {params: {who: actor}, optional: {to: actor}}
  plead: {params: {who: actor}, optional: {to: actor}}
  curse: {params: {who: actor}, optional: {to: actor}}
  scream: {params: {who: actor}}
  sing: {params: {who: actor}}
  whistle: {params: {who: actor}}
  laugh: {params: {who: actor}}
  cry: {params: {who: actor}}
  sigh: {params: {who: actor}}
  gasp: {params: {who: actor}}
  groan: {params: {who: actor}}
  growl: {params: {who: actor}}
  cough: {params: {who: actor}}
  yawn: {params: {who: actor}}
  look: {params: {who: actor}, optional: {at: object}}
  glance: {params: {who: actor}, optional: {at: object}}
  stare: {params: {who: actor}, optional: {at: object}}
  watch: {params: {who: actor}, optional: {at: object}}
  inspect: {params: {target: object, who: actor}}
  search: {params: {who: actor}, optional: {where: object, for: object}}
  listen: {params: {who: actor}, optional: {to: object}}
  sniff: {params: {who: actor}, optional: {at: object}}
  read: {params: {who: actor}, optional: {what: prop}}
  write: {params: {who: actor}, optional: {what: prop}}
  think: {params: {who: actor}}
  emote: {params: {who: actor, mood: [happy, sad, angry, scared, surprised, disgusted]}}
  smile: {params: {who: actor}, optional: {at: actor}}
  frown: {params: {who: actor}}
  wink: {params: {who: actor}, optional: {at: actor}}
  blink: {params: {who: actor}}
  blush: {params: {who: actor}}
  wince: {params: {who: actor}}
  tremble: {params: {who: actor}}
  nod: {params: {who: actor}, optional: {times: number}}
  headshake: {params: {who: actor}}
  shrug: {params: {who: actor}}
  wave: {params: {who: actor}, optional: {at: actor}}
  point: {params: {who: actor}, optional: {at: object}}
  beckon: {params: {who: actor}, optional: {at: actor}}
  bow: {params: {who: actor}, optional: {to: actor}}
  salute: {params: {who: actor}, optional: {to: actor}}
  clap: {params: {who: actor}}
  raise: {params: {who: actor, part: [hand, arm, head, leg, eyebrow]}}
  reach: {params: {who: actor}, optional: {for: object}}
  touch: {params: {target: object, who: actor}}
  pat: {params: {target: object, who: actor}}
  rub: {params: {who: actor}, optional: {target: object}}
  hug: {params: {target: actor, who: actor}}
  kiss: {params: {target: actor, who: actor}}
  handshake: {params: {who: actor}, optional: {with: actor}}
  take: {params: {what: prop, who: actor}, optional: {from: object, count: number}}
  grab: {params: {target: object, who: actor}}
  lift: {params: {target: object, who: actor}}
  carry: {params: {target: object, who: actor}, optional: {to: object}}
  put: {params: {what: prop, who: actor}, optional: {'on': object}}
  drop: {params: {what: prop, who: actor}}
  release: {params: {target: object, who: actor}}
  give: {params: {what: prop, who: actor}, optional: {to: actor}}
  show: {params: {what: prop, who: actor}, optional: {to: actor}}
  pay: {params: {who: actor}, optional: {to: actor, amount: number}}
  throw: {params: {what: object, who: actor}, optional: {at: object}}
  catch: {params: {target: object, who: actor}}
  push: {params: {target: object, who: actor}}
  pull: {params: {target: object, who: actor}}
  shake: {params: {target: object, who: actor}}
  open: {params: {what: prop, who: actor}}
  close: {params: {what: prop, who: actor}}
  lock: {params: {what: prop, who: actor}}
  unlock: {params: {what: prop, who: actor}}
  knock: {params: {who: actor}, optional: {'on': object, times: number}}
  operate: {params: {what: prop, who: actor}}
  light: {params: {what: prop, who: actor}}
  extinguish: {params: {what: prop, who: actor}}
  wear: {params: {what: prop, who: actor}}
  undress: {params: {who: actor}, optional: {what: prop}}
  tie: {params: {target: object, who: actor}}
  cut: {params: {target: object, who: actor}, optional: {with: prop}}
  break: {params: {target: object, who: actor}}
  build: {params: {who: actor}, optional: {what: prop}}
  dig: {params: {who: actor}, optional: {where: object}}
  wash: {params: {who: actor}, optional: {target: object}}
  pour: {params: {who: actor}, optional: {what: prop, into: object}}
  cook: {params: {who: actor}, optional: {what: prop}}
  eat: {params: {who: actor}, optional: {what: object}}
  drink: {params: {who: actor}, optional: {what: prop}}
  smoke: {params: {who: actor}, optional: {what: prop}}
  phone: {params: {who: actor}, optional: {to: actor}}
  attack: {params: {who: actor}, optional: {target: object, with: prop}}
  hit: {params: {target: object, who: actor}, optional: {with: prop, times: number}}
  kick: {params: {target: object, who: actor}}
  stab: {params: {target: object, who: actor}, optional: {with: prop}}
  bite: {params: {target: object, who: actor}}
  draw: {params: {weapon: prop, who: actor}}
  aim: {params: {who: actor}, optional: {at: object, with: prop}}
  shoot: {params: {who: actor}, optional: {at: object, with: prop, shots: number}}
  block: {params: {who: actor}, optional: {with: prop}}
  struggle: {params: {who: actor}, optional: {with: actor}}
  kill: {params: {target: actor, who: actor}}
  zoom: {params: {target: object}, optional: {seconds: number}}
