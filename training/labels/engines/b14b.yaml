types: {}
actions:
  mv: {params: {p: pawn}, optional: {to: object, spd: [slow, fast]}}
  mv_in: {params: {p: pawn}, optional: {loc: loc}}
  mv_out: {params: {p: pawn}, optional: {loc: loc}}
  mv_fllw: {params: {p: pawn}, optional: {ldr: pawn}}
  mv_jmp: {params: {p: pawn}, optional: {to: object}}
  mv_clmb: {params: {p: pawn}, optional: {'on': object}}
  mv_veh: {params: {p: pawn}, optional: {veh: object, to: object}}
  mv_stop: {params: {p: pawn}}
  idl_wait: {params: {p: pawn}, optional: {sec: number}}
  rot_to: {params: {p: pawn}, optional: {tgt: object}}
  lk: {params: {p: pawn}, optional: {tgt: object}}
  srch: {params: {p: pawn}, optional: {tgt: object}}
  pose: {params: {p: pawn, st: [stand, sit, lie, kneel, crouch, lean]}, optional: {'on': object}}
  rgdl_fall: {params: {p: pawn}}
  slp: {params: {p: pawn}}
  vo_say: {params: {p: pawn}, optional: {to: pawn}}
  vo_ask: {params: {p: pawn}, optional: {to: pawn}}
  vo_yell: {params: {p: pawn}, optional: {to: pawn}}
  vo_whsp: {params: {p: pawn}, optional: {to: pawn}}
  vo_lgh: {params: {p: pawn}}
  vo_misc: {params: {p: pawn}}
  emo: {params: {p: pawn, md: [happy, sad, angry, afraid, surprised]}}
  gest: {params: {p: pawn}, optional: {to: object}}
  gest_nod: {params: {p: pawn}, optional: {n: number}}
  pkup: {params: {p: pawn}, optional: {e: ent, frm: object, n: number}}
  ptdn: {params: {p: pawn}, optional: {e: ent, 'on': object}}
  giv: {params: {p: pawn}, optional: {e: ent, to: pawn, n: number}}
  thrw: {params: {p: pawn}, optional: {e: ent, at: object}}
  opn: {params: {p: pawn}, optional: {e: ent}}
  cls: {params: {p: pawn}, optional: {e: ent}}
  cnsm: {params: {p: pawn}, optional: {e: ent}}
  intrct: {params: {p: pawn}, optional: {e: ent}}
  tch: {params: {p: pawn}, optional: {tgt: pawn}}
  grb: {params: {p: pawn}, optional: {tgt: pawn}}
  atk: {params: {p: pawn}, optional: {tgt: object, wpn: ent}}
  wpn_fire: {params: {p: pawn}, optional: {tgt: object, wpn: ent, n: number}}
  wpn_aim: {params: {p: pawn}, optional: {tgt: object, wpn: ent}}
  die: {params: {p: pawn}}
  cam_trk: {params: {p: pawn}, optional: {sec: number}}
  respwn: {params: {p: pawn}, optional: {at: loc}}
