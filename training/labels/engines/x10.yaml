types: {mortal: creature, monster: creature}
actions:
  MOVE: {params: {who: creature}, optional: {heading: object}}
  DASH: {params: {who: creature}, optional: {heading: object}}
  CREEP: {params: {who: creature}, optional: {heading: object}}
  FLY: {params: {who: creature}, optional: {heading: object}}
  SWIM: {params: {who: creature}, optional: {heading: object}}
  DIVE: {params: {who: creature}, optional: {heading: object}}
  JUMP: {params: {who: creature}, optional: {heading: object}}
  FLEE: {params: {who: creature}, optional: {from: object}}
  CLIMB: {params: {who: creature}, optional: {what: object}}
  MOUNT: {params: {who: creature}, optional: {what: object}}
  ENTER: {params: {who: creature}, optional: {what: object}}
  TAKE: {params: {who: creature, item: gear}, optional: {from: object}}
  DROP: {params: {who: creature, item: gear}}
  DRAW: {params: {who: creature, item: gear}}
  WEAR: {params: {who: creature, item: gear}}
  RAISE: {params: {who: creature, item: gear}}
  PUT: {params: {who: creature, item: gear}, optional: {heading: object}}
  THROW: {params: {who: creature, item: gear}, optional: {heading: object}}
  CARRY: {params: {who: creature, what: object}, optional: {heading: object}}
  DRAG: {params: {who: creature, what: object}, optional: {heading: object}}
  GIVE: {params: {who: creature, item: gear}, optional: {whom: creature}}
  OPEN: {params: {who: creature, what: object}, optional: {with: gear}}
  CLOSE: {params: {who: creature, what: object}, optional: {with: gear}}
  UNLOCK: {params: {who: creature, what: object}, optional: {with: gear}}
  BREAK: {params: {who: creature, what: object}, optional: {with: gear}}
  CUT: {params: {who: creature, what: object}, optional: {with: gear}}
  LIGHT: {params: {who: creature, what: object}, optional: {with: gear}}
  DOUSE: {params: {who: creature, what: object}, optional: {with: gear}}
  REPAIR: {params: {who: creature, what: object}, optional: {with: gear}}
  CLEAN: {params: {who: creature, what: object}, optional: {with: gear}}
  TIE: {params: {who: creature, what: object}, optional: {with: gear}}
  FREE: {params: {who: creature, what: object}, optional: {with: gear}}
  ATTACK: {params: {who: creature}, optional: {whom: object, with: gear}}
  SHOOT: {params: {who: creature}, optional: {whom: object, with: gear}}
  KILL: {params: {who: creature}, optional: {whom: object, with: gear}}
  HEAL: {params: {who: creature}, optional: {whom: object, with: gear}}
  BLOCK: {params: {who: creature}, optional: {whom: object, with: gear}}
  DIG: {params: {who: creature}, optional: {what: object, with: gear}}
  PUSH: {params: {who: creature, whom: object}}
  PULL: {params: {who: creature, whom: object}}
  BITE: {params: {who: creature, whom: object}}
  KICK: {params: {who: creature, whom: object}}
  SEIZE: {params: {who: creature, whom: object}}
  CHASE: {params: {who: creature, whom: object}}
  HUG: {params: {who: creature, whom: object}}
  LOOK: {params: {who: creature}, optional: {what: object}}
  SEEK: {params: {who: creature}, optional: {what: object}}
  AWAIT: {params: {who: creature}, optional: {what: object}}
  SNIFF: {params: {who: creature}, optional: {what: object}}
  POINT: {params: {who: creature}, optional: {what: object}}
  KNOCK: {params: {who: creature}, optional: {what: object}}
  EAT: {params: {who: creature}, optional: {item: gear}}
  DRINK: {params: {who: creature}, optional: {item: gear}}
  READ: {params: {who: creature}, optional: {item: gear}}
  SAY: {params: {who: creature}, optional: {whom: creature}}
  SHOUT: {params: {who: creature}, optional: {whom: creature}}
  WHISPER: {params: {who: creature}, optional: {whom: creature}}
  ASK: {params: {who: creature}, optional: {whom: creature}}
  SALUTE: {params: {who: creature}, optional: {whom: creature}}
  BOW: {params: {who: creature}, optional: {whom: creature}}
  SIT: {params: {who: creature}, optional: {where: object}}
  HIDE: {params: {who: creature}, optional: {where: object}}
  STAND: {params: {who: creature}}
  KNEEL: {params: {who: creature}}
  FALL: {params: {who: creature}}
  SLEEP: {params: {who: creature}}
  WAKE: {params: {who: creature}}
  DIE: {params: {who: creature}}
  LAUGH: {params: {who: creature}}
  WEEP: {params: {who: creature}}
  SING: {params: {who: creature}}
  ROAR: {params: {who: creature}}
  NOD: {params: {who: creature}}
  SMILE: {params: {who: creature}}
  TREMBLE: {params: {who: creature}}
  USE: {params: {who: creature, item: gear}}
