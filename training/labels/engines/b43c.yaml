types: {}
actions:
  LOC_WALK: {description: go somewhere on foot, params: {char: char}, optional: {dest: object}}
  LOC_RUN: {params: {char: char}, optional: {dest: object}}
  LOC_SNEAK: {description: 'creep, crawl or tiptoe', params: {char: char}, optional: {dest: object}}
  LOC_ENTER: {description: come in or arrive, optional: {area: area}, params: {char: char}}
  LOC_EXIT: {description: go out or away, optional: {area: area}, params: {char: char}}
  LOC_FOLLOW: {params: {leader: char, char: char}}
  LOC_STOP: {description: halt or wait, params: {char: char}}
  LOC_TURN: {params: {char: char}, optional: {toward: object}}
  LOC_JUMP: {params: {char: char}, optional: {dest: object}}
  LOC_CLIMB: {optional: {surface: object}, params: {char: char}}
  LOC_RIDE: {description: 'ride, drive or sail', optional: {mount: object, dest: object}, params: {char: char}}
  POS_SIT: {params: {char: char}, optional: {seat: object}}
  POS_STAND: {description: get up, params: {char: char}}
  POS_LIE: {description: lie down or sleep, params: {char: char}, optional: {'on': object}}
  POS_KNEEL: {description: kneel or crouch, params: {char: char}}
  POS_LEAN: {description: lean or bend, params: {char: char}, optional: {'on': object}}
  POS_FALL: {params: {char: char}}
  VOX_SAY: {description: any ordinary speech, params: {speaker: char}, optional: {listener: char}}
  VOX_ASK: {params: {speaker: char}, optional: {listener: char}}
  VOX_SHOUT: {params: {speaker: char}, optional: {listener: char}}
  VOX_SING: {params: {speaker: char}}
  VOX_LAUGH: {params: {char: char}}
  VOX_SIGH: {description: sigh or groan, params: {char: char}}
  EYE_LOOK: {description: 'look, watch or read', optional: {target: object}, params: {char: char}}
  EYE_BLINK: {description: 'blink, wink or shut the eyes', params: {char: char}}
  FACE_SMILE: {params: {char: char}}
  FACE_SCOWL: {description: frown or glare, params: {char: char}}
  FACE_STARTLE: {description: 'start, gasp or tremble', params: {char: char}}
  FACE_CRY: {params: {char: char}}
  GST_NOD: {params: {char: char}}
  GST_HEADSHAKE: {params: {char: char}}
  GST_SHRUG: {params: {char: char}}
  GST_WAVE: {description: wave or beckon, params: {char: char}, optional: {at: object}}
  GST_POINT: {params: {target: object, char: char}}
  GST_BOW: {params: {char: char}, optional: {to: char}}
  GST_FIDGET: {description: 'rub, scratch or wring the hands', params: {char: char}}
  HND_TAKE: {description: pick up or draw, params: {item: prop, char: char}, optional: {from: object}}
  HND_PUT: {description: put down or drop, params: {item: prop, char: char}, optional: {'on': object}}
  HND_GIVE: {params: {item: prop, giver: char, receiver: char}}
  HND_THROW: {params: {item: prop, char: char}, optional: {at: object}}
  HND_OPEN: {params: {item: prop, char: char}}
  HND_CLOSE: {params: {item: prop, char: char}}
  HND_PUSH: {description: 'push, pull or drag', params: {item: object, char: char}}
  HND_CONSUME: {description: 'eat, drink or smoke', params: {char: char}, optional: {item: prop}}
  DUO_HUG: {description: embrace or kiss, params: {char: char, partner: char}}
  DUO_TOUCH: {description: 'pat, hold or shake hands', params: {char: char, partner: char}}
  CMB_STRIKE: {params: {victim: object, char: char}, optional: {weapon: prop}}
  CMB_SHOOT: {params: {char: char}, optional: {victim: object, weapon: prop}}
  CMB_DIE: {params: {char: char}}
  ENV_SOUND: {description: a noise is heard, optional: {source: object}}
  ENV_WEATHER: {description: 'wind, rain or snow sets in', optional: {area: area}}
  ENV_DOOR: {description: a door moves by itself, params: {door: prop}}
  ENV_EXPLODE: {optional: {at: object}}
