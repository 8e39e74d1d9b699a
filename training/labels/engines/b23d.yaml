types: {}
actions:
  MV_TO: {description: go somewhere by any means, params: {c: chr}, optional: {dst: object}}
  wlk: {params: {c: chr}, optional: {dst: object, steps: number}}
  rn: {description: run or hurry, params: {c: chr}, optional: {dst: object}}
  tiptoe: {params: {c: chr}, optional: {dst: object}}
  crwl: {params: {c: chr}, optional: {dst: object}}
  wandr: {params: {c: chr}, optional: {dst: object}}
  APPR: {description: come closer, params: {c: chr}, optional: {tgt: object}}
  BK_OFF: {params: {c: chr}, optional: {from: object}}
  ENTR: {params: {c: chr}, optional: {dst: bg}}
  EXT: {description: leave, params: {c: chr}, optional: {from: bg}}
  RTRN: {params: {c: chr}, optional: {dst: object}}
  fllw: {params: {c: chr, tgt: chr}}
  chse: {params: {c: chr, tgt: chr}}
  flee: {params: {c: chr}, optional: {from: object}}
  lead: {params: {c: chr, tgt: chr}, optional: {dst: object}}
  jmp: {params: {c: chr}, optional: {dst: object, n: number}}
  clmb_up: {params: {c: chr}, optional: {'on': object}}
  clmb_dn: {params: {c: chr}, optional: {from: object}}
  swm: {params: {c: chr}, optional: {dst: object}}
  fly: {params: {c: chr}, optional: {dst: object}}
  rde: {description: 'ride, drive or sail', params: {c: chr}, optional: {'on': object, dst: object}}
  dnce: {params: {c: chr}, optional: {with: chr}}
  stp: {description: stop moving, params: {c: chr}}
  trn: {description: turn, params: {c: chr}, optional: {to: object}}
  hde: {params: {c: chr}, optional: {in: object}}
  wt: {description: wait or pause, params: {c: chr}, optional: {secs: number}}
  sit_dn: {params: {c: chr}, optional: {'on': object}}
  std_up: {params: {c: chr}}
  lie_dn: {params: {c: chr}, optional: {'on': object}}
  knl: {params: {c: chr}}
  bnd: {description: 'bend, lean or crouch', params: {c: chr}, optional: {over: object}}
  fall_dn: {params: {c: chr}}
  roll: {params: {c: chr}}
  strtch: {params: {c: chr}}
  slp: {description: sleep, params: {c: chr}}
  wke: {params: {c: chr}}
  op01: {description: tremble or shiver, params: {c: chr}}
  op02: {description: start in surprise, params: {c: chr}}
  op03: {description: die or faint, params: {c: chr}}
  SAY: {params: {spk: chr}, optional: {lsn: chr}}
  ASK: {params: {spk: chr}, optional: {lsn: chr, topic: text}}
  RPLY: {params: {spk: chr}, optional: {lsn: chr}}
  SHT: {description: shout or exclaim, params: {spk: chr}, optional: {lsn: chr}}
  WHSP: {params: {spk: chr}, optional: {lsn: chr}}
  MUTR: {params: {spk: chr}}
  CALL: {params: {spk: chr, lsn: chr}}
  ORDR: {params: {spk: chr}, optional: {lsn: chr}}
  GRT: {description: greet or say goodbye, params: {spk: chr}, optional: {lsn: chr}}
  THNX: {params: {spk: chr}, optional: {lsn: chr}}
  SCLD: {params: {spk: chr}, optional: {lsn: chr}}
  BEG: {params: {spk: chr}, optional: {lsn: chr}}
  SCRM: {params: {spk: chr}}
  SNG: {params: {spk: chr}, optional: {song: text}}
  THNK: {description: a thought bubble, params: {c: chr}}
  op10: {description: an animal's cry, params: {c: chr}, optional: {snd: text}}
  lk_at: {params: {c: chr}, optional: {tgt: object}}
  lk_arnd: {params: {c: chr}}
  peek: {params: {c: chr}, optional: {tgt: object}}
  see: {params: {c: chr, tgt: object}}
  srch: {params: {c: chr}, optional: {for: object, in: object}}
  fnd: {params: {tgt: object, c: chr}}
  lstn: {params: {c: chr}, optional: {tgt: object}}
  snff: {params: {c: chr}, optional: {tgt: object}}
  rd: {description: read, params: {c: chr}, optional: {o: obj}}
  wrt: {params: {c: chr}, optional: {o: obj}}
  drw: {description: draw a picture, params: {c: chr}, optional: {o: obj}}
  cnt: {description: count, params: {c: chr}, optional: {n: number}}
  F_SML: {description: smile, params: {c: chr}, optional: {at: chr}}
  F_LGH: {params: {c: chr}}
  F_CRY: {params: {c: chr}}
  F_FRWN: {params: {c: chr}}
  F_BLSH: {params: {c: chr}}
  F_WINK: {params: {c: chr}, optional: {at: chr}}
  F_BLNK: {params: {c: chr}}
  F_YWN: {params: {c: chr}}
  F_SIGH: {params: {c: chr}}
  F_GASP: {params: {c: chr}}
  F_GROAN: {params: {c: chr}}
  F_COUGH: {params: {c: chr}}
  F_EYES_SHUT: {params: {c: chr}}
  G_NOD: {params: {c: chr}, optional: {to: chr}}
  G_NO: {description: shake the head, params: {c: chr}}
  G_SHRG: {params: {c: chr}}
  G_WAV: {params: {c: chr}, optional: {to: chr}}
  G_PNT: {params: {c: chr}, optional: {tgt: object}}
  G_BOW: {params: {c: chr}, optional: {to: chr}}
  G_CLAP: {params: {c: chr}, optional: {n: number}}
  G_STMP: {params: {c: chr}}
  G_ARMUP: {params: {c: chr}}
  G_REACH: {params: {c: chr}, optional: {tgt: object}}
  pkup: {params: {o: obj, c: chr}, optional: {from: object}}
  tkout: {params: {o: obj, c: chr}, optional: {from: object}}
  ptdn: {params: {o: obj, c: chr}, optional: {'on': object}}
  ptin: {params: {o: obj, in: object, c: chr}}
  drp: {params: {o: obj, c: chr}}
  gv: {description: give, params: {c: chr, o: obj}, optional: {to: chr}}
  shw: {params: {c: chr, o: obj}, optional: {to: chr}}
  crry: {params: {c: chr, o: object}, optional: {dst: object}}
  lft: {params: {c: chr, o: object}}
  thrw: {params: {c: chr, o: obj}, optional: {at: object}}
  ctch: {params: {c: chr, o: object}}
  psh: {params: {c: chr, tgt: object}}
  pll: {params: {c: chr, tgt: object}}
  shk: {description: shake something, params: {c: chr, tgt: object}}
  opn: {params: {o: obj, c: chr}}
  cls: {params: {o: obj, c: chr}}
  lck: {params: {o: obj, c: chr}}
  unlck: {params: {o: obj, c: chr}}
  knck: {params: {c: chr}, optional: {o: obj, n: number}}
  brk: {params: {c: chr, o: obj}}
  cut: {params: {c: chr, o: object}, optional: {with: obj}}
  tie: {params: {c: chr, o: object}, optional: {with: obj}}
  fix: {params: {c: chr, o: obj}}
  mk: {description: make or build, params: {c: chr}, optional: {o: obj}}
  dig: {params: {c: chr}, optional: {in: object}}
  use: {params: {c: chr, o: obj}}
  op20: {description: 'light a lamp, fire or pipe', params: {c: chr}, optional: {o: obj}}
  op21: {description: put on clothing, params: {c: chr}, optional: {o: obj}}
  op22: {description: take off clothing, params: {c: chr}, optional: {o: obj}}
  op23: {description: wash or wipe, params: {c: chr}, optional: {tgt: object}}
  eat: {params: {c: chr}, optional: {o: object}}
  drnk: {params: {c: chr}, optional: {o: obj}}
  cook: {params: {c: chr}, optional: {o: obj}}
  pour: {params: {c: chr}, optional: {o: obj, in: obj}}
  buy: {params: {c: chr}, optional: {o: obj, coins: number}}
  hug: {params: {c: chr, tgt: chr}}
  kss: {params: {c: chr, tgt: object}}
  tch: {description: 'touch, pat or rub', params: {c: chr}, optional: {tgt: object}}
  hnd_hld: {params: {c: chr, tgt: chr}}
  grb: {params: {c: chr, tgt: object}}
  hit: {params: {c: chr}, optional: {tgt: object, with: obj}}
  kck: {params: {c: chr}, optional: {tgt: object}}
  bte: {params: {c: chr}, optional: {tgt: object}}
  shoot: {params: {c: chr}, optional: {tgt: object}}
  tckl: {description: tickle, params: {c: chr, tgt: chr}}
  ply: {params: {c: chr}, optional: {with: object}}
  FX_MAGIC: {params: {c: chr}, optional: {tgt: object}}
  FX_POOF: {description: vanish, params: {c: chr}}
  FX_MORPH: {params: {c: chr}, optional: {into: text}}
  SFX: {optional: {snd: text}}
  WX_RAIN: {}
  WX_WIND: {}
  WX_SNOW: {}
  SKY_SUNUP: {}
  SKY_SUNDN: {}
  PG_TURN: {optional: {page: number}}
  STKR: {description: award a sticker, params: {name: text}}
