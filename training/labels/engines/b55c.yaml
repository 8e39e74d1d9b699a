types: {}
actions:
  STAGE_ENTER: {params: {puppet: puppet}, optional: {scenery: scenery}}
  STAGE_EXIT: {params: {puppet: puppet}, optional: {scenery: scenery}}
  STAGE_CROSS: {description: walk or travel to somewhere, params: {puppet: puppet}, optional: {to: object}}
  STAGE_DASH: {params: {puppet: puppet}, optional: {to: object}}
  STAGE_CREEP: {params: {puppet: puppet}, optional: {to: object}}
  STAGE_FOLLOW: {params: {leader: puppet, puppet: puppet}}
  STAGE_HIDE: {params: {puppet: puppet}, optional: {behind: object}}
  STAGE_HOP: {params: {puppet: puppet}, optional: {to: object}}
  STAGE_CLIMB: {params: {puppet: puppet}, optional: {'on': object}}
  STAGE_HALT: {description: stop or wait, params: {puppet: puppet}}
  BODY_SIT: {params: {puppet: puppet}, optional: {'on': object}}
  BODY_RISE: {params: {puppet: puppet}}
  BODY_LIE: {params: {puppet: puppet}, optional: {'on': object}}
  BODY_TOPPLE: {params: {puppet: puppet}}
  BODY_BEND: {description: 'bow, stoop, lean or kneel', params: {puppet: puppet}}
  BODY_TURN: {params: {puppet: puppet}, optional: {to: object}}
  BODY_TREMBLE: {params: {puppet: puppet}}
  BODY_DANCE: {params: {puppet: puppet}}
  BODY_SLEEP: {params: {puppet: puppet}}
  VOICE_SPEAK: {params: {puppet: puppet}, optional: {to: puppet, topic: text}}
  VOICE_ASK: {params: {puppet: puppet}, optional: {to: puppet, topic: text}}
  VOICE_CALL: {description: 'shout, exclaim or scream', params: {puppet: puppet}, optional: {to: puppet}}
  VOICE_WHISPER: {params: {puppet: puppet}, optional: {to: puppet}}
  VOICE_SING: {params: {puppet: puppet}, optional: {song: text}}
  VOICE_LAUGH: {params: {puppet: puppet}}
  VOICE_SOB: {params: {puppet: puppet}}
  VOICE_SIGH: {params: {puppet: puppet}}
  VOICE_NOISE: {description: 'a bark, roar, grunt or other wordless sound', params: {puppet: puppet}, optional: {sound: text}}
  HEAD_LOOK: {params: {puppet: puppet}, optional: {at: object}}
  HEAD_LISTEN: {params: {puppet: puppet}, optional: {to: object}}
  HEAD_NOD: {params: {puppet: puppet}}
  HEAD_SHAKE: {params: {puppet: puppet}}
  HEAD_SMILE: {params: {puppet: puppet}}
  HEAD_SCOWL: {params: {puppet: puppet}}
  HEAD_KISS: {params: {puppet: puppet, other: puppet}}
  HAND_WAVE: {description: 'wave, point or beckon', params: {puppet: puppet}, optional: {at: object}}
  HAND_CLAP: {params: {puppet: puppet}}
  HAND_PAT: {description: 'touch, stroke or hold', params: {what: object, puppet: puppet}}
  HAND_KNOCK: {params: {puppet: puppet}, optional: {'on': object}}
  HAND_EMBRACE: {params: {puppet: puppet, other: puppet}}
  PROP_LIFT: {description: take or pick up, params: {prop: prop, puppet: puppet}, optional: {from: object}}
  PROP_SET: {params: {prop: prop, puppet: puppet}, optional: {'on': object}}
  PROP_HAND: {params: {prop: prop, giver: puppet}, optional: {taker: puppet}}
  PROP_TOSS: {params: {prop: prop, puppet: puppet}, optional: {at: object}}
  PROP_CARRY: {description: carry or drag, params: {load: object, puppet: puppet}, optional: {to: object}}
  PROP_OPEN: {params: {prop: prop, puppet: puppet}}
  PROP_SHUT: {params: {prop: prop, puppet: puppet}}
  PROP_SEEK: {params: {puppet: puppet}, optional: {sought: object}}
  PROP_EAT: {params: {puppet: puppet}, optional: {food: object}}
  PROP_DRINK: {params: {puppet: puppet}, optional: {drink: prop}}
  PROP_READ: {params: {puppet: puppet}, optional: {prop: prop}}
  SLAP_WHACK: {description: any blow or attack, params: {victim: object, puppet: puppet}, optional: {with: prop}}
  SLAP_SHOVE: {params: {victim: object, puppet: puppet}}
  SLAP_CATCH: {params: {victim: puppet, puppet: puppet}}
  SLAP_DIE: {description: go limp over the playboard, params: {puppet: puppet}}
