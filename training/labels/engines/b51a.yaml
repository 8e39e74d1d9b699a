types: {}
actions:
  ChangePosition: {description: any travel that no other move covers, params: {mover: fighter}, optional: {dest: object}}
  WalkPath: {description: go on foot at an ordinary pace, params: {mover: fighter}, optional: {dest: object}}
  DashPath: {description: 'run, rush or flee', params: {mover: fighter}, optional: {dest: object}}
  LeapGap: {description: jump or vault, params: {mover: fighter}, optional: {dest: object}}
  HitFloor: {description: fall or collapse, params: {faller: fighter}}
  ChangeStance: {description: 'sit, rise, kneel, lean or lie down', params: {who: fighter}}
  FaceTarget: {description: look at or turn to something, params: {target: object, who: fighter}}
  SayLine: {description: speak, params: {speaker: fighter}, optional: {listener: fighter}}
  ShoutLine: {description: 'yell, exclaim or scream', params: {speaker: fighter}, optional: {listener: fighter}}
  TauntFoe: {description: 'mock, insult or threaten', params: {foe: fighter, speaker: fighter}}
  PlayEmote: {description: 'any gesture, laugh or facial expression', params: {who: fighter}}
  AttackFoe: {description: any violence that no other move covers, params: {foe: object, attacker: fighter}, optional: {weapon: pickup}}
  PunchFoe: {description: hit with the hand, params: {foe: fighter, attacker: fighter}}
  KickFoe: {description: hit with the foot, params: {foe: object, attacker: fighter}}
  GrappleFoe: {description: 'seize, hold or drag someone', params: {foe: fighter, attacker: fighter}}
  BlockBlow: {description: parry or dodge, params: {who: fighter}}
  GrabItem: {description: take or draw an object, params: {item: pickup, who: fighter}}
  DropItem: {description: put down or let go of an object, params: {item: pickup, who: fighter}}
  ThrowItem: {description: hurl an object, params: {who: fighter, item: pickup}, optional: {at: object}}
  UseItem: {description: any other handling of an object, params: {who: fighter, item: pickup}}
