types: {}
actions:
  MV_TO: {params: {a: pc}, optional: {dst: object, spd: [slow, norm, fast]}}
  MV_IN: {params: {a: pc}, optional: {dst: loc}}
  MV_OUT: {params: {a: pc}, optional: {src: loc}}
  MV_BACK: {description: step back or retreat, params: {a: pc}, optional: {src: object}}
  MV_FLW: {params: {a: pc}, optional: {tgt: pc}}
  MV_JMP: {params: {a: pc}, optional: {dst: object}}
  MV_CLMB: {params: {a: pc}, optional: {tgt: object, dir: [up, down]}}
  MV_RIDE: {params: {a: pc}, optional: {veh: object, dst: object}}
  MV_STOP: {params: {a: pc}}
  FACE: {params: {a: pc}, optional: {tgt: object}}
  WAIT: {params: {a: pc}, optional: {secs: number}}
  MSG: {description: a line of speech, params: {spk: pc}, optional: {lsn: pc}}
  MSG_ASK: {params: {spk: pc}, optional: {lsn: pc}}
  MSG_YELL: {params: {spk: pc}, optional: {lsn: pc}}
  MSG_WHSP: {params: {spk: pc}, optional: {lsn: pc}}
  MSG_THNK: {params: {a: pc}}
  look: {params: {a: pc}, optional: {tgt: object}}
  srch: {params: {a: pc}, optional: {tgt: object}}
  lstn: {params: {a: pc}, optional: {tgt: object}}
  rd: {description: read, params: {a: pc}, optional: {i: itm}}
  pkup: {params: {a: pc}, optional: {i: itm, src: object, qty: number}}
  ptdn: {params: {a: pc}, optional: {i: itm, dst: object}}
  gv: {description: give, params: {a: pc}, optional: {i: itm, rcv: pc, qty: number}}
  thrw: {params: {a: pc}, optional: {i: itm, tgt: object}}
  use: {params: {a: pc}, optional: {i: itm}}
  eqp: {params: {a: pc}, optional: {i: itm}}
  opn: {params: {a: pc}, optional: {i: itm}}
  cls: {params: {a: pc}, optional: {i: itm}}
  psh: {params: {a: pc}, optional: {tgt: object}}
  pll: {params: {a: pc}, optional: {tgt: object}}
  eat_drnk: {params: {a: pc}, optional: {i: itm}}
  GOLD_PAY: {params: {a: pc}, optional: {rcv: pc, amt: number}}
  ATK: {params: {a: pc}, optional: {tgt: object, wpn: itm, hits: number}}
  ATK_RNG: {params: {a: pc}, optional: {tgt: object, wpn: itm}}
  GRAB: {params: {a: pc}, optional: {tgt: pc}}
  DEF: {params: {a: pc}}
  CAST: {params: {a: pc}, optional: {tgt: object}}
  HEAL: {params: {a: pc}, optional: {tgt: pc}}
  KO: {description: 'fall down, faint or die', params: {a: pc}}
  LVL_UP: {params: {a: pc}}
  PS_SIT: {params: {a: pc}, optional: {'on': object}}
  PS_STND: {params: {a: pc}}
  PS_LIE: {params: {a: pc}, optional: {'on': object}}
  PS_KNEEL: {params: {a: pc}}
  SLP: {params: {a: pc}}
  WAKE: {params: {a: pc}}
  EMO: {description: 'a smile, laugh, tears or other show of feeling', params: {a: pc, mood: [joy, sad, mad, fear, shock]}}
  op11: {description: nod or bow, params: {a: pc}}
  op12: {description: shake the head or shrug, params: {a: pc}}
  op13: {description: wave or point, params: {a: pc}, optional: {tgt: object}}
  op14: {description: 'touch, hug or kiss', params: {a: pc}, optional: {tgt: object}}
  op15: {description: sing or play music, params: {a: pc}}
  SE_PLAY: {description: a sound effect, optional: {src: object}}
  WTHR: {params: {kind: [rain, snow, wind, storm]}}
  FX_BOOM: {optional: {tgt: object}}
  DOOR_AUTO: {optional: {i: itm}}
  SCR_FADE: {optional: {secs: number}}
