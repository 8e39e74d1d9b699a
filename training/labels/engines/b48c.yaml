types: {}
actions:
  WLK_TO: {params: {a: actor}, optional: {dst: object}}
  STRL: {params: {a: actor}, optional: {dst: object}}
  MRCH: {params: {a: actor}, optional: {dst: object}}
  RUN_TO: {params: {a: actor}, optional: {dst: object}}
  SNK: {params: {a: actor}, optional: {dst: object}}
  ENTR_RM: {params: {rm: room, a: actor}}
  EXIT_RM: {params: {a: actor}, optional: {rm: room}}
  FLLW: {params: {a: actor, lead: actor}}
  CLMB: {params: {a: actor}, optional: {'on': object}}
  JMP: {params: {a: actor}, optional: {dst: object}}
  STP_MV: {params: {a: actor}}
  TRN_TO: {params: {a: actor}, optional: {dst: object}}
  SIT_DN: {params: {a: actor}, optional: {'on': object}}
  STND_UP: {params: {a: actor}}
  LIE_DN: {params: {a: actor}, optional: {'on': object}}
  KNL: {params: {a: actor}}
  SAY_LN: {params: {a: actor}, optional: {to: actor}}
  WHSPR: {params: {a: actor}, optional: {to: actor}}
  SHT_LN: {params: {a: actor}, optional: {to: actor}}
  ASK_Q: {params: {a: actor}, optional: {to: actor}}
  ANSWR: {params: {a: actor}, optional: {to: actor}}
  MUTTR: {params: {a: actor}}
  LK_AT: {params: {tgt: object, a: actor}}
  GLNC: {params: {a: actor}, optional: {tgt: object}}
  EXMN: {params: {tgt: object, a: actor}}
  SRCH: {params: {a: actor}, optional: {where: object}}
  LSTN: {params: {a: actor}, optional: {tgt: object}}
  RD_TXT: {params: {a: actor}, optional: {doc: obj}}
  PKUP: {params: {itm: obj, a: actor}, optional: {src: object}}
  PUT_DN: {params: {itm: obj, a: actor}, optional: {dst: object}}
  GIV_TO: {params: {itm: obj, to: actor, a: actor}}
  SHW_ITM: {params: {itm: obj, a: actor}, optional: {to: actor}}
  USE_ON: {params: {a: actor, itm: obj}, optional: {tgt: object}}
  OPN: {params: {tgt: obj, a: actor}}
  CLS: {params: {tgt: obj, a: actor}}
  PSH: {params: {a: actor, tgt: object}}
  PLL: {params: {a: actor, tgt: object}}
  THRW: {params: {a: actor, itm: obj}, optional: {tgt: object}}
  KNCK: {params: {a: actor}, optional: {'on': obj}}
  WEAR_ITM: {params: {a: actor, itm: obj}}
  EAT_DRNK: {params: {a: actor}, optional: {itm: obj}}
  HIT_TGT: {params: {a: actor, tgt: object}, optional: {itm: obj}}
  HUG_KSS: {params: {a: actor, tgt: actor}}
  TCH: {params: {a: actor, tgt: object}}
  NOD_HD: {params: {a: actor}, optional: {to: actor}}
  SHK_HD: {params: {a: actor}}
  SHRG: {params: {a: actor}}
  PNT_AT: {params: {a: actor}, optional: {tgt: object}}
  WAV_HND: {params: {a: actor}, optional: {to: actor}}
  SML: {params: {a: actor}, optional: {to: actor}}
  FRWN: {params: {a: actor}}
  LGH: {params: {a: actor}}
  SGH: {params: {a: actor}}
  WEEP_FX: {params: {a: actor}}
