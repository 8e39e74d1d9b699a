types: {}
actions:
  Walk_Fwd_01: {params: {actor: character}, optional: {dest: object}}
  Walk_Stroll_01: {params: {actor: character}, optional: {dest: object}}
  Walk_March_01: {params: {actor: character}, optional: {dest: object}}
  Run_Fwd_01: {params: {actor: character}, optional: {dest: object}}
  Walk_Enter: {params: {actor: character}, optional: {into: location}}
  Walk_Exit: {params: {actor: character}, optional: {from: location}}
  Turn_To_01: {params: {actor: character}, optional: {target: object}}
  A_Sit_Down: {params: {actor: character}, optional: {seat: prop}}
  A_Stand_Up: {params: {actor: character}}
  A_Lie_Down: {params: {actor: character}, optional: {'on': object}}
  Dlg_Say_01: {params: {speaker: character}, optional: {listener: character}}
  Dlg_Whisper_01: {params: {speaker: character}, optional: {listener: character}}
  Dlg_Shout_01: {params: {speaker: character}, optional: {listener: character}}
  Dlg_Ask_01: {params: {speaker: character}, optional: {listener: character}}
  Dlg_Answer_01: {params: {speaker: character}, optional: {listener: character}}
  Dlg_Order_01: {params: {speaker: character}, optional: {listener: character}}
  Dlg_Plead_01: {params: {speaker: character}, optional: {listener: character}}
  Dlg_Listen_Idle: {params: {listener: character}, optional: {speaker: object}}
  Look_At_01: {params: {actor: character}, optional: {target: object}}
  Look_Glance_01: {params: {actor: character}, optional: {target: object}}
  Look_Stare_01: {params: {actor: character}, optional: {target: object}}
  Face_Smile: {params: {actor: character}, optional: {at: character}}
  Face_Laugh: {params: {actor: character}}
  Face_Frown: {params: {actor: character}, optional: {at: character}}
  Face_Cry: {params: {actor: character}}
  Face_Shock: {params: {actor: character}}
  Gest_Nod: {params: {actor: character}, optional: {to: character}}
  Gest_HeadShake: {params: {actor: character}}
  Gest_Shrug: {params: {actor: character}}
  Gest_Sigh: {params: {actor: character}}
  Gest_Point: {params: {actor: character}, optional: {target: object}}
  Gest_Wave: {params: {actor: character}, optional: {to: character}}
  Prop_PickUp: {params: {actor: character, prop: prop}, optional: {from: object}}
  Prop_PutDown: {params: {actor: character, prop: prop}, optional: {'on': object}}
  Prop_Give: {params: {giver: character}, optional: {gift: prop, recipient: character}}
  Prop_Drink_01: {params: {actor: character}, optional: {prop: prop}}
  Door_Open_01: {params: {actor: character}, optional: {door: prop}}
  Pair_Embrace: {params: {actor: character}, optional: {partner: character}}
  Pair_Strike: {params: {actor: character}, optional: {target: character}}
  Env_Door_Swing: {optional: {door: prop}}
  Env_Sound_OneShot: {optional: {source: object}}
  Env_Weather_Start: {optional: {where: location}}
