types: {voice: src, fauna: src, door: foley, weapon: foley}
actions:
  FTSTP: {params: {src: src}, optional: {to: object, pace: [slow, walk, run]}}
  VOX: {params: {src: src}, optional: {to: src, level: [whisper, normal, shout]}}
  EMOT: {params: {src: src}, optional: {kind: [laugh, smile, sob, sigh, gasp, frown]}}
  GSTR: {params: {src: src}, optional: {part: [head, hand, shoulders]}}
  PRP_HNDL: {params: {src: src}, optional: {prop: foley}}
  HIT: {params: {src: src}, optional: {tgt: object, wpn: weapon}}
  AMB_WTHR: {optional: {where: set}}
  SFX_NOISE: {optional: {from: object}}
