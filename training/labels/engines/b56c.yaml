types: {}
actions:
  LOCO_ANY: {description: travel that no other clip covers, params: {talent: talent}, optional: {to: object}}
  LOCO_WALK: {params: {talent: talent}, optional: {to: object, speed: [slow, brisk]}}
  LOCO_RUN: {params: {talent: talent}, optional: {to: object}}
  LOCO_CRAWL: {params: {talent: talent}, optional: {to: object}}
  LOCO_CLIMB: {params: {talent: talent}, optional: {'on': object, direction: [up, down]}}
  LOCO_JUMP: {params: {talent: talent}, optional: {to: object}}
  LOCO_SWIM: {params: {talent: talent}, optional: {to: object}}
  LOCO_RIDE: {params: {talent: talent}, optional: {mount: object, to: object}}
  LOCO_ENTER: {params: {talent: talent}, optional: {into: object}}
  LOCO_EXIT: {params: {talent: talent}, optional: {from: object}}
  LOCO_STOP: {description: halt or wait, params: {talent: talent}}
  LOCO_TURN: {params: {talent: talent}, optional: {toward: object}}
  LOCO_DANCE: {params: {talent: talent}}
  POSE_SIT: {params: {talent: talent}, optional: {'on': object}}
  POSE_RISE: {params: {talent: talent}}
  POSE_LIE: {params: {talent: talent}, optional: {'on': object}}
  POSE_KNEEL: {params: {talent: talent}}
  POSE_LEAN: {params: {talent: talent}, optional: {toward: object}}
  POSE_FALL: {params: {talent: talent}}
  VOX_TALK: {params: {speaker: talent}, optional: {listener: talent}}
  VOX_SHOUT: {params: {speaker: talent}, optional: {listener: talent}}
  VOX_WHISPER: {params: {speaker: talent}, optional: {listener: talent}}
  VOX_LAUGH: {params: {talent: talent}}
  VOX_CRY: {description: weep, params: {talent: talent}}
  VOX_SING: {params: {talent: talent}}
  VOX_ANY: {description: 'sigh, groan, gasp or other vocal sound', params: {talent: talent}}
  HEAD_LOOK: {params: {talent: talent}, optional: {at: object}}
  HEAD_NOD: {params: {talent: talent}}
  HEAD_SHAKE: {params: {talent: talent}}
  FACE_EMOTE: {description: 'smile, frown or other expression', params: {talent: talent}, optional: {mood: [happy, sad, angry, afraid, surprised]}}
  GEST_POINT: {params: {talent: talent}, optional: {at: object}}
  GEST_WAVE: {params: {talent: talent}, optional: {at: object}}
  GEST_BOW: {params: {talent: talent}, optional: {to: talent}}
  GEST_ANY: {description: any other body movement, params: {talent: talent}}
  PROP_PICKUP: {params: {talent: talent}, optional: {piece: piece, from: object}}
  PROP_PUTDOWN: {params: {talent: talent}, optional: {piece: piece, 'on': object}}
  PROP_GIVE: {params: {talent: talent}, optional: {piece: piece, to: talent}}
  PROP_THROW: {params: {talent: talent}, optional: {piece: piece, at: object}}
  PROP_CARRY: {params: {talent: talent}, optional: {load: object, to: object}}
  PROP_OPEN: {params: {talent: talent}, optional: {piece: piece}}
  PROP_CLOSE: {params: {talent: talent}, optional: {piece: piece}}
  PROP_PUSHPULL: {params: {talent: talent}, optional: {load: object}}
  PROP_EAT: {params: {talent: talent}, optional: {piece: piece}}
  PROP_DRINK: {params: {talent: talent}, optional: {piece: piece}}
  PROP_READ: {params: {talent: talent}, optional: {piece: piece}}
  PROP_ANY: {description: any other handling of an object, params: {talent: talent}, optional: {piece: piece}}
  PAIR_HUG: {description: hug or kiss, params: {talent: talent}, optional: {partner: talent}}
  PAIR_TOUCH: {params: {talent: talent}, optional: {partner: talent}}
  FIGHT_HIT: {params: {talent: talent}, optional: {victim: object, with: piece}}
  FIGHT_SHOOT: {params: {talent: talent}, optional: {victim: object, with: piece}}
  FIGHT_GRAB: {params: {talent: talent}, optional: {victim: talent}}
  FX_SOUND: {description: a noise is heard, optional: {source: object}}
  FX_WEATHER: {optional: {kind: [rain, snow, wind, storm, sun]}}
  FX_DOOR: {description: a door moves by itself, optional: {door: piece}}
  FX_BLAST: {optional: {at: object}}
