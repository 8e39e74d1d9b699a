types: {}
actions:
  MV: {description: move across the page in any way, params: {spr: chr}, optional: {dst: object, spd: [slow, fast]}}
  JMP: {params: {spr: chr}, optional: {n: number}}
  TLK: {params: {spr: chr}, optional: {to: chr}}
  LK: {params: {spr: chr}, optional: {at: object}}
  PKUP: {params: {spr: chr}, optional: {itm: obj, n: number}}
  DRP: {params: {spr: chr}, optional: {itm: obj, 'on': object}}
  GV: {params: {spr: chr}, optional: {itm: obj, to: chr, n: number}}
  NOM: {description: eat or drink, params: {spr: chr}, optional: {itm: object}}
  ZZZ: {params: {spr: chr}, optional: {secs: number}}
  a01: {description: change posture, params: {spr: chr, pose: [sit, stand, lie, kneel, fall]}}
  a02: {description: 'show a feeling: laugh, smile, weep, frown, start', params: {spr: chr}, optional: {mood: [happy, sad, angry, scared, surprised]}}
  a03: {description: any other gesture or body movement, params: {spr: chr}}
  a04: {description: do anything else with an object, params: {spr: chr}, optional: {itm: obj}}
  BOP: {description: hit or attack, params: {spr: chr}, optional: {tgt: object, n: number}}
  HUG: {params: {spr: chr}, optional: {tgt: chr}}
  SFX: {description: the character makes a wordless noise, params: {spr: chr}, optional: {n: number}}
