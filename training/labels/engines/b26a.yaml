types: {}
actions:
  MV_TO: {params: {c: chr}, optional: {dst: object}}
  RUN_TO: {params: {c: chr}, optional: {dst: object}}
  EXT_RM: {params: {c: chr}, optional: {rm: loc}}
  WT: {description: wait or stand still, params: {c: chr}, optional: {secs: number}}
  SIT_DN: {params: {c: chr}, optional: {'on': object}}
  STND_UP: {params: {c: chr}}
  TLK: {params: {c: chr}, optional: {to: chr}}
  YEL: {params: {c: chr}, optional: {to: chr}}
  LK_AT: {params: {c: chr}, optional: {tgt: object}}
  PKUP: {params: {c: chr, it: itm}}
  PT_DN: {params: {c: chr, it: itm}, optional: {'on': object}}
  GV: {params: {c: chr}, optional: {it: itm, to: chr, qty: number}}
  op12: {description: use or handle an object in any other way, params: {c: chr}, optional: {it: itm}}
  op13: {description: any gesture or movement of the body, params: {c: chr}, optional: {at: object}}
  op14: {description: any facial expression or show of feeling, params: {c: chr}}
  LGH: {params: {c: chr}}
  EAT_DRK: {params: {c: chr}, optional: {it: itm}}
  RD_BK: {params: {c: chr}, optional: {it: itm, pages: number}}
  WRT: {params: {c: chr}, optional: {it: itm}}
  FGT: {params: {c: chr}, optional: {tgt: object, hits: number}}
  AFF: {description: 'hug, kiss or friendly touch', params: {c: chr}, optional: {tgt: chr}}
  SLP: {params: {c: chr}, optional: {hrs: number}}
  SFX: {optional: {src: object, times: number}}
  BELL_RNG: {optional: {times: number}}
  WTHR: {description: the weather changes, optional: {at: loc}}
