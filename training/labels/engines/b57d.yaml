types: {human: ped, fauna: ped, vehicle: prop, weapon: prop, door: prop, seat: prop}
actions:
  Walk_Fwd_01: {params: {ped: ped}, optional: {target: object}}
  Walk_Stroll_01: {params: {ped: ped}, optional: {target: object}}
  Walk_March_01: {params: {ped: ped}, optional: {target: object}}
  Walk_Sneak_01: {params: {ped: ped}, optional: {target: object}}
  Run_Fwd_01: {params: {ped: ped}, optional: {target: object}}
  Run_Flee_01: {params: {ped: ped}, optional: {from: object}}
  Nav_Enter: {params: {ped: ped}, optional: {area: object}}
  Nav_Exit: {params: {ped: ped}, optional: {area: object}}
  Nav_Follow: {params: {ped: ped}, optional: {leader: ped}}
  Nav_Stop: {params: {ped: ped}}
  Turn_InPlace: {params: {ped: ped}, optional: {target: object}}
  Climb_Loop: {params: {ped: ped}, optional: {target: object}}
  Jump_Fwd_01: {params: {ped: ped}, optional: {target: object}}
  Veh_Ride_Loop: {params: {ped: ped}, optional: {ride: object, target: object}}
  Talk_Say_01: {params: {ped: ped}, optional: {to: ped, topic: text}}
  Talk_Ask_01: {params: {ped: ped}, optional: {to: ped, topic: text}}
  Talk_Answer_01: {params: {ped: ped}, optional: {to: ped}}
  Talk_Shout_01: {params: {ped: ped}, optional: {to: ped}}
  Talk_Whisper_01: {params: {ped: ped}, optional: {to: ped}}
  Talk_Phone_Loop: {params: {ped: ped}, optional: {to: ped}}
  Look_At_01: {params: {ped: ped}, optional: {target: object}}
  Look_Glance_01: {params: {ped: ped}, optional: {target: object}}
  Look_Search_Loop: {params: {ped: ped}, optional: {target: object}}
  A_Sit_Down: {params: {ped: ped}, optional: {'on': object}}
  A_Stand_Up: {params: {ped: ped}}
  A_Lie_Down: {params: {ped: ped}, optional: {'on': object}}
  A_Kneel_Idle: {params: {ped: ped}}
  A_Lean_Idle: {params: {ped: ped}, optional: {'on': object}}
  A_Wait_Idle: {params: {ped: ped}}
  A_Sleep_Loop: {params: {ped: ped}}
  A_Eat_Loop: {params: {ped: ped}, optional: {food: object}}
  A_Drink_Loop: {params: {ped: ped}, optional: {drink: prop}}
  A_Smoke_Loop: {params: {ped: ped}}
  A_Read_Loop: {params: {ped: ped}, optional: {item: prop}}
  Obj_PickUp: {params: {ped: ped}, optional: {item: prop, from: object}}
  Obj_PutDown: {params: {ped: ped}, optional: {item: prop, 'on': object}}
  Obj_Give: {params: {ped: ped}, optional: {item: prop, to: ped}}
  Obj_Throw: {params: {ped: ped}, optional: {item: prop, target: object}}
  Obj_Carry_Loop: {params: {ped: ped}, optional: {item: object}}
  Obj_Open: {params: {ped: ped}, optional: {item: prop}}
  Obj_Close: {params: {ped: ped}, optional: {item: prop}}
  Gest_Nod: {params: {ped: ped}}
  Gest_HeadShake: {params: {ped: ped}}
  Gest_Point: {params: {ped: ped}, optional: {target: object}}
  Gest_Wave: {params: {ped: ped}, optional: {to: ped}}
  Emo_Smile: {params: {ped: ped}}
  Emo_Laugh: {params: {ped: ped}}
  Emo_Cry: {params: {ped: ped}}
  Emo_Angry: {params: {ped: ped}}
  Emo_Scared: {params: {ped: ped}}
  Pair_Hug: {params: {ped: ped}, optional: {other: ped}}
  Pair_Grab: {params: {ped: ped}, optional: {other: ped}}
  Cmb_Melee_01: {params: {ped: ped}, optional: {target: object, weapon: prop}}
  Cmb_Shoot_01: {params: {ped: ped}, optional: {target: object, weapon: prop}}
  React_Fall: {params: {ped: ped}}
  React_Death: {params: {ped: ped}}
  FX_Sound: {optional: {sound: text, source: object}}
  FX_Weather: {optional: {area: area}}
  FX_Explosion: {optional: {at: object}}
  FX_Door_Auto: {optional: {door: prop}}
