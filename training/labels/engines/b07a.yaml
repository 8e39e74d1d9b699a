types: {}
actions:
  LOCO_WALK: {params: {user: avatar}, optional: {anchor: object}}
  LOCO_STROLL: {params: {user: avatar}, optional: {anchor: object}}
  LOCO_RUN: {params: {user: avatar}, optional: {anchor: object}}
  LOCO_TELEPORT: {params: {anchor: world, user: avatar}}
  LOCO_JUMP: {params: {user: avatar}}
  VOICE_SAY: {params: {speaker: avatar}, optional: {listener: avatar}}
  VOICE_WHISPER: {params: {speaker: avatar}, optional: {listener: avatar}}
  VOICE_SHOUT: {params: {speaker: avatar}, optional: {listener: avatar}}
  VOICE_ASK: {optional: {listener: avatar}, params: {speaker: avatar}}
  VOICE_ANSWER: {optional: {listener: avatar}, params: {speaker: avatar}}
  GAZE_LOOK: {optional: {focus: object}, params: {user: avatar}}
  HAND_GRAB: {params: {item: grabbable, user: avatar}}
  HAND_RELEASE: {params: {item: grabbable, user: avatar}, optional: {surface: object}}
  HAND_GIVE: {params: {gift: grabbable, giver: avatar}, optional: {recipient: avatar}}
  HAND_USE: {params: {item: grabbable, user: avatar}}
  HAND_HIT: {params: {user: avatar, target: object}}
  POSE_SIT: {params: {user: avatar}, optional: {seat: object}}
  POSE_STAND: {params: {user: avatar}}
  SOCIAL_HUG: {params: {user: avatar, friend: avatar}}
  EMOTE_SMILE: {params: {user: avatar}}
  EMOTE_LAUGH: {params: {user: avatar}}
  EMOTE_NOD: {params: {user: avatar}}
  WORLD_PLAY_SOUND: {optional: {source: object}}
  WORLD_SET_WEATHER: {optional: {weather: [rain, snow, wind, storm, sun]}}
  WORLD_DOOR_OPENS: {optional: {door: grabbable}}
