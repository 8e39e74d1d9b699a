types: {biped: rig, quadruped: rig, handheld: mesh, hinged: mesh, furniture: mesh}
actions:
  Walk_Fwd_01: {params: {rig: rig}, optional: {to: object, steps: number}}
  Stroll_Casual_01: {params: {rig: rig}, optional: {to: object}}
  March_Fwd_02: {params: {rig: rig}, optional: {to: object}}
  Run_Fwd_01: {params: {rig: rig}, optional: {to: object}}
  Turn_InPlace_01: {params: {rig: rig}, optional: {toward: object}}
  A_Sit_Idle: {optional: {seat: object}, params: {rig: rig}}
  A_StandUp: {params: {rig: rig}}
  A_Wait_Loop: {params: {rig: rig}, optional: {seconds: number}}
  Talk_Say_01: {params: {rig: rig}, optional: {to: rig}}
  Talk_Ask_01: {params: {rig: rig}, optional: {to: rig}}
  Talk_Answer_01: {optional: {to: rig}, params: {rig: rig}}
  Talk_Whisper_01: {params: {rig: rig}, optional: {to: rig}}
  Talk_Shout_01: {params: {rig: rig}, optional: {to: rig}}
  Head_LookAt_01: {params: {focus: object, rig: rig}}
  Prop_PickUp_R: {params: {prop: mesh, rig: rig}, optional: {count: number}}
  Prop_PutDown_R: {params: {prop: mesh, rig: rig}, optional: {'on': object}}
  Prop_Give_01: {params: {prop: mesh, from: rig, to: rig}}
  Door_Open_01: {params: {door: mesh, rig: rig}}
  Fight_Hit_03: {params: {victim: object, rig: rig}, optional: {times: number}}
  React_Fall_Bwd: {params: {rig: rig}}
