types: {human: rig, animal: rig, paper: prop, weapon: prop, door: prop, seat: prop, vehicle: prop}
actions:
  Walk_Fwd_01: {params: {char: rig}, optional: {mark: object, speed: [slow, normal, brisk]}}
  Walk_Pace_Loop: {params: {char: rig}, optional: {mark: object}}
  Walk_Back_01: {params: {char: rig}, optional: {from: object}}
  Run_Fwd_01: {params: {char: rig}, optional: {mark: object}}
  Sneak_Fwd_01: {params: {char: rig}, optional: {mark: object}}
  Room_Enter_01: {params: {char: rig}, optional: {room: set}}
  Room_Exit_01: {params: {char: rig}, optional: {room: set}}
  Follow_Tail_01: {params: {char: rig}, optional: {other: rig}}
  Climb_01: {params: {char: rig}, optional: {mark: object, dir: [up, down]}}
  Vehicle_Ride_Loop: {params: {char: rig}, optional: {vehicle: object, mark: set}}
  Walk_Stop_01: {params: {char: rig}}
  Turn_01: {params: {char: rig}, optional: {mark: object}}
  A_Sit_Down: {params: {char: rig}, optional: {seat: object}}
  A_Stand_Up: {params: {char: rig}}
  A_Kneel_Bend: {params: {char: rig}}
  A_Lean_01: {params: {char: rig}, optional: {mark: object}}
  A_Lie_Down: {params: {char: rig}, optional: {mark: object}}
  A_Fall_01: {params: {char: rig}}
  Talk_Say_01: {params: {char: rig}, optional: {other: rig}}
  Talk_Ask_01: {params: {char: rig}, optional: {other: rig}}
  Talk_Answer_01: {params: {char: rig}, optional: {other: rig}}
  Talk_Whisper_01: {params: {char: rig}, optional: {other: rig}}
  Talk_Shout_01: {params: {char: rig}, optional: {other: rig}}
  Talk_Command_01: {params: {char: rig}, optional: {other: rig}}
  Talk_Phone_Loop: {params: {char: rig}, optional: {other: rig}}
  Look_At_01: {params: {char: rig}, optional: {mark: object}}
  Look_Glance_01: {params: {char: rig}, optional: {mark: object}}
  Look_Stare_Loop: {params: {char: rig}, optional: {mark: object}}
  Look_Inspect_01: {params: {char: rig}, optional: {mark: object}}
  Search_Loop: {params: {char: rig}, optional: {mark: object}}
  Listen_Loop: {params: {char: rig}, optional: {mark: object}}
  Paper_Read_Loop: {params: {char: rig}, optional: {paper: prop}}
  Paper_Write_Loop: {params: {char: rig}, optional: {paper: prop}}
  Prop_Pickup_01: {params: {char: rig}, optional: {prop: prop, from: object}}
  Prop_Putdown_01: {params: {char: rig}, optional: {prop: prop, mark: object}}
  Prop_Give_01: {params: {char: rig}, optional: {prop: prop, other: rig}}
  Prop_Show_01: {params: {char: rig}, optional: {prop: prop, other: rig}}
  Prop_Throw_01: {params: {char: rig}, optional: {prop: prop, mark: object}}
  Door_Open_01: {params: {char: rig}, optional: {door: prop}}
  Door_Close_01: {params: {char: rig}, optional: {door: prop}}
  Door_Knock_01: {params: {char: rig}, optional: {door: prop}}
  Drink_01: {params: {char: rig}, optional: {prop: prop}}
  Eat_01: {params: {char: rig}, optional: {prop: object}}
  Smoke_Loop: {params: {char: rig}, optional: {prop: prop}}
  Gest_Nod_01: {params: {char: rig}, optional: {other: rig}}
  Gest_HeadShake_01: {params: {char: rig}}
  Gest_Shrug_01: {params: {char: rig}}
  Gest_Point_Wave: {params: {char: rig}, optional: {mark: object}}
  Gest_Handshake_01: {params: {char: rig}, optional: {other: rig}}
  Gest_Touch_01: {params: {char: rig}, optional: {mark: object}}
  Hug_Kiss_01: {params: {char: rig}, optional: {other: rig}}
  Face_Mood: {params: {char: rig}, optional: {mood: [smile, frown, fear, shock, sad]}}
  Face_Laugh_01: {params: {char: rig}}
  Face_Cry_01: {params: {char: rig}}
  Face_Sigh_01: {params: {char: rig}}
  Fight_Strike_01: {params: {char: rig}, optional: {mark: object, weapon: prop}}
  Fight_Grab_01: {params: {char: rig}, optional: {other: rig}}
  Gun_Fire_01: {params: {char: rig}, optional: {mark: object, weapon: prop}}
  SFX_Noise_01: {optional: {source: object}}
  FX_Door_Swing: {optional: {door: prop}}
  FX_Rain_Storm: {optional: {where: set}}
  FX_Explosion_01: {optional: {source: object}}
