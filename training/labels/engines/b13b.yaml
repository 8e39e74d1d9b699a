types: {}
actions:
  Walking: {params: {player: fighter}, optional: {goal: object}}
  Striding: {params: {player: fighter}, optional: {goal: object}}
  Sprinting: {params: {player: fighter}, optional: {goal: object}}
  Sneaking: {params: {player: fighter}, optional: {goal: object}}
  Leap: {params: {player: fighter}, optional: {goal: object}}
  Arrival: {optional: {area: object}, params: {player: fighter}}
  Exit: {optional: {area: object}, params: {player: fighter}}
  Pursuit: {params: {quarry: fighter, chaser: fighter}}
  Dodge: {params: {player: fighter}}
  Crouching: {params: {player: fighter}}
  Sitting: {params: {player: fighter}, optional: {'on': object}}
  Standup: {params: {player: fighter}}
  Knockdown: {params: {player: fighter}}
  Facing: {params: {player: fighter}, optional: {target: object}}
  Looking: {params: {player: fighter}, optional: {target: object}}
  Remark: {params: {talker: fighter}, optional: {hearer: fighter}}
  Inquiry: {params: {talker: fighter}, optional: {hearer: fighter}}
  Reply: {optional: {hearer: fighter}, params: {talker: fighter}}
  Yell: {params: {talker: fighter}, optional: {hearer: fighter}}
  Muttering: {params: {talker: fighter}, optional: {hearer: fighter}}
  Laughing: {params: {player: fighter}}
  Gesturing: {params: {player: fighter}, optional: {target: object}}
  Punch: {params: {victim: object, attacker: fighter}}
  Kick: {params: {victim: object, attacker: fighter}}
  WeaponStrike: {params: {attacker: fighter}, optional: {victim: object, weapon: pickup}}
  Shooting: {params: {attacker: fighter}, optional: {victim: object, weapon: pickup}}
  Grapple: {params: {victim: fighter, attacker: fighter}}
  Shove: {params: {victim: object, attacker: fighter}}
  Taking: {params: {item: pickup, player: fighter}, optional: {from: object}}
  Dropping: {params: {item: pickup, player: fighter}, optional: {onto: object}}
  Hurling: {params: {item: object, player: fighter}, optional: {at: object}}
  Giving: {params: {item: pickup, giver: fighter}, optional: {receiver: fighter}}
  Consumption: {params: {player: fighter}, optional: {item: pickup}}
  Explosion: {optional: {at: object}}
  Noise: {optional: {source: object}}
  DoorOpening: {params: {door: pickup}}
