types: {}
actions:
  MV_TO: {params: {src: ent}, optional: {dst: object, spd: [sneak, walk, run]}}
  brk: {description: say a line aloud, params: {src: ent}, optional: {rcv: ent, vol: [low, normal, loud]}}
  LK_AT: {params: {tgt: object, src: ent}}
  pkup: {params: {itm: obj, src: ent}}
  op17: {description: 'open, close or operate a thing', params: {itm: obj, src: ent}}
  ATK: {params: {vic: ent, src: ent}, optional: {wpn: obj}}
  nz: {description: make a wordless noise, params: {src: object}, optional: {snd: text}}
  op04: {description: change posture, params: {src: ent, pose: [stand, sit, crouch, prone]}}
