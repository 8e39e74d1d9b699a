types: {}
actions:
  Steps_Walk_01: {params: {src: performer}, optional: {to: object, steps: number}}
  Steps_Stroll_01: {params: {src: performer}, optional: {to: object}}
  Steps_March_01: {params: {src: performer}, optional: {to: object}}
  Steps_Run_01: {params: {src: performer}, optional: {to: object}}
  Steps_Sneak_01: {params: {src: performer}, optional: {to: object}}
  Steps_Stagger_01: {params: {src: performer}, optional: {to: object}}
  Steps_Climb_01: {params: {src: performer}, optional: {'on': object}}
  Steps_Enter_01: {params: {src: performer}, optional: {room: room}}
  Steps_Leave_01: {params: {src: performer}, optional: {room: room}}
  Steps_Halt_01: {params: {src: performer}, optional: {seconds: number}}
  Body_Jump_01: {params: {src: performer}, optional: {to: object}}
  Body_Fall_01: {params: {src: performer}}
  Body_Sit_01: {params: {src: performer}, optional: {'on': object}}
  Body_Rise_01: {params: {src: performer}}
  Body_Lie_Down_01: {params: {src: performer}, optional: {'on': object}}
  Body_Kneel_01: {params: {src: performer}}
  Body_Turn_01: {params: {src: performer}, optional: {to: object}}
  Body_Hug_01: {params: {src: performer, other: performer}}
  Body_Kiss_01: {params: {src: performer, other: performer}}
  Hand_Pat_01: {params: {target: object, src: performer}}
  Hand_Clap_01: {params: {src: performer}, optional: {count: number}}
  Vox_Say_01: {params: {talker: performer}, optional: {hearer: performer}}
  Vox_Ask_01: {params: {talker: performer}, optional: {hearer: performer}}
  Vox_Answer_01: {params: {talker: performer}, optional: {hearer: performer}}
  Vox_Shout_01: {params: {talker: performer}, optional: {hearer: performer}}
  Vox_Whisper_01: {params: {talker: performer}, optional: {hearer: performer}}
  Vox_Mutter_01: {params: {talker: performer}, optional: {hearer: performer}}
  Vox_Scream_01: {params: {src: performer}}
  Vox_Sing_01: {params: {src: performer}}
  Vox_Laugh_01: {params: {src: performer}}
  Vox_Chuckle_01: {params: {src: performer}}
  Vox_Sob_01: {params: {src: performer}}
  Vox_Sigh_01: {params: {src: performer}}
  Vox_Gasp_01: {params: {src: performer}}
  Vox_Groan_01: {params: {src: performer}}
  Animal_Call_01: {params: {src: performer}, optional: {count: number}}
  Wings_Flap_01: {params: {src: performer}, optional: {to: object}}
  Water_Splash_01: {params: {src: object}}
  Ride_Drive_01: {params: {src: performer}, optional: {mount: object, to: object}}
  Door_Open_01: {params: {door: article, src: performer}}
  Door_Close_01: {params: {door: article, src: performer}}
  Door_Knock_01: {params: {src: performer}, optional: {door: article, count: number}}
  Prop_Pickup_01: {params: {prop: article, src: performer}, optional: {from: object}}
  Prop_Putdown_01: {params: {prop: article, src: performer}, optional: {'on': object}}
  Prop_Handover_01: {params: {prop: article, giver: performer, taker: performer}}
  Prop_Throw_01: {params: {prop: article, src: performer}, optional: {at: object}}
  Prop_Break_01: {params: {prop: article, src: performer}}
  Prop_Handle_01: {params: {prop: article, src: performer}}
  Prop_Rummage_01: {params: {src: performer}, optional: {in: object}}
  Paper_Write_01: {params: {src: performer}, optional: {paper: article}}
  Cloth_Dress_01: {params: {src: performer}, optional: {garment: article}}
  Mouth_Eat_01: {params: {src: performer}, optional: {food: object}}
  Mouth_Drink_01: {params: {src: performer}, optional: {drink: article}}
  Fight_Hit_01: {params: {victim: object, src: performer}, optional: {weapon: article, count: number}}
  Fight_Scuffle_01: {params: {victim: performer, src: performer}}
  Gun_Shot_01: {params: {src: performer}, optional: {at: object, gun: article, count: number}}
