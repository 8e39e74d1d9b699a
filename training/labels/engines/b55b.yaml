types: {}
actions:
  MOVE_WALK: {description: goes somewhere, params: {a: char}, optional: {to: object, steps: number}}
  MOVE_RUN: {description: runs or hurries, params: {a: char}, optional: {to: object}}
  MOVE_ENTER: {description: comes or goes in, optional: {into: setting}, params: {a: char}}
  MOVE_EXIT: {description: goes out or away, params: {a: char}, optional: {from: object}}
  MOVE_JUMP: {description: leaps, params: {a: char}, optional: {to: object}}
  MOVE_CLIMB: {description: climbs up or down, params: {a: char}, optional: {'on': object}}
  MOVE_FLY: {description: flies through the air, params: {a: char}, optional: {to: object}}
  MOVE_CHASE: {description: follows or pursues, params: {quarry: char, a: char}}
  POSE_SIT: {description: sits down, params: {a: char}, optional: {'on': object}}
  POSE_STAND: {description: gets up, params: {a: char}}
  POSE_LIE: {description: lies down or sleeps, params: {a: char}, optional: {'on': object}}
  POSE_FALL: {description: falls over, params: {a: char}}
  POSE_TURN: {description: turns round, params: {a: char}, optional: {to: object}}
  POSE_FREEZE: {description: stops or waits, params: {a: char}, optional: {seconds: number}}
  TALK_SAY: {description: speech balloon, params: {a: char}, optional: {to: char}}
  TALK_ASK: {description: balloon with a question, params: {a: char}, optional: {to: char}}
  TALK_SHOUT: {description: burst balloon for shouts and screams, params: {a: char}, optional: {to: char}}
  TALK_THINK: {description: thought bubble, params: {a: char}}
  FACE_LOOK: {description: looks at or sees, params: {a: char}, optional: {at: object}}
  FACE_SMILE: {description: smiles or grins, params: {a: char}}
  FACE_LAUGH: {description: laughs aloud, params: {a: char}}
  FACE_FROWN: {description: frowns or scowls, params: {a: char}}
  FACE_CRY: {description: weeps, params: {a: char}}
  FACE_SHOCK: {description: 'gasps, starts or gapes', params: {a: char}}
  FACE_SIGH: {description: sighs or groans, params: {a: char}}
  GEST_NOD: {description: nods or bows, params: {a: char}, optional: {times: number}}
  GEST_NO: {description: shakes the head, params: {a: char}}
  GEST_POINT: {description: points or waves, params: {a: char}, optional: {at: object}}
  GEST_SHRUG: {description: shrugs, params: {a: char}}
  PROP_TAKE: {description: picks up or takes out, params: {item: item, a: char}, optional: {from: object, count: number}}
  PROP_PUT: {description: sets down or drops, params: {item: item, a: char}, optional: {'on': object}}
  PROP_GIVE: {description: hands over, params: {item: item, a: char}, optional: {to: char}}
  PROP_THROW: {description: throws, params: {item: item, a: char}, optional: {at: object}}
  PROP_OPEN: {description: opens, params: {item: item, a: char}}
  PROP_EAT: {description: eats or drinks, params: {a: char}, optional: {item: object}}
  ACT_HIT: {description: strikes a blow, params: {victim: object, a: char}, optional: {with: item, times: number}}
  ACT_SHOOT: {description: fires a weapon, params: {a: char}, optional: {victim: object, shots: number}}
  ACT_GRAB: {description: seizes or holds someone, params: {victim: char, a: char}}
  ACT_HUG: {description: hugs or kisses, params: {a: char, other: char}}
