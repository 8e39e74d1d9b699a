types: {}
actions:
  LOC_W: {description: walk or go somewhere, params: {r: rig}, optional: {tgt: object}}
  LOC_R: {description: run or hurry, params: {r: rig}, optional: {tgt: object}}
  vo1: {description: 'speak, ask or answer', params: {r: rig}, optional: {to: rig}}
  vo2: {description: 'shout, exclaim or scream', params: {r: rig}, optional: {to: rig}}
  hd_trk: {description: look at something, params: {tgt: object, r: rig}}
  pkup: {description: pick up or take a thing, params: {obj: prop, r: rig}}
  st07: {description: sit down, params: {r: rig}, optional: {'on': object}}
  sfx: {description: a noise is heard, optional: {src: object}}
