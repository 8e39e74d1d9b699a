types: {}
actions:
  MOVE_CROSS: {description: any ordinary move across the stage, params: {player: player}, optional: {mark: object}}
  MOVE_STRIDE: {params: {player: player}, optional: {mark: object}}
  MOVE_RUSH: {params: {player: player}, optional: {mark: object}}
  MOVE_ENTER: {params: {player: player}, optional: {area: area}}
  MOVE_EXIT: {params: {player: player}, optional: {area: area}}
  POSE_SIT: {params: {player: player}, optional: {'on': object}}
  POSE_RISE: {params: {player: player}}
  POSE_TURN: {params: {player: player}, optional: {toward: object}}
  POSE_FALL: {description: fall or lie down, params: {player: player}}
  LINE_SAY: {params: {speaker: player}, optional: {to: player}}
  LINE_WHISPER: {params: {speaker: player}, optional: {to: player}}
  LINE_SHOUT: {params: {speaker: player}, optional: {to: player}}
  LINE_ASK: {params: {speaker: player}, optional: {to: player, topic: text}}
  LINE_ANSWER: {params: {speaker: player}, optional: {to: player}}
  FACE_LOOK: {params: {player: player}, optional: {at: object}}
  FACE_SMILE: {params: {player: player}}
  FACE_LAUGH: {params: {player: player}}
  FACE_WEEP: {params: {player: player}}
  GEST_NOD: {params: {player: player}}
  GEST_HAND: {description: 'point, wave or beckon', params: {player: player}, optional: {toward: object}}
  GEST_TOUCH: {description: any friendly contact, params: {player: player}, optional: {partner: player}}
  PROP_TAKE: {params: {player: player}, optional: {prop: prop, from: object}}
  PROP_SET: {params: {player: player}, optional: {prop: prop, 'on': object}}
  PROP_PASS: {params: {player: player}, optional: {prop: prop, to: player}}
  FIGHT_BLOW: {params: {player: player}, optional: {victim: object, weapon: prop}}
  CUE_SOUND: {description: an effect is heard, optional: {sound: text}}
