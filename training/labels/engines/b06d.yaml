types: {}
actions:
  Walk_Fwd_01: {params: {src: fighter}, optional: {dest: object}}
  Walk_Stroll_01: {params: {src: fighter}, optional: {dest: object}}
  Walk_March_01: {params: {src: fighter}, optional: {dest: object}}
  Walk_Sneak_01: {params: {src: fighter}, optional: {dest: object}}
  Walk_Back_01: {params: {src: fighter}, optional: {from: object}}
  Walk_Enter_01: {params: {src: fighter}, optional: {dest: object}}
  Walk_Exit_01: {params: {src: fighter}, optional: {from: object}}
  Run_Fwd_01: {params: {src: fighter}, optional: {dest: object}}
  Run_Flee_01: {params: {src: fighter}, optional: {from: object}}
  Run_Chase_01: {params: {src: fighter}, optional: {tgt: fighter}}
  Jump_Fwd_01: {params: {src: fighter}, optional: {dest: object}}
  Climb_Loop: {params: {src: fighter}, optional: {'on': object}}
  Ride_Loop: {params: {src: fighter}, optional: {mount: object, dest: object}}
  Turn_InPlace: {params: {src: fighter}, optional: {tgt: object}}
  Loco_Stop: {params: {src: fighter}}
  Dodge_Duck_01: {params: {src: fighter}}
  A_Sit_Down: {params: {src: fighter}, optional: {'on': object}}
  A_Stand_Up: {params: {src: fighter}}
  A_Crouch_Kneel: {params: {src: fighter}}
  A_Lie_Down: {params: {src: fighter}, optional: {'on': object}}
  A_Look_At: {params: {src: fighter}, optional: {tgt: object}}
  Talk_Say_01: {params: {src: fighter}, optional: {tgt: fighter, topic: text}}
  Talk_Ask_01: {params: {src: fighter}, optional: {tgt: fighter, topic: text}}
  Talk_Answer_01: {params: {src: fighter}, optional: {tgt: fighter}}
  Talk_Shout_01: {params: {src: fighter}, optional: {tgt: fighter}}
  Talk_Whisper_01: {params: {src: fighter}, optional: {tgt: fighter}}
  Talk_Taunt_01: {params: {src: fighter}, optional: {tgt: fighter}}
  Emote_Laugh: {params: {src: fighter}}
  Emote_Smile: {params: {src: fighter}}
  Emote_Cry: {params: {src: fighter}}
  Emote_Nod: {params: {src: fighter}}
  Emote_HeadShake: {params: {src: fighter}}
  Emote_Point: {params: {src: fighter}, optional: {tgt: object}}
  Emote_Wave: {params: {src: fighter}, optional: {tgt: fighter}}
  Emote_Bow: {params: {src: fighter}, optional: {tgt: fighter}}
  Pair_Hug: {params: {src: fighter}, optional: {tgt: fighter}}
  Item_PickUp: {params: {src: fighter}, optional: {item: pickup, from: object}}
  Item_PutDown: {params: {src: fighter}, optional: {item: pickup, 'on': object}}
  Item_Give: {params: {src: fighter}, optional: {item: pickup, tgt: fighter}}
  Item_Throw: {params: {src: fighter}, optional: {item: pickup, tgt: object}}
  Item_Use: {params: {src: fighter}, optional: {item: pickup}}
  Item_EatDrink: {params: {src: fighter}, optional: {item: pickup}}
  Door_Open: {params: {src: fighter}, optional: {door: pickup}}
  Door_Close: {params: {src: fighter}, optional: {door: pickup}}
  Wpn_Draw: {params: {src: fighter}, optional: {wpn: pickup}}
  Atk_Punch_01: {params: {src: fighter}, optional: {tgt: object}}
  Atk_Kick_01: {params: {src: fighter}, optional: {tgt: object}}
  Atk_Weapon_01: {params: {src: fighter}, optional: {tgt: object, wpn: pickup}}
  Atk_Shoot_01: {params: {src: fighter}, optional: {tgt: object, wpn: pickup}}
  Atk_Grab_01: {params: {src: fighter}, optional: {tgt: fighter}}
  Atk_Shove_01: {params: {src: fighter}, optional: {tgt: object}}
  Def_Block_01: {params: {src: fighter}}
  Hit_Stagger: {params: {src: fighter}}
  Hit_FallDown: {params: {src: fighter}}
  Hit_Death: {params: {src: fighter}}
  SFX_Play: {optional: {sound: text, at: object}}
  VFX_Explosion: {optional: {at: object}}
  Env_Weather: {optional: {kind: text}}
  Env_DoorSwing: {optional: {door: pickup}}
