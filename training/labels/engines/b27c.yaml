types: {biped: rig, quadruped: rig, creature: rig, handheld: prop, weapon: handheld, seat: prop, door: prop, mount: prop}
actions:
  Walk_Fwd_01: {description: walk, params: {rig: rig}, optional: {goal: object, speed: [slow, normal, fast]}}
  Run_Fwd_01: {params: {rig: rig}, optional: {goal: object}}
  Step_Back_01: {description: back away or recoil, params: {rig: rig}, optional: {from: object}}
  Loco_Generic: {description: 'any other travel: ride, fly, swim, crawl', params: {rig: rig}, optional: {goal: object}}
  Loco_Stop_01: {params: {rig: rig}}
  Turn_InPlace_01: {params: {rig: rig}, optional: {toward: object, direction: [left, right, around, away]}}
  Jump_01: {params: {rig: rig}, optional: {onto: object}}
  Climb_01: {optional: {surface: object}, params: {rig: rig}}
  Fall_Down_01: {description: fall or collapse, params: {rig: rig}}
  A_Sit_Down: {optional: {seat: object}, params: {rig: rig}}
  A_Stand_Up: {params: {rig: rig}}
  A_Lie_Down: {params: {rig: rig}, optional: {'on': object}}
  A_Kneel_Crouch: {description: 'kneel, crouch or stoop', params: {rig: rig}}
  A_Lean_01: {params: {rig: rig}, optional: {against: object}}
  A_Idle_Wait: {description: stand waiting, params: {rig: rig}}
  Talk_Neutral_01: {description: any speech, params: {rig: rig}, optional: {partner: rig}}
  Talk_Shout_01: {params: {rig: rig}, optional: {partner: rig}}
  Head_LookAt_01: {description: look at or watch something, params: {target: object, rig: rig}}
  Head_LookAround_01: {description: look about or search, params: {rig: rig}}
  Head_Nod_01: {params: {rig: rig}}
  Head_Shake_01: {params: {rig: rig}}
  Gest_Point_01: {params: {rig: rig}, optional: {target: object}}
  Gest_Wave_01: {params: {rig: rig}, optional: {target: object}}
  Gest_Generic: {description: any other small body movement, params: {rig: rig}, optional: {part: [head, arm, hand, leg, torso]}}
  Face_Emote_01: {description: a facial expression, params: {rig: rig, mood: [happy, sad, angry, afraid, surprised]}}
  Emo_Laugh_01: {params: {rig: rig}}
  Emo_Cry_01: {params: {rig: rig}}
  Prop_PickUp_01: {description: 'take, lift or draw', params: {prop: prop, rig: rig}}
  Prop_PutDown_01: {params: {prop: prop, rig: rig}, optional: {onto: object}}
  Prop_Throw_01: {params: {prop: prop, rig: rig}, optional: {target: object}}
  Prop_Carry_01: {description: walk with a load, params: {load: object, rig: rig}}
  Prop_Generic: {description: any other handling of a prop, params: {prop: prop, rig: rig}}
  Pair_Give_01: {description: pass a prop to another, params: {giver: rig, prop: prop, receiver: rig}}
  Pair_Hug_01: {description: hug or kiss, params: {rig: rig, partner: rig}}
  Pair_Touch_01: {description: 'pat, hold or grab another', params: {rig: rig, partner: rig}}
  Push_Pull_01: {description: 'push, pull or drag', params: {target: object, rig: rig}}
  Door_Open_01: {description: 'open a door, window or lid', params: {door: prop, rig: rig}}
  Door_Close_01: {params: {door: prop, rig: rig}}
  Eat_Drink_01: {params: {rig: rig}, optional: {prop: prop}}
  Fight_Melee_01: {description: any close attack, params: {attacker: rig}, optional: {victim: object, weapon: prop}}
  Fight_Shoot_01: {params: {attacker: rig}, optional: {victim: object, weapon: prop}}
  Death_01: {params: {rig: rig}}
  Dance_Loop_01: {description: dance, params: {rig: rig}}
  Work_Generic: {description: any chore or manual labour, params: {rig: rig}, optional: {'on': object}}
