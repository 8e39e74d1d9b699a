types: {marionette: puppet, animal_puppet: puppet, handprop: prop, setpiece: prop}
actions:
  MOV: {params: {pup: puppet}, optional: {to: object, steps: number}}
  EXT: {params: {pup: puppet}, optional: {from: object}}
  SPK: {params: {pup: puppet}, optional: {to: puppet, topic: text}}
  LK_AT: {params: {pup: puppet}, optional: {tgt: object}}
  GSTR: {params: {pup: puppet}, optional: {tgt: object}}
  EMOT: {params: {pup: puppet}}
  SIT_DN: {params: {pup: puppet}, optional: {'on': object}}
  STND_UP: {params: {pup: puppet}}
  PK_UP: {params: {pup: puppet}, optional: {prp: prop, qty: number}}
  GIV: {params: {pup: puppet}, optional: {prp: prop, to: puppet}}
  USE_PRP: {params: {pup: puppet, prp: prop}}
  HIT: {params: {pup: puppet}, optional: {tgt: object, with: prop, times: number}}
