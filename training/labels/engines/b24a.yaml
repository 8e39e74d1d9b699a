types: {}
actions:
  MOVE_WALK: {params: {unit: unit}, optional: {waypoint: object}}
  MOVE_RUN: {params: {unit: unit}, optional: {waypoint: object}}
  MOVE_MARCH: {params: {unit: unit}, optional: {waypoint: object}}
  MOVE_SNEAK: {params: {unit: unit}, optional: {waypoint: object}}
  COMM_SAY: {params: {sender: unit}, optional: {receiver: unit}}
  COMM_SHOUT: {params: {sender: unit}, optional: {receiver: unit}}
  COMM_WHISPER: {params: {sender: unit}, optional: {receiver: unit}}
  COMM_ASK: {params: {sender: unit}, optional: {receiver: unit}}
  COMM_ANSWER: {params: {sender: unit}, optional: {receiver: unit}}
  OBS_WATCH: {params: {unit: unit}, optional: {contact: object}}
  POSE_GET_DOWN: {params: {unit: unit}}
  POSE_STAND: {params: {unit: unit}}
  GEST_NOD: {params: {unit: unit}}
  GEST_HAND_SIGNAL: {params: {unit: unit}, optional: {to: object}}
  FACE_SMILE: {params: {unit: unit}}
  EQUIP_TAKE: {params: {unit: unit, gear: equipment}}
  CBT_ATTACK: {params: {unit: unit}, optional: {hostile: object, weapon: equipment}}
  ENV_SOUND: {optional: {origin: object}}
  ENV_EXPLOSION: {optional: {at: object}}
  ENV_WEATHER: {}
