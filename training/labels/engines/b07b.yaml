types: {principal: player, beast: player, handprop: prop, furniture: prop, door: furniture}
actions:
  X_TO: {description: 'cross: walk to a spot', params: {a: player}, optional: {dest: object}}
  STRL: {params: {a: player}, optional: {dest: object}}
  RUN_TO: {params: {a: player}, optional: {dest: object}}
  CRP: {description: creep or crawl, params: {a: player}, optional: {dest: object}}
  ENT: {params: {a: player}, optional: {into: area}}
  EXT: {params: {a: player}, optional: {from: area}}
  mv0: {description: 'any other travel: ride, climb, jump, fly, swim', params: {a: player}, optional: {dest: object}}
  HLT: {params: {a: player}}
  TRN: {params: {a: player}, optional: {twd: object}}
  SIT: {params: {a: player}, optional: {'on': object}}
  RISE: {params: {a: player}}
  KNL: {params: {a: player}}
  LIE_DN: {params: {a: player}, optional: {'on': object}}
  FALL: {params: {a: player}}
  SAY: {params: {spk: player}, optional: {to: player}}
  WHSP: {params: {spk: player}, optional: {to: player}}
  SHT: {description: shout, params: {spk: player}, optional: {to: player}}
  ASK: {params: {spk: player}, optional: {to: player}}
  ANSW: {params: {spk: player}, optional: {to: player}}
  LK_AT: {params: {a: player}, optional: {tgt: object}}
  GLNC: {params: {a: player}, optional: {tgt: object}}
  pkup: {params: {a: player}, optional: {prp: prop, from: object}}
  ptdn: {params: {a: player}, optional: {prp: prop, 'on': object}}
  GV: {params: {a: player}, optional: {prp: prop, to: player}}
  OPN: {params: {a: player}, optional: {prp: prop}}
  CLS: {params: {a: player}, optional: {prp: prop}}
  biz: {description: 'any other business with a prop, eating and drinking too', params: {a: player}, optional: {prp: prop}}
  fx9: {description: any stage violence, params: {a: player}, optional: {tgt: object, with: prop}}
  EMBR: {params: {a: player}, optional: {other: player}}
  TCH: {params: {a: player}, optional: {tgt: object}}
  NOD: {params: {a: player}}
  SHK_HD: {params: {a: player}}
  PNT: {params: {a: player}, optional: {tgt: object}}
  g1: {description: any other gesture or small movement, params: {a: player}}
  SMIL: {params: {a: player}}
  LAFF: {params: {a: player}}
  WEEP: {params: {a: player}}
  SIGH: {params: {a: player}}
  r2: {description: any other facial or wordless vocal reaction, params: {a: player}}
