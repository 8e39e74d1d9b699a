types: {}
actions:
  Walk_Across_01: {params: {puppet: puppet}, optional: {to: object}}
  Run_Across_01: {params: {puppet: puppet}, optional: {to: object}}
  Fly_Across_01: {params: {puppet: puppet}, optional: {to: object}}
  Enter_Wing_01: {params: {puppet: puppet}, optional: {scene: scenery}}
  Exit_Wing_01: {params: {puppet: puppet}, optional: {scene: scenery}}
  Chase_01: {params: {quarry: puppet, puppet: puppet}}
  Hop_01: {params: {puppet: puppet}, optional: {onto: object}}
  Turn_01: {params: {puppet: puppet}, optional: {toward: object}}
  A_Sit_01: {optional: {seat: object}, params: {puppet: puppet}}
  A_Rise_01: {params: {puppet: puppet}}
  A_Lie_Sleep: {params: {puppet: puppet}, optional: {'on': object}}
  A_Topple_01: {params: {puppet: puppet}}
  A_Bow_Bend: {params: {puppet: puppet}}
  A_Hide_01: {params: {puppet: puppet}, optional: {behind: object}}
  Dance_01: {params: {puppet: puppet}}
  Mouth_Talk_01: {params: {speaker: puppet}, optional: {listener: puppet}}
  Mouth_Shout_01: {params: {speaker: puppet}, optional: {listener: puppet}}
  Mouth_Sing_01: {params: {speaker: puppet}}
  Mouth_Eat_01: {params: {puppet: puppet}, optional: {food: prop}}
  Head_Look_01: {optional: {target: object}, params: {puppet: puppet}}
  Head_Nod_01: {params: {puppet: puppet}}
  Head_Shake_01: {params: {puppet: puppet}}
  Arm_Wave_01: {params: {puppet: puppet}, optional: {at: object}}
  Arm_Point_01: {params: {puppet: puppet}, optional: {at: object}}
  Arm_Clap_01: {params: {puppet: puppet}}
  Face_Smile_01: {params: {puppet: puppet}}
  Face_Frown_01: {params: {puppet: puppet}}
  Emo_Laugh_01: {params: {puppet: puppet}}
  Emo_Sob_01: {params: {puppet: puppet}}
  Emo_Tremble_01: {params: {puppet: puppet}}
  Prop_Take_01: {params: {prop: prop, puppet: puppet}}
  Prop_Set_01: {params: {prop: prop, puppet: puppet}, optional: {'on': object}}
  Prop_Give_01: {params: {prop: prop, giver: puppet, receiver: puppet}}
  Prop_Toss_01: {params: {prop: prop, puppet: puppet}, optional: {at: object}}
  Prop_Open_01: {params: {prop: prop, puppet: puppet}}
  Duo_Whack_01: {params: {victim: object, puppet: puppet}, optional: {stick: prop}}
  Duo_Hug_01: {params: {puppet: puppet, partner: puppet}}
  Duo_Hold_01: {params: {puppet: puppet, partner: puppet}}
  FX_Backdrop_Change: {params: {scene: scenery}}
  FX_Sound_01: {optional: {source: object}}
  FX_Weather_01: {optional: {scene: scenery}}
  FX_Door_Swing: {params: {door: prop}}
