types: {human: agent, animal: agent, document: artifact, consumable: artifact, furniture: artifact, door: artifact, vehicle: artifact}
actions:
  LOCO_WALK: {description: go somewhere at ordinary pace, params: {agent: agent}, optional: {target: object, steps: number}}
  LOCO_RUN: {description: run or hurry, params: {agent: agent}, optional: {target: object}}
  LOCO_ENTER: {description: come in or arrive, params: {agent: agent}, optional: {location: location}}
  LOCO_EXIT: {description: go out or away, params: {agent: agent}, optional: {location: location}}
  LOCO_FOLLOW: {description: go after someone, params: {agent: agent}, optional: {leader: agent}}
  LOCO_RETREAT: {description: step or draw back, params: {agent: agent}, optional: {from: object}}
  LOCO_STOP: {description: 'halt, pause or wait', params: {agent: agent}, optional: {seconds: number}}
  LOCO_JUMP: {description: leap or spring, params: {agent: agent}, optional: {target: object}}
  LOCO_CLIMB: {description: climb up or down, params: {agent: agent}, optional: {target: object}}
  LOCO_RIDE: {description: travel in a vehicle or on a mount, params: {agent: agent}, optional: {vehicle: object, target: location}}
  POSE_SIT: {description: sit down, params: {agent: agent}, optional: {'on': object}}
  POSE_STAND: {description: rise to the feet, params: {agent: agent}}
  POSE_LIE: {description: lie down, params: {agent: agent}, optional: {'on': object}}
  POSE_KNEEL: {description: kneel or crouch, params: {agent: agent}}
  POSE_LEAN: {description: lean or bend, params: {agent: agent}, optional: {target: object}}
  POSE_TURN: {description: turn the body, params: {agent: agent}, optional: {target: object}}
  POSE_FALL: {description: fall or collapse, params: {agent: agent}}
  POSE_TREMBLE: {description: shiver or shake, params: {agent: agent}}
  POSE_SLEEP: {description: go to sleep, params: {agent: agent}, optional: {hours: number}}
  GAZE_AT: {description: look at or watch, params: {agent: agent}, optional: {target: object, seconds: number}}
  GAZE_AVERT: {description: look away or down, params: {agent: agent}}
  GAZE_SCAN: {description: look around or search, params: {agent: agent}, optional: {area: object}}
  GAZE_READ: {description: read, params: {agent: agent}, optional: {document: document}}
  HEAD_NOD: {description: nod, params: {agent: agent}, optional: {count: number}}
  HEAD_SHAKE: {description: shake the head, params: {agent: agent}}
  HEAD_TILT: {description: 'raise, lower or cock the head', params: {agent: agent}}
  FACE_SMILE: {description: smile or grin, params: {agent: agent}, optional: {target: agent}}
  FACE_FROWN: {description: 'frown, scowl or glare', params: {agent: agent}, optional: {target: agent}}
  FACE_SURPRISE: {description: 'start, gape or raise the brows', params: {agent: agent}}
  FACE_GRIMACE: {description: 'wince, sneer or pull a face', params: {agent: agent}}
  FACE_BLINK: {description: 'blink, wink or shut the eyes', params: {agent: agent}, optional: {count: number}}
  FACE_COLOR: {description: blush or turn pale, params: {agent: agent}}
  FACE_WEEP: {description: weep or sob, params: {agent: agent}}
  SPEECH_SAY: {description: say something, params: {speaker: agent}, optional: {addressee: agent, topic: text}}
  SPEECH_ASK: {description: put a question, params: {speaker: agent}, optional: {addressee: agent, topic: text}}
  SPEECH_SHOUT: {description: shout or scream, params: {speaker: agent}, optional: {addressee: agent}}
  SPEECH_WHISPER: {description: speak under the breath, params: {speaker: agent}, optional: {addressee: agent}}
  SPEECH_SING: {description: 'sing, hum or whistle', params: {speaker: agent}, optional: {song: text}}
  VOCAL_LAUGH: {description: laugh or chuckle, params: {agent: agent}}
  VOCAL_SIGH: {description: sigh or groan, params: {agent: agent}}
  VOCAL_GASP: {description: gasp or pant, params: {agent: agent}}
  VOCAL_COUGH: {description: cough or clear the throat, params: {agent: agent}}
  GEST_POINT: {description: point at something, params: {agent: agent}, optional: {target: object}}
  GEST_WAVE: {description: wave or beckon, params: {agent: agent}, optional: {target: agent}}
  GEST_SHRUG: {description: shrug, params: {agent: agent}}
  GEST_BOW: {description: 'bow, curtsy or salute', params: {agent: agent}, optional: {target: agent}}
  GEST_CLAP: {description: clap the hands, params: {agent: agent}, optional: {count: number}}
  GEST_SELF_TOUCH: {description: 'rub, scratch or cover a part of one''s own body', params: {agent: agent}}
  GEST_REACH: {description: hold out or raise a hand, params: {agent: agent}, optional: {target: object}}
  OBJ_TAKE: {description: pick up or take out, params: {agent: agent, object: artifact}, optional: {source: object}}
  OBJ_PUT: {description: put down or drop, params: {agent: agent, object: artifact}, optional: {target: object}}
  OBJ_GIVE: {description: hand over, params: {agent: agent}, optional: {object: artifact, recipient: agent, amount: number}}
  OBJ_THROW: {description: throw, params: {agent: agent}, optional: {object: artifact, target: object}}
  OBJ_OPEN: {description: open or unlock, params: {agent: agent}, optional: {object: artifact}}
  OBJ_CLOSE: {description: shut or lock, params: {agent: agent}, optional: {object: artifact}}
  OBJ_PUSH_PULL: {description: 'push, pull or drag', params: {agent: agent}, optional: {object: object}}
  OBJ_KNOCK: {description: knock or tap, params: {agent: agent}, optional: {object: artifact, count: number}}
  OBJ_CONSUME: {description: 'eat, drink or smoke', params: {agent: agent}, optional: {object: consumable}}
  OBJ_WRITE: {description: write or draw, params: {agent: agent}, optional: {document: document}}
  OBJ_DRESS: {description: put on or take off clothing, params: {agent: agent}, optional: {object: artifact}}
  SOC_TOUCH: {description: 'touch, pat or take hold of someone', params: {agent: agent}, optional: {target: agent}}
  SOC_HUG: {description: embrace, params: {agent: agent}, optional: {target: agent}}
  SOC_KISS: {description: kiss, params: {agent: agent}, optional: {target: agent}}
  SOC_HANDSHAKE: {description: shake hands, params: {agent: agent}, optional: {target: agent}}
  FIGHT_STRIKE: {description: 'hit, kick or stab', params: {agent: agent}, optional: {target: object, weapon: artifact, count: number}}
  FIGHT_SHOOT: {description: fire a weapon, params: {agent: agent}, optional: {target: object, weapon: artifact, count: number}}
  FIGHT_DIE: {description: die, params: {agent: agent}}
  ENV_SOUND: {description: a noise is heard, optional: {sound: text, source: object}}
