types: {}
actions:
  Walk_Fwd_01: {params: {rig: rig}, optional: {goal: object, speed: [slow, normal, fast]}}
  Walk_Back_01: {params: {rig: rig}}
  Walk_Away_01: {params: {rig: rig}, optional: {from: object}}
  Run_Fwd_01: {params: {rig: rig}, optional: {goal: object}}
  Crawl_Fwd_01: {params: {rig: rig}, optional: {goal: object}}
  Jump_01: {params: {rig: rig}, optional: {goal: object}}
  Climb_Loop: {params: {rig: rig}, optional: {surface: object, direction: [up, down]}}
  Ride_Loop: {params: {rig: rig}, optional: {mount: object, goal: object}}
  Turn_InPlace: {params: {rig: rig}, optional: {goal: object}}
  Stop_To_Idle: {params: {rig: rig}}
  A_Sit_Down: {params: {rig: rig}, optional: {seat: object}}
  A_Stand_Up: {params: {rig: rig}}
  A_Crouch_Kneel: {params: {rig: rig}}
  A_Lie_Down: {params: {rig: rig}, optional: {surface: object}}
  A_Lean_01: {params: {rig: rig}, optional: {surface: object}}
  A_Sleep_Idle: {params: {rig: rig}}
  Fall_Down_01: {params: {rig: rig}}
  Death_01: {params: {rig: rig}}
  Talk_01: {params: {rig: rig}, optional: {partner: rig, mood: [angry, happy, sad, afraid]}}
  Talk_Whisper: {params: {rig: rig}, optional: {partner: rig}}
  Talk_Shout: {params: {rig: rig}, optional: {partner: rig}}
  Look_At: {params: {focus: object, rig: rig}}
  Look_Around: {params: {rig: rig}}
  Head_Nod: {params: {rig: rig}}
  Head_Shake: {params: {rig: rig}}
  Gest_Shrug: {params: {rig: rig}}
  Gest_Wave: {params: {rig: rig}, optional: {partner: rig}}
  Gest_Point: {optional: {focus: object}, params: {rig: rig}}
  Gest_Bow: {params: {rig: rig}, optional: {partner: rig}}
  Gest_Raise: {params: {rig: rig, part: [hand, arm, head, leg]}}
  Face_Smile: {params: {rig: rig}}
  Face_Laugh: {params: {rig: rig}}
  Face_Frown: {params: {rig: rig}}
  Face_Cry: {params: {rig: rig}}
  Face_Sigh: {params: {rig: rig}}
  React_Startle: {params: {rig: rig}}
  React_Shiver: {params: {rig: rig}}
  Hand_PickUp: {params: {prop: prop, rig: rig}, optional: {source: object}}
  Hand_PutDown: {params: {prop: prop, rig: rig}, optional: {surface: object}}
  Hand_Give: {params: {prop: prop, rig: rig}, optional: {partner: rig}}
  Hand_Throw: {params: {prop: prop, rig: rig}, optional: {goal: object}}
  Hand_Touch_Grab: {params: {focus: object, rig: rig}}
  Carry_Loop: {params: {load: object, rig: rig}, optional: {goal: object}}
  Door_Open: {params: {prop: prop, rig: rig}}
  Door_Close: {params: {prop: prop, rig: rig}}
  Eat_Drink_01: {params: {rig: rig}, optional: {prop: prop}}
  Atk_Melee_01: {params: {rig: rig}, optional: {victim: object, weapon: prop}}
  Atk_Shoot_01: {params: {rig: rig}, optional: {victim: object, weapon: prop}}
