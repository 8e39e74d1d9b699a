types: {}
actions:
  Foot_Walk_01: {params: {src: performer}, optional: {toward: object, steps: number}}
  Foot_Run_01: {params: {src: performer}, optional: {toward: object}}
  Foot_Stairs_Climb: {optional: {surface: object}, params: {src: performer}}
  Foot_Jump_Land: {params: {src: performer}}
  Body_Fall_Thud: {params: {src: performer}}
  Body_Sit_Creak: {optional: {seat: prop}, params: {src: performer}}
  Body_StandUp_Rustle: {params: {src: performer}}
  Body_Hug_Kiss: {params: {src: performer, partner: performer}}
  Vox_Talk_Loop: {params: {src: performer}, optional: {to: performer}}
  Vox_Whisper_01: {params: {src: performer}, optional: {to: performer}}
  Vox_Shout_01: {params: {src: performer}, optional: {to: performer}}
  Vox_Laugh_02: {params: {src: performer}}
  Vox_Sob_01: {params: {src: performer}}
  Vox_Sigh_Gasp: {params: {src: performer}}
  Vox_Sing_Hum: {params: {src: performer}}
  Vox_Animal_Call: {params: {src: performer}, optional: {count: number}}
  Door_Open_01: {params: {door: prop, src: performer}}
  Door_Close_01: {params: {door: prop, src: performer}}
  Door_Knock_Wood: {params: {src: performer}, optional: {door: prop, count: number}}
  Prop_PickUp_01: {params: {prop: prop, src: performer}}
  Prop_SetDown_01: {params: {prop: prop, src: performer}, optional: {surface: object}}
  Prop_HandOver_01: {params: {src: performer, prop: prop}, optional: {to: performer}}
  Prop_Throw_Whoosh: {optional: {prop: prop, at: object}, params: {src: performer}}
  Paper_Write_Rustle: {params: {src: performer}, optional: {prop: prop}}
  Mouth_Eat_Drink: {params: {src: performer}, optional: {prop: prop}}
  Fight_Hit_03: {params: {victim: object, src: performer}, optional: {count: number}}
  Gun_Shot_01: {params: {src: performer}, optional: {at: object, count: number}}
  Veh_Ride_Pass: {params: {src: performer}, optional: {vehicle: object, toward: object}}
  Amb_Rain_Wind: {optional: {seconds: number}}
  Amb_Thunder_01: {}
  Sfx_Bell_Ring: {optional: {count: number}}
  Sfx_Crash_Explosion: {optional: {prop: prop}}
  Sfx_Door_SelfCreak: {optional: {door: prop}}
