types: {player: mob, beast: mob, weapon: obj, container: obj, door: obj, furniture: obj, food: obj, garment: obj}
actions:
  go: {params: {ch: mob}, optional: {to: object, from: object}}
  walk: {params: {ch: mob}, optional: {to: object, paces: number}}
  stroll: {params: {ch: mob}, optional: {to: object}}
  march: {params: {ch: mob}, optional: {to: object}}
  run: {params: {ch: mob}, optional: {to: object}}
  hurry: {params: {ch: mob}, optional: {to: object}}
  sneak: {params: {ch: mob}, optional: {to: object}}
  crawl: {params: {ch: mob}, optional: {to: object}}
  stagger: {params: {ch: mob}, optional: {to: object}}
  pace: {params: {ch: mob}, optional: {in: room}}
  climb: {params: {ch: mob}, optional: {'on': object}}
  descend: {params: {ch: mob}, optional: {to: object}}
  jump: {params: {ch: mob}, optional: {to: object}}
  swim: {params: {ch: mob}, optional: {to: object}}
  fly: {params: {ch: mob}, optional: {to: object}}
  ride: {params: {ch: mob}, optional: {mount: object, to: object}}
  enter: {params: {ch: mob}, optional: {room: object}}
  leave: {params: {ch: mob}, optional: {room: object}}
  arrive: {params: {ch: mob}, optional: {room: object}}
  goBack: {params: {ch: mob}, optional: {to: object}}
  approach: {params: {ch: mob}, optional: {target: object}}
  backAway: {params: {ch: mob}, optional: {from: object}}
  follow: {params: {ch: mob}, optional: {vict: mob}}
  lead: {params: {ch: mob}, optional: {vict: mob, to: object}}
  chase: {params: {ch: mob}, optional: {vict: mob}}
  flee: {params: {ch: mob}, optional: {from: object}}
  stop: {params: {ch: mob}}
  wait: {params: {ch: mob}, optional: {for: object, seconds: number}}
  turn: {params: {ch: mob}, optional: {to: object}}
  hide: {params: {ch: mob}, optional: {in: object}}
  recall: {params: {ch: mob}}
  sit: {params: {ch: mob}, optional: {'on': object}}
  stand: {params: {ch: mob}}
  lieDown: {params: {ch: mob}, optional: {'on': object}}
  kneel: {params: {ch: mob}, optional: {by: object}}
  crouch: {params: {ch: mob}}
  lean: {params: {ch: mob}, optional: {'on': object}}
  fall: {params: {ch: mob}, optional: {'on': object}}
  sleep: {params: {ch: mob}, optional: {'on': object}}
  wake: {params: {ch: mob}, optional: {vict: mob}}
  rest: {params: {ch: mob}}
  stretch: {params: {ch: mob}}
  say: {params: {ch: mob}, optional: {to: mob, topic: text}}
  tell: {params: {ch: mob}, optional: {to: mob, topic: text}}
  whisper: {params: {ch: mob}, optional: {to: mob}}
  mutter: {params: {ch: mob}, optional: {to: mob}}
  shout: {params: {ch: mob}, optional: {to: mob}}
  exclaim: {params: {ch: mob}, optional: {to: mob}}
  ask: {params: {ch: mob}, optional: {to: mob, topic: text}}
  answer: {params: {ch: mob}, optional: {to: mob}}
  order: {params: {ch: mob}, optional: {to: mob}}
  beg: {params: {ch: mob}, optional: {to: mob}}
  greet: {params: {ch: mob}, optional: {to: mob}}
  thank: {params: {ch: mob}, optional: {to: mob}}
  apologize: {params: {ch: mob}, optional: {to: mob}}
  threaten: {params: {ch: mob}, optional: {to: mob}}
  curse: {params: {ch: mob}, optional: {to: mob}}
  chat: {params: {ch: mob}, optional: {with: mob, topic: text}}
  callFor: {params: {ch: mob}, optional: {vict: mob}}
  sing: {params: {ch: mob}, optional: {to: mob}}
  pray: {params: {ch: mob}}
  scream: {params: {ch: mob}}
  makeNoise: {params: {ch: object}, optional: {sound: text}}
  think: {params: {ch: mob}, optional: {topic: text}}
  look: {params: {ch: mob}, optional: {at: object}}
  glance: {params: {ch: mob}, optional: {at: object}}
  stare: {params: {ch: mob}, optional: {at: object}}
  watch: {params: {ch: mob}, optional: {at: object}}
  examine: {params: {ch: mob}, optional: {at: object}}
  search: {params: {ch: mob}, optional: {in: object, for: object}}
  notice: {params: {ch: mob}, optional: {what: object}}
  listen: {params: {ch: mob}, optional: {to: object}}
  sniff: {params: {ch: mob}, optional: {at: object}}
  read: {params: {ch: mob}, optional: {obj: obj}}
  write: {params: {ch: mob}, optional: {'on': obj}}
  get: {params: {ch: mob}, optional: {obj: obj, from: object, count: number}}
  drop: {params: {ch: mob}, optional: {obj: obj}}
  put: {params: {ch: mob}, optional: {obj: obj, in: object}}
  give: {params: {ch: mob}, optional: {obj: obj, to: mob, count: number}}
  offer: {params: {ch: mob}, optional: {obj: obj, to: mob}}
  show: {params: {ch: mob}, optional: {obj: obj, to: mob}}
  steal: {params: {ch: mob}, optional: {obj: obj, from: mob}}
  hold: {params: {ch: mob}, optional: {what: object}}
  carry: {params: {ch: mob}, optional: {what: object, to: object}}
  lift: {params: {ch: mob}, optional: {what: object}}
  throw: {params: {ch: mob}, optional: {obj: obj, at: object}}
  push: {params: {ch: mob}, optional: {what: object}}
  pull: {params: {ch: mob}, optional: {what: object}}
  touch: {params: {ch: mob}, optional: {what: object}}
  use: {params: {ch: mob}, optional: {obj: obj, 'on': object}}
  open: {params: {ch: mob}, optional: {obj: obj}}
  close: {params: {ch: mob}, optional: {obj: obj}}
  lock: {params: {ch: mob}, optional: {obj: obj}}
  unlock: {params: {ch: mob}, optional: {obj: obj, key: obj}}
  knock: {params: {ch: mob}, optional: {'on': obj, count: number}}
  wear: {params: {ch: mob}, optional: {obj: garment}}
  remove: {params: {ch: mob}, optional: {obj: obj}}
  wield: {params: {ch: mob}, optional: {weapon: weapon}}
  eat: {params: {ch: mob}, optional: {food: object}}
  drink: {params: {ch: mob}, optional: {from: obj}}
  pour: {params: {ch: mob}, optional: {obj: obj, into: object}}
  cook: {params: {ch: mob}, optional: {food: obj}}
  light: {params: {ch: mob}, optional: {obj: obj}}
  extinguish: {params: {ch: mob}, optional: {obj: obj}}
  clean: {params: {ch: mob}, optional: {what: object}}
  tie: {params: {ch: mob}, optional: {what: object, with: obj}}
  untie: {params: {ch: mob}, optional: {what: object}}
  cut: {params: {ch: mob}, optional: {what: object, with: obj}}
  smash: {params: {ch: mob}, optional: {obj: obj}}
  craft: {params: {ch: mob}, optional: {obj: obj}}
  dig: {params: {ch: mob}, optional: {at: object}}
  buy: {params: {ch: mob}, optional: {obj: obj, from: mob, amount: number}}
  sell: {params: {ch: mob}, optional: {obj: obj, to: mob, amount: number}}
  pay: {params: {ch: mob}, optional: {to: mob, amount: number}}
  attack: {params: {ch: mob}, optional: {vict: object, with: obj}}
  hit: {params: {ch: mob}, optional: {vict: object, with: obj, count: number}}
  kick: {params: {ch: mob}, optional: {vict: object}}
  stab: {params: {ch: mob}, optional: {vict: mob, with: obj}}
  shoot: {params: {ch: mob}, optional: {vict: object, with: weapon}}
  bite: {params: {ch: mob}, optional: {vict: object}}
  grab: {params: {ch: mob}, optional: {vict: mob}}
  release: {params: {ch: mob}, optional: {what: object}}
  dodge: {params: {ch: mob}, optional: {from: object}}
  kill: {params: {ch: mob}, optional: {vict: mob, with: obj}}
  die: {params: {ch: mob}}
  rescue: {params: {ch: mob}, optional: {vict: mob}}
  heal: {params: {ch: mob}, optional: {vict: mob}}
  castSpell: {params: {ch: mob}, optional: {vict: object}}
  smile: {params: {ch: mob}, optional: {at: mob}}
  grin: {params: {ch: mob}, optional: {at: mob}}
  laugh: {params: {ch: mob}, optional: {at: mob}}
  chuckle: {params: {ch: mob}}
  frown: {params: {ch: mob}, optional: {at: mob}}
  cry: {params: {ch: mob}}
  sigh: {params: {ch: mob}}
  groan: {params: {ch: mob}}
  gasp: {params: {ch: mob}}
  blush: {params: {ch: mob}}
  shiver: {params: {ch: mob}}
  nod: {params: {ch: mob}, optional: {at: mob}}
  shakeHead: {params: {ch: mob}}
  shrug: {params: {ch: mob}}
  wave: {params: {ch: mob}, optional: {at: mob}}
  point: {params: {ch: mob}, optional: {at: object}}
  bow: {params: {ch: mob}, optional: {at: mob}}
  wink: {params: {ch: mob}, optional: {at: mob}}
  hug: {params: {ch: mob}, optional: {vict: mob}}
  kiss: {params: {ch: mob}, optional: {vict: mob}}
  pat: {params: {ch: mob}, optional: {vict: mob}}
  shakeHands: {params: {ch: mob}, optional: {with: mob}}
  dance: {params: {ch: mob}, optional: {with: mob}}
