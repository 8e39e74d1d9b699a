types: {hum: fig, anml: fig, crtr: fig, wpn: prp, veh: prp, furn: prp, door: prp}
actions:
  MV_TO: {params: {fig: fig}, optional: {dst: object, spd: [slow, fast]}}
  ENTR: {optional: {loc: object}, params: {fig: fig}}
  EXT: {optional: {loc: object}, params: {fig: fig}}
  FLLW: {params: {lead: fig, fig: fig}}
  RTRT: {params: {fig: fig}, optional: {frm: object}}
  CLMB: {params: {fig: fig}, optional: {obj: object, dir: [up, down]}}
  JMP: {params: {fig: fig}, optional: {dst: object}}
  FLY: {params: {fig: fig}, optional: {dst: object}}
  SWM: {params: {fig: fig}, optional: {dst: object}}
  RIDE: {params: {mnt: object, fig: fig}, optional: {dst: object}}
  STOP: {params: {fig: fig}, optional: {secs: number}}
  TRN: {params: {fig: fig}, optional: {twd: object}}
  SIT: {params: {fig: fig}, optional: {'on': object}}
  STND_UP: {params: {fig: fig}}
  LIE_DN: {params: {fig: fig}, optional: {'on': object}}
  KNL: {params: {fig: fig}}
  LEAN: {params: {fig: fig}, optional: {twd: object}}
  FALL: {params: {fig: fig}}
  SLP: {params: {fig: fig}, optional: {hrs: number}}
  WAKE: {params: {fig: fig}}
  DIE: {params: {fig: fig}}
  HIDE: {params: {fig: fig}, optional: {cvr: object}}
  LK_AT: {params: {fig: fig}, optional: {tgt: object}}
  LSTN: {params: {fig: fig}, optional: {tgt: object}}
  SRCH: {params: {fig: fig}, optional: {tgt: object}}
  SAY: {params: {spkr: fig}, optional: {lstnr: fig}}
  ASK: {params: {spkr: fig}, optional: {lstnr: fig}}
  YELL: {params: {spkr: fig}, optional: {lstnr: fig}}
  WHSPR: {params: {spkr: fig}, optional: {lstnr: fig}}
  LGH: {params: {fig: fig}}
  SOB: {params: {fig: fig}}
  EXPR: {params: {fig: fig, mood: [smile, frown, shock, fear, sad]}}
  NOD: {params: {fig: fig}}
  HD_SHK: {params: {fig: fig}}
  PNT: {params: {fig: fig}, optional: {tgt: object}}
  WAVE: {params: {fig: fig}, optional: {tgt: fig}}
  PKUP: {params: {prp: prp, fig: fig}, optional: {frm: object, qty: number}}
  PUT_DN: {params: {prp: prp, fig: fig}, optional: {'on': object}}
  GIV: {params: {prp: prp, src: fig}, optional: {rcv: fig, qty: number}}
  THRW: {params: {prp: prp, fig: fig}, optional: {tgt: object}}
  CRRY: {params: {load: object, fig: fig}, optional: {dst: object}}
  PSH: {params: {obj: object, fig: fig}}
  PLL: {params: {obj: object, fig: fig}}
  OPN: {params: {prp: prp, fig: fig}}
  CLS: {params: {prp: prp, fig: fig}}
  USE: {params: {prp: prp, fig: fig}}
  BRK: {params: {prp: prp, fig: fig}}
  EAT: {params: {fig: fig}, optional: {food: object}}
  DRNK: {params: {fig: fig}, optional: {prp: prp}}
  READ: {params: {fig: fig}, optional: {prp: prp}}
  KNCK: {params: {fig: fig}, optional: {prp: prp, n: number}}
  TCH: {params: {fig: fig, tgt: object}}
  HUG: {params: {fig: fig, tgt: fig}}
  GRB: {params: {fig: fig, tgt: fig}}
  HIT: {params: {tgt: object, atk: fig}, optional: {wpn: prp, n: number}}
  SHOOT: {params: {atk: fig}, optional: {tgt: object, wpn: wpn, n: number}}
  CAM_ZOOM: {params: {tgt: object}, optional: {secs: number}}
  CAM_PAN: {optional: {tgt: object}}
  FADE_OUT: {optional: {secs: number}}
