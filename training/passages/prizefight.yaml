# Clips of a boxing and wrestling broadcast, without descriptions.
actions:
  A_Jab:
    params: {a: Performer}
    optional: {b: Performer, n: number}
  A_Hook:
    params: {a: Performer}
    optional: {b: Performer, n: number}
  A_Uppercut:
    params: {a: Performer}
    optional: {b: Performer, n: number}
  A_BodyBlow:
    params: {a: Performer}
    optional: {b: Performer, n: number}
  A_Headbutt:
    params: {a: Performer}
    optional: {b: Performer, n: number}
  A_Slam:
    params: {a: Performer, b: Performer}
    optional: {spot: RingSpot}
  A_Pin:
    params: {a: Performer, b: Performer}
  A_HitWithObject:
    params: {a: Performer, b: Performer, obj: Gear}
  D_Block:
    params: {a: Performer}
    optional: {b: Performer}
  D_Duck:
    params: {a: Performer}
    optional: {b: Performer}
  D_Clinch:
    params: {a: Performer}
    optional: {b: Performer}
  D_BackAway:
    params: {a: Performer}
    optional: {b: Performer, spot: RingSpot}
  M_Circle:
    params: {a: Performer}
    optional: {b: Performer}
  M_Advance:
    params: {a: Performer}
    optional: {b: Performer, spot: RingSpot}
  M_EnterRing:
    params: {a: Performer}
  M_LeaveRing:
    params: {a: Performer}
  M_ClimbUp:
    params: {a: Performer}
    optional: {spot: RingSpot}
  M_LeapOnto:
    params: {a: Performer, b: Performer}
    optional: {spot: RingSpot}
  R_Wobble:
    params: {a: Performer}
  R_StandUp:
    params: {a: Performer}
  R_Bleed:
    params: {a: Performer}
  R_FallDown:
    params: {a: Performer}
    optional: {spot: RingSpot}
  REF_Count:
    params: {a: Performer}
    optional: {b: Performer, n: number}
  REF_Separate:
    params: {a: Performer}
    optional: {b: Performer}
  REF_StopFight:
    params: {a: Performer}
  REF_RaiseArm:
    params: {a: Performer, b: Performer}
  C_SitDown:
    params: {a: Performer}
    optional: {spot: RingSpot}
  C_Drink:
    params: {a: Performer}
    optional: {obj: Gear}
  C_TendCut:
    params: {a: Performer, b: Performer}
  C_Advise:
    params: {a: Performer, b: Performer}
  C_ThrowTowel:
    params: {a: Performer}
  X_Taunt:
    params: {a: Performer}
    optional: {b: Performer}
  X_TouchGloves:
    params: {a: Performer, b: Performer}
  X_Disrobe:
    params: {a: Performer, obj: Gear}
  X_Talk:
    params: {a: Performer}
    optional: {b: Performer}
  X_Boo:
    params: {a: Performer}
    optional: {b: Performer}
  X_Cheer:
    params: {a: Performer}
    optional: {b: Performer}
  Bell: {}
