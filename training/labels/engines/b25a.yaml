types: {}
actions:
  BLK_MOVE: {params: {subject: figure}, optional: {mark: object, pace: [slow, normal, fast]}}
  BLK_EXIT: {params: {subject: figure}, optional: {from: object}}
  BLK_POSE: {params: {subject: figure, pose: [sit, stand, lie, kneel]}, optional: {'on': object}}
  DLG_LINE: {params: {subject: figure}, optional: {addressee: figure}}
  ACT_LOOK: {params: {subject: figure}, optional: {eyeline: object}}
  ACT_EMOTE: {params: {subject: figure}, optional: {mood: [joy, sorrow, anger, fear, surprise]}}
  ACT_GESTURE: {params: {subject: figure}, optional: {toward: object}}
  PRP_HANDLE: {params: {subject: figure}, optional: {prop: prop}}
  PRP_GIVE: {params: {subject: figure}, optional: {prop: prop, receiver: figure}}
  STN_FIGHT: {params: {subject: figure}, optional: {opponent: object, weapon: prop}}
  SFX_SOUND: {optional: {source: object}}
  ENV_WEATHER: {}
