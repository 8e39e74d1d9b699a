types: {hum: ent, ani: ent, mob: ent}
actions:
  mv: {params: {a: ent}, optional: {dst: object}}
  run: {params: {a: ent}, optional: {dst: object}}
  flee: {params: {a: ent}, optional: {src: object}}
  chase: {params: {a: ent}, optional: {b: ent}}
  creep: {params: {a: ent}, optional: {dst: object}}
  climb: {params: {a: ent}, optional: {o: object}}
  jump: {params: {a: ent}, optional: {dst: object}}
  swim: {params: {a: ent}, optional: {dst: object}}
  row: {params: {a: ent}, optional: {o: itm, dst: object}}
  halt: {params: {a: ent}}
  face: {params: {a: ent}, optional: {o: object}}
  fall: {params: {a: ent}}
  duck: {params: {a: ent}}
  hide: {params: {a: ent}, optional: {o: object}}
  sit: {params: {a: ent}, optional: {o: object}}
  lie: {params: {a: ent}, optional: {o: object}}
  rise: {params: {a: ent}}
  wake: {params: {a: ent}}
  look: {params: {a: ent}, optional: {o: object}}
  listen: {params: {a: ent}, optional: {o: object}}
  sniff: {params: {a: ent}, optional: {o: object}}
  rummage: {params: {a: ent}, optional: {o: object}}
  say: {params: {a: ent}, optional: {b: ent}}
  yell: {params: {a: ent}, optional: {b: ent}}
  growl: {params: {a: ent}}
  nod: {params: {a: ent}}
  nope: {params: {a: ent}}
  point: {params: {a: ent}, optional: {o: object}}
  grin: {params: {a: ent}}
  sob: {params: {a: ent}}
  shiver: {params: {a: ent}}
  cough: {params: {a: ent}}
  take: {params: {a: ent}, optional: {o: itm, src: object}}
  put: {params: {a: ent}, optional: {o: itm, dst: object}}
  give: {params: {a: ent}, optional: {o: itm, b: ent}}
  lob: {params: {a: ent}, optional: {o: itm, dst: object}}
  push: {params: {a: ent}, optional: {o: object}}
  pull: {params: {a: ent}, optional: {o: object}}
  hold: {params: {a: ent}, optional: {b: ent}}
  open: {params: {a: ent}, optional: {o: itm}}
  shut: {params: {a: ent}, optional: {o: itm}}
  'on': {params: {a: ent}, optional: {o: itm}}
  'off': {params: {a: ent}, optional: {o: itm}}
  burn: {params: {a: ent}, optional: {o: itm}}
  cut: {params: {a: ent}, optional: {o: object, w: itm}}
  smash: {params: {a: ent}, optional: {o: itm, w: itm}}
  tie: {params: {a: ent}, optional: {o: object, dst: object}}
  untie: {params: {a: ent}, optional: {o: object}}
  wear: {params: {a: ent}, optional: {o: itm}}
  strip: {params: {a: ent}, optional: {o: itm}}
  eat: {params: {a: ent}, optional: {o: itm}}
  drink: {params: {a: ent}, optional: {o: itm}}
  hit: {params: {a: ent}, optional: {b: object, w: itm}}
  bite: {params: {a: ent}, optional: {b: object}}
  shoot: {params: {a: ent}, optional: {b: object, w: itm}}
  bandage: {params: {a: ent}, optional: {b: ent, w: itm}}
