types: {chr: ent, hum: chr, crtr: chr, prop: ent, wpn: prop, door: prop, veh: prop, furn: prop}
actions:
  MV_TO: {params: {a: ent}, optional: {dst: object}}
  WLK: {params: {a: chr}, optional: {dst: object}}
  STRL: {params: {a: chr}, optional: {dst: object}}
  MRCH: {params: {a: chr}, optional: {dst: object}}
  RUN_TO: {params: {a: chr}, optional: {dst: object}}
  SNK: {params: {a: chr}, optional: {dst: object}}
  ENTR: {optional: {dst: object}, params: {a: chr}}
  EXT: {optional: {src: object}, params: {a: chr}}
  HLT: {params: {a: ent}}
  TRN_TO: {params: {a: chr}, optional: {tgt: object}}
  JMP: {params: {a: chr}, optional: {dst: object}}
  FALL_DN: {params: {a: ent}}
  DLG_SAY: {params: {spk: chr}, optional: {lsn: chr}}
  DLG_WHSP: {params: {spk: chr}, optional: {lsn: chr}}
  DLG_SHT: {params: {spk: chr}, optional: {lsn: chr}}
  DLG_ASK: {params: {spk: chr}, optional: {lsn: chr}}
  DLG_ANS: {optional: {lsn: chr}, params: {spk: chr}}
  LK_AT: {params: {a: chr}, optional: {tgt: object}}
  GLNC: {params: {a: chr}, optional: {tgt: object}}
  STARE: {params: {a: chr}, optional: {tgt: object}}
  PK_UP: {params: {itm: prop, a: chr}, optional: {src: object}}
  GRB: {params: {tgt: ent, a: chr}}
  PT_DN: {params: {itm: prop, a: chr}, optional: {'on': object}}
  THRW: {params: {itm: prop, a: chr}, optional: {at: object}}
  HND_OVR: {params: {itm: prop, src: chr}, optional: {rcv: chr}}
  OPN: {params: {tgt: prop, a: chr}}
  CLS: {params: {tgt: prop, a: chr}}
  USE_OBJ: {params: {a: chr, itm: prop}}
  SIT_DN: {params: {a: chr}, optional: {'on': object}}
  STND_UP: {params: {a: chr}}
  LIE_DN: {params: {a: chr}, optional: {'on': object}}
  HIT: {params: {tgt: ent, a: chr}, optional: {w: prop}}
  FIRE_WPN: {params: {a: chr}, optional: {w: wpn, tgt: ent}}
  EMBRC: {params: {a: chr, tgt: chr}}
  LGH: {params: {a: chr}}
  CRY: {params: {a: chr}}
  ANIM_GEST: {params: {a: chr}, optional: {tgt: object}}
  ANIM_FACE: {params: {a: chr}}
  SFX: {params: {src: object}}
  CAM_FOC: {params: {tgt: object}}
