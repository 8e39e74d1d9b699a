types: {}
actions:
  MV_TO: {params: {a: actor}, optional: {dst: object}}
  RUN_TO: {params: {a: actor}, optional: {dst: object}}
  ENTR: {params: {a: actor}, optional: {set: set}}
  EXT_SET: {params: {a: actor}, optional: {set: set}}
  FLLW: {params: {a: actor}, optional: {tgt: actor}}
  JMP: {params: {a: actor}, optional: {dst: object}}
  CLMB: {params: {a: actor}, optional: {tgt: object}}
  STP_MV: {params: {a: actor}}
  TRN_TO: {params: {a: actor}, optional: {tgt: object}}
  LK_AT: {params: {a: actor}, optional: {tgt: object, secs: number}}
  WT_IDLE: {params: {a: actor}, optional: {secs: number}}
  sit_dn: {params: {a: actor}, optional: {'on': object}}
  stnd_up: {params: {a: actor}}
  lie_dn: {params: {a: actor}, optional: {'on': object}}
  fall_dn: {params: {a: actor}}
  DLG_SAY: {params: {spk: actor}, optional: {lsn: actor, topic: text}}
  DLG_ASK: {params: {spk: actor}, optional: {lsn: actor, topic: text}}
  DLG_YELL: {params: {spk: actor}, optional: {lsn: actor}}
  DLG_WHSP: {params: {spk: actor}, optional: {lsn: actor}}
  pkup: {params: {a: actor}, optional: {p: prop, src: object, n: number}}
  putdn: {params: {a: actor}, optional: {p: prop, dst: object}}
  gv_itm: {params: {a: actor}, optional: {p: prop, rcv: actor, n: number}}
  thrw: {params: {a: actor}, optional: {p: prop, tgt: object}}
  use_prp: {params: {a: actor}, optional: {p: prop}}
  opn: {params: {a: actor}, optional: {p: prop}}
  cls: {params: {a: actor}, optional: {p: prop}}
  eat_drk: {params: {a: actor}, optional: {p: prop}}
  ATK: {params: {a: actor}, optional: {tgt: object, wpn: prop}}
  GRB: {params: {a: actor}, optional: {tgt: actor}}
  DIE: {params: {a: actor}}
  embrc: {params: {a: actor}, optional: {tgt: actor}}
  gst_nod: {params: {a: actor}}
  gst_pnt: {params: {a: actor}, optional: {tgt: object}}
  gst_misc: {params: {a: actor}}
  fc_smile: {params: {a: actor}}
  fc_laugh: {params: {a: actor}}
  fc_cry: {params: {a: actor}}
  fc_angry: {params: {a: actor}}
  SFX: {optional: {snd: text, src: object}}
  WTHR: {params: {fx: [rain, snow, wind, storm, fog, sun]}}
  CUT_TO: {optional: {set: set}}
  DOOR_AUTO: {params: {p: prop}}
  EXPL: {optional: {at: object}}
