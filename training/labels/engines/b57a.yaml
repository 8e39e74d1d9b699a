types: {}
actions:
  WalkTrail: {params: {npc: object}, optional: {dest: object, miles: number}}
  RunTrail: {params: {npc: object}, optional: {dest: object}}
  RideHorse: {params: {npc: folk}, optional: {horse: critter, dest: object}}
  SayPiece: {params: {npc: object}, optional: {to: object}}
  HollerWords: {params: {npc: object}, optional: {to: object}}
  AskFolk: {params: {npc: object}, optional: {to: object}}
  FireGun: {params: {npc: folk}, optional: {at: object, shots: number}}
  BlowDynamite: {optional: {at: object}}
