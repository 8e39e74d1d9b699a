types: {human: rig, creature: rig, handprop: asset, setpiece: asset}
actions:
  walk: {description: go somewhere on foot, params: {rig: rig}, optional: {mark: object, pace: [slow, brisk]}}
  stroll: {params: {rig: rig}, optional: {mark: object}}
  run: {params: {rig: rig}, optional: {mark: object}}
  say: {description: 'talk, ask or answer', params: {rig: rig}, optional: {partner: rig}}
  whisper: {params: {rig: rig}, optional: {partner: rig}}
  shout: {params: {rig: rig}, optional: {partner: rig}}
  look: {description: turn the eyes or the head, params: {rig: rig}, optional: {mark: object, dir: [up, down, back, around]}}
  nod: {params: {rig: rig}}
  shrug: {params: {rig: rig}}
  smile: {description: 'smile, grin or laugh', params: {rig: rig}, optional: {partner: rig}}
  grimace: {description: 'an unhappy face, from a frown to tears', params: {rig: rig}, optional: {mood: [angry, sad, afraid, pained]}}
  take: {description: pick up or take hold of an object, params: {rig: rig}, optional: {asset: asset}}
