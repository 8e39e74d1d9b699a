types: {}
actions:
  MOV_ENTER: {params: {role: role}, optional: {set: set}}
  MOV_EXIT: {params: {role: role}, optional: {set: set}}
  MOV_CROSS: {description: go somewhere by any means, params: {role: role}, optional: {mark: object, pace: [slow, brisk, running]}}
  MOV_FOLLOW: {params: {leader: role, role: role}}
  MOV_RETREAT: {description: back off or flee, params: {role: role}, optional: {from: object}}
  MOV_TURN: {params: {role: role}, optional: {mark: object}}
  MOV_HOLD: {description: 'stop, pause or wait', params: {role: role}}
  POS_SIT: {params: {role: role}, optional: {'on': object}}
  POS_RISE: {params: {role: role}}
  POS_STOOP: {description: 'kneel, bend or lean', params: {role: role}}
  POS_FLOOR: {description: lie down or fall, params: {role: role}}
  LINE_SPEAK: {description: any spoken line but a question, params: {speaker: role}, optional: {listener: role, volume: [soft, normal, loud]}}
  LINE_QUESTION: {params: {speaker: role}, optional: {listener: role}}
  VOC_LAUGH: {params: {role: role}}
  VOC_WEEP: {params: {role: role}}
  VOC_NOISE: {description: 'sigh, gasp, groan or animal cry', params: {role: role}}
  EYE_LOOK: {description: 'look, watch, read or notice', params: {role: role}, optional: {focus: object, direction: [up, down, back, around]}}
  FACE_SMILE: {params: {role: role}}
  FACE_FROWN: {params: {role: role}}
  FACE_MOOD: {description: show a feeling, params: {role: role, mood: [joy, grief, anger, fear, surprise]}}
  GES_NOD: {params: {role: role}}
  GES_SHAKE_HEAD: {params: {role: role}}
  GES_SHRUG: {params: {role: role}}
  GES_POINT: {params: {focus: object, role: role}}
  GES_LIMB: {description: any other movement of one part of the body, params: {role: role, part: [hand, arm, foot, head]}}
  GES_BOW: {params: {role: role}, optional: {to: role}}
  PROP_TAKE: {description: pick up or take out, params: {prop: property, role: role}, optional: {from: object}}
  PROP_SET: {description: 'put down, put away or drop', params: {prop: property, role: role}, optional: {'on': object}}
  PROP_PASS: {params: {prop: property, giver: role, receiver: role}}
  PROP_THROW: {params: {prop: property, role: role}, optional: {at: object}}
  PROP_OPEN: {params: {prop: property, role: role}}
  PROP_SHUT: {params: {prop: property, role: role}}
  PROP_BUSINESS: {description: any other handling of a thing, params: {prop: property, role: role}}
  PROP_CONSUME: {description: eat or drink, params: {role: role}, optional: {prop: property}}
  CON_TOUCH: {description: 'pat, hug or kiss', params: {role: role, partner: role}}
  FGT_SEIZE: {description: 'grab, drag or shove', params: {victim: role, role: role}}
  FGT_STRIKE: {description: 'hit, stab or shoot', params: {victim: object, role: role}, optional: {weapon: property}}
