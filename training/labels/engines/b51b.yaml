types: {human: character, creature: character, furniture: stuff, handprop: stuff, portal: stuff}
actions:
  Dlg_Say_01: {params: {speaker: character}, optional: {listener: character, mood: [calm, angry, sad, happy, afraid]}}
  Dlg_Ask_01: {params: {speaker: character}, optional: {listener: character}}
  Dlg_Answer_01: {params: {speaker: character}, optional: {listener: character}}
  Dlg_Whisper_01: {params: {speaker: character}, optional: {listener: character}}
  Dlg_Shout_01: {params: {speaker: character}, optional: {listener: character}}
  Dlg_Plead_02: {params: {speaker: character}, optional: {listener: character}}
  Dlg_Order_02: {params: {speaker: character}, optional: {listener: character}}
  Dlg_Pause_Beat: {params: {npc: character}, optional: {seconds: number}}
  Walk_Fwd_01: {params: {npc: character}, optional: {dest: object, speed: [slow, fast]}}
  Walk_Stroll_02: {params: {npc: character}, optional: {dest: object}}
  Run_Fwd_01: {params: {npc: character}, optional: {dest: object}}
  Stage_Enter: {params: {npc: character}, optional: {room: stage}}
  Stage_Exit: {params: {npc: character}, optional: {room: stage}}
  A_Sit_Down: {params: {npc: character}, optional: {seat: object}}
  A_Stand_Up: {params: {npc: character}}
  A_Turn_InPlace: {params: {npc: character}, optional: {toward: object}}
  Head_LookAt: {params: {npc: character}, optional: {target: object}}
  Head_Nod_01: {params: {npc: character}, optional: {count: number}}
  Head_Shake_01: {params: {npc: character}}
  Face_Smile_01: {params: {npc: character}}
  Vox_Laugh_01: {params: {npc: character}}
  Vox_Cry_Loop: {params: {npc: character}}
  Vox_Sigh_01: {params: {npc: character}}
  Pair_Touch: {params: {npc: character}, optional: {partner: character, part: [hand, arm, shoulder, face, head]}}
  Pair_Hug_Kiss: {params: {npc: character}, optional: {partner: character}}
  Pair_Strike: {params: {npc: character}, optional: {victim: character}}
  Prop_Take_R: {params: {npc: character}, optional: {prop: stuff, count: number}}
  Prop_Give_R: {params: {npc: character}, optional: {prop: stuff, to: character}}
  Door_OpenClose: {params: {npc: character}, optional: {door: portal}}
