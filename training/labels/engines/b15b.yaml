types: {}
actions:
  NAV_TO: {params: {bot: agt}, optional: {goal: object, spd: [slow, normal, fast]}}
  NAV_IN: {optional: {zone: loc}, params: {bot: agt}}
  NAV_OUT: {optional: {zone: loc}, params: {bot: agt}}
  FLLW: {params: {lead: agt, bot: agt}}
  STP: {params: {bot: agt}}
  ROT: {params: {bot: agt}, optional: {twd: object, dir: [left, right, back]}}
  CLMB: {params: {bot: agt}, optional: {'on': object, dir: [up, down]}}
  SIT_DN: {params: {bot: agt}, optional: {'on': object}}
  STND_UP: {params: {bot: agt}}
  DOCK_CHRG: {params: {bot: agt}}
  pkup: {params: {itm: obj, bot: agt}, optional: {src: object}}
  ptdn: {params: {itm: obj, bot: agt}, optional: {dst: object}}
  HND_OVR: {params: {itm: obj, bot: agt}, optional: {rcv: agt}}
  CRRY: {params: {load: object, bot: agt}, optional: {dst: object}}
  PSH: {params: {tgt: object, bot: agt}}
  PLL: {params: {tgt: object, bot: agt}}
  OPN: {params: {itm: obj, bot: agt}}
  CLS: {params: {itm: obj, bot: agt}}
  SWTCH: {params: {dev: obj, bot: agt}, optional: {state: ['on', 'off']}}
  CLN: {params: {bot: agt}, optional: {tgt: object}}
  POUR: {params: {bot: agt}, optional: {itm: obj, dst: object}}
  MANIP_ANY: {params: {bot: agt}, optional: {itm: obj}}
  TCH: {params: {bot: agt, tgt: object}}
  SPK: {params: {bot: agt}, optional: {to: agt}}
  SPK_LOUD: {params: {bot: agt}, optional: {to: agt}}
  SND_ANY: {params: {bot: agt}}
  LSTN: {params: {bot: agt}, optional: {src: object}}
  LK_AT: {optional: {tgt: object}, params: {bot: agt}}
  SRCH: {params: {bot: agt}, optional: {tgt: object}}
  GEST_ANY: {params: {bot: agt}, optional: {part: [head, hand, arm, body]}}
  FACE_EXPR: {params: {bot: agt}, optional: {mood: [happy, sad, angry, afraid, surprised]}}
  WT: {params: {bot: agt}}
