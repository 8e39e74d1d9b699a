types: {talent: asset, creature: talent, prop: asset, handprop: prop, vehicle: prop, door: prop, furniture: prop, set: asset}
actions:
  LOCO_MOVE: {description: any travel not covered by another beat, params: {talent: talent}, optional: {to: asset, from: asset}}
  LOCO_WALK: {description: go on foot, params: {talent: talent}, optional: {to: asset}}
  LOCO_RUN: {description: run or hurry, params: {talent: talent}, optional: {to: asset}}
  LOCO_ENTER: {description: come or go into, params: {set: asset, talent: talent}}
  LOCO_EXIT: {description: leave or go away, params: {talent: talent}, optional: {set: asset}}
  LOCO_FOLLOW: {description: follow or pursue, params: {lead: talent, talent: talent}}
  LOCO_CLIMB: {description: climb up or down, params: {talent: talent}, optional: {'on': asset}}
  LOCO_JUMP: {description: leap, params: {talent: talent}, optional: {to: asset}}
  LOCO_RIDE: {description: 'ride, drive or sail', params: {talent: talent}, optional: {ride: asset, to: asset}}
  LOCO_STOP: {description: halt or pause, params: {talent: talent}}
  LOCO_TURN: {description: turn round or toward, params: {talent: talent}, optional: {to: asset}}
  POSE_SIT: {description: sit down, params: {talent: talent}, optional: {'on': asset}}
  POSE_STAND: {description: get up, params: {talent: talent}}
  POSE_LIE: {description: lie down or go to sleep, params: {talent: talent}, optional: {'on': asset}}
  POSE_LOWER: {description: 'kneel, crouch, stoop or lean', params: {talent: talent}}
  DLG_LINE: {description: any speech, params: {speaker: talent}, optional: {listener: talent, topic: text}}
  DLG_QUESTION: {description: ask, params: {speaker: talent}, optional: {listener: talent, topic: text}}
  DLG_REPLY: {description: answer, params: {speaker: talent}, optional: {listener: talent}}
  DLG_SHOUT: {description: shout or scream, params: {speaker: talent}, optional: {listener: talent}}
  DLG_WHISPER: {description: whisper or mutter, params: {speaker: talent}, optional: {listener: talent}}
  DLG_SING: {description: 'sing, hum or whistle', params: {speaker: talent}, optional: {song: text}}
  EYE_LOOK: {description: 'look at, watch or see', params: {talent: talent}, optional: {at: asset}}
  EYE_SEARCH: {description: look for something, params: {talent: talent}, optional: {for: asset, in: asset}}
  EYE_READ: {description: read, params: {text: prop, talent: talent}}
  PERF_SMILE: {description: smile or grin, params: {talent: talent}}
  PERF_LAUGH: {description: laugh, params: {talent: talent}}
  PERF_CRY: {description: weep, params: {talent: talent}}
  PERF_REACT: {description: any other visible show of feeling, params: {talent: talent}, optional: {emotion: text}}
  PERF_NOD: {description: nod, params: {talent: talent}}
  PERF_POINT: {description: point or show, params: {talent: talent}, optional: {at: asset}}
  PERF_GESTURE: {description: any other gesture, params: {talent: talent}, optional: {to: talent}}
  PERF_TOUCH: {description: 'touch, hug or kiss', params: {partner: talent, talent: talent}}
  PERF_LISTEN: {description: listen or hear, params: {talent: talent}, optional: {to: asset}}
  PROP_TAKE: {description: pick up or take out, params: {prop: prop, talent: talent}, optional: {from: asset}}
  PROP_PLACE: {description: put down or drop, params: {prop: prop, talent: talent}, optional: {'on': asset}}
  PROP_GIVE: {description: hand over, params: {prop: prop, giver: talent}, optional: {recipient: talent}}
  PROP_THROW: {description: throw, params: {prop: prop, talent: talent}, optional: {at: asset}}
  PROP_OPEN: {description: open, params: {prop: prop, talent: talent}}
  PROP_CLOSE: {description: shut or lock, params: {prop: prop, talent: talent}}
  PROP_CONSUME: {description: 'eat, drink or smoke', params: {talent: talent}, optional: {prop: prop}}
  PROP_WEAR: {description: put on or take off clothing, params: {prop: prop, talent: talent}}
  PROP_HANDLE: {description: any other business with a prop, params: {prop: prop, talent: talent}}
  STUNT_HIT: {description: any blow or attack, params: {victim: asset, attacker: talent}, optional: {weapon: prop}}
  STUNT_SHOOT: {description: fire a weapon, params: {attacker: talent}, optional: {victim: asset, weapon: prop}}
  STUNT_GRAB: {description: 'seize, drag or push', params: {victim: talent, attacker: talent}}
  STUNT_FALL: {description: fall, params: {talent: talent}}
  STUNT_DIE: {description: die, params: {talent: talent}}
  FX_SOUND: {description: a noise is heard, optional: {sound: text, source: asset}}
  FX_WEATHER: {description: 'rain, wind, snow or storm', optional: {kind: text}}
  FX_BLAST: {description: an explosion or burst of fire, optional: {at: asset}}
  CAM_CLOSEUP: {description: the camera pushes in, params: {subject: asset}}
  CAM_TITLE: {description: a title card is shown, optional: {name: text}}
