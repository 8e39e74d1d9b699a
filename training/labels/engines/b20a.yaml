types: {}
actions:
  MOV_GOTO: {params: {pawn: pawn}, optional: {dest: object, steps: number}}
  MOV_FLEE: {params: {pawn: pawn}, optional: {from: object}}
  MOV_HIDE: {params: {pawn: pawn}, optional: {spot: object}}
  DLG_SPEAK: {params: {pawn: pawn}, optional: {to: pawn}}
  DLG_SCREAM: {params: {pawn: pawn}}
  SNS_LOOK: {params: {pawn: pawn}, optional: {at: object}}
  INV_TAKE: {params: {pawn: pawn}, optional: {item: item, count: number}}
  OBJ_INTERACT: {params: {pawn: pawn}, optional: {item: item}}
  OBJ_OPEN: {params: {pawn: pawn}, optional: {item: item}}
  CMB_ATTACK: {params: {pawn: pawn}, optional: {victim: object, weapon: item}}
  CMB_DIE: {params: {pawn: pawn}}
  ANM_BODY_GENERIC: {params: {pawn: pawn}}
  AI_WAIT: {params: {pawn: pawn}, optional: {seconds: number}}
  ENV_SOUND: {optional: {source: object, count: number}}
  ENV_DOOR_SELF_OPEN: {params: {door: item}}
  ENV_LIGHTS_OUT: {optional: {zone: zone}}
