types: {marionette: fig, beast: fig, spirit: fig, handprp: prp, furn: prp, flap: prp}
actions:
  ENT: {params: {fig: fig}, optional: {scn: scn}}
  EXT: {params: {fig: fig}, optional: {scn: scn}}
  MV_TO: {params: {fig: fig}, optional: {dst: object, steps: number}}
  RN_TO: {params: {fig: fig}, optional: {dst: object}}
  FLW: {params: {fig: fig, lead: fig}}
  FLY: {params: {fig: fig}, optional: {dst: object}}
  JMP: {params: {fig: fig}, optional: {dst: object}}
  CLMB: {params: {fig: fig}, optional: {'on': object}}
  TRN: {params: {fig: fig}, optional: {dst: object}}
  HLD: {description: stop or wait, params: {fig: fig}, optional: {secs: number}}
  SIT_DN: {params: {fig: fig}, optional: {'on': object}}
  STND: {params: {fig: fig}}
  LIE_DN: {params: {fig: fig}, optional: {'on': object}}
  BND: {description: 'bow, kneel, lean or stoop', params: {fig: fig}}
  op09: {description: 'strings go slack: fall, faint or die', params: {fig: fig}}
  HIDE: {params: {fig: fig}, optional: {bhd: object}}
  DNC: {params: {fig: fig}}
  SPK: {params: {vox: fig}, optional: {lsn: fig}}
  ASK_Q: {params: {vox: fig}, optional: {lsn: fig, topic: text}}
  SHT: {description: shout or scream, params: {vox: fig}, optional: {lsn: fig}}
  WSPR: {params: {vox: fig}, optional: {lsn: fig}}
  SNG: {params: {vox: fig}}
  LGH: {params: {fig: fig}}
  WEEP: {params: {fig: fig}}
  SFX: {params: {src: object}, optional: {snd: text}}
  LK_AT: {params: {fig: fig}, optional: {tgt: object}}
  SRCH: {params: {fig: fig}, optional: {tgt: object}}
  NOD: {params: {fig: fig}, optional: {n: number}}
  SHK_HD: {params: {fig: fig}}
  op21: {description: any other gesture, params: {fig: fig}, optional: {tgt: object}}
  op22: {description: show a feeling with face or body, params: {fig: fig}}
  PKUP: {params: {fig: fig, prp: prp}, optional: {frm: object}}
  PTDN: {params: {fig: fig, prp: prp}, optional: {'on': object}}
  GV: {params: {fig: fig, prp: prp}, optional: {rcv: fig, n: number}}
  THRW: {params: {fig: fig, prp: prp}, optional: {tgt: object}}
  OPN: {params: {fig: fig, prp: prp}}
  CLS: {params: {fig: fig, prp: prp}}
  KNCK: {params: {fig: fig}, optional: {prp: prp, n: number}}
  EAT_DRK: {params: {fig: fig}, optional: {prp: object}}
  op30: {description: any other business with a prop, params: {fig: fig, prp: prp}}
  TCH: {params: {fig: fig, tgt: fig}}
  HUG_KS: {params: {fig: fig, tgt: fig}}
  GRB: {description: 'seize, drag or push someone', params: {fig: fig, tgt: fig}}
  WHCK: {description: hit or attack, params: {fig: fig}, optional: {tgt: object, wpn: prp, n: number}}
