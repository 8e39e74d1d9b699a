types: {}
actions:
  MoveAvatar: {description: 'walk, run or teleport somewhere', params: {user: avatar}, optional: {zone: zone, near: object}}
  SendVoice: {params: {user: avatar}, optional: {to: avatar}}
  UseItem: {description: 'grab, drop, open or otherwise handle an item', params: {user: avatar, item: item}}
  NodHead: {params: {user: avatar}, optional: {at: avatar}}
  SetFace: {params: {user: avatar, face: [smile, laugh, frown, cry, surprise]}}
  PlayGesture: {description: any other gesture or change of pose, params: {user: avatar}, optional: {at: avatar}}
  LoadWorld: {optional: {zone: zone}}
  PlayAudio: {description: a sound is heard, optional: {source: object}}
