types: {human: actor, animal: actor, creature: actor, weapon: prop, door: prop, seat: prop, vehicle: prop, paper: prop}
actions:
  Walk_Fwd_01: {description: walk or go somewhere, params: {actor: actor}, optional: {mark: object, steps: number}}
  Run_Fwd_01: {description: run or hurry, params: {actor: actor}, optional: {mark: object}}
  Walk_Back_01: {description: step back or retreat, params: {actor: actor}, optional: {from: object}}
  Sneak_Fwd_01: {description: creep or crawl, params: {actor: actor}, optional: {mark: object}}
  Walk_Follow_01: {description: follow or chase, params: {leader: actor, actor: actor}}
  Ride_Loop_01: {description: 'ride, drive or sail', params: {actor: actor}, optional: {mount: object, mark: object}}
  Fly_Swim_Loop: {description: fly or swim, params: {actor: actor}, optional: {mark: object}}
  Climb_01: {description: climb up or down, optional: {surface: object}, params: {actor: actor}}
  Jump_01: {description: jump, params: {actor: actor}, optional: {onto: object}}
  Enter_Shot_01: {description: 'come in, arrive or appear', params: {actor: actor}, optional: {location: location}}
  Exit_Shot_01: {description: leave or vanish, params: {actor: actor}, optional: {location: location}}
  Stop_01: {description: come to a halt, params: {actor: actor}}
  Turn_01: {description: turn the body or head, params: {actor: actor}, optional: {toward: object}}
  A_Idle_Wait: {description: wait or pause, params: {actor: actor}, optional: {seconds: number}}
  A_Sit_Down: {description: sit down or up, optional: {seat: object}, params: {actor: actor}}
  A_Stand_Up: {description: get up, params: {actor: actor}}
  A_Lie_Down: {description: lie down or go to sleep, params: {actor: actor}, optional: {'on': object}}
  A_Kneel_01: {description: 'kneel, crouch or stoop', params: {actor: actor}}
  A_Lean_01: {description: lean, params: {actor: actor}, optional: {toward: object}}
  A_Fall_01: {description: fall or faint, params: {actor: actor}}
  A_Hide_01: {description: hide, params: {actor: actor}, optional: {behind: object}}
  Dlg_Say_01: {description: an ordinary line, params: {speaker: actor}, optional: {listener: actor}}
  Dlg_Ask_01: {description: a question, params: {speaker: actor}, optional: {listener: actor}}
  Dlg_Shout_01: {description: a shout or scream, params: {speaker: actor}, optional: {listener: actor}}
  Dlg_Whisper_01: {description: a whisper or mutter, params: {speaker: actor}, optional: {listener: actor}}
  Dlg_Sing_01: {description: sing or hum, params: {speaker: actor}}
  Vox_Noise_01: {description: 'a groan, growl or animal call', params: {actor: actor}}
  Look_At_01: {description: 'look at, watch or notice', params: {target: object, actor: actor}}
  Look_Around_01: {description: 'look about, up or away; search', params: {actor: actor}}
  Listen_01: {description: listen, params: {actor: actor}, optional: {source: object}}
  Think_01: {description: think or ponder, params: {actor: actor}}
  Gest_Nod_01: {description: nod, params: {actor: actor}, optional: {times: number}}
  Gest_HeadShake_01: {description: shake the head, params: {actor: actor}}
  Gest_Shrug_01: {description: shrug, params: {actor: actor}}
  Gest_Point_01: {description: point, params: {actor: actor}, optional: {target: object}}
  Gest_Wave_01: {description: 'wave, beckon or raise a hand', params: {actor: actor}, optional: {target: object}}
  Gest_Bow_01: {description: bow or salute, params: {actor: actor}, optional: {to: actor}}
  Gest_SelfTouch_01: {description: 'rub, scratch or cover one''s own face or body', params: {actor: actor}}
  Face_Smile_01: {description: smile, params: {actor: actor}, optional: {at: actor}}
  Face_Frown_01: {description: frown or scowl, params: {actor: actor}}
  Face_Shock_01: {description: 'start, gasp or go pale', params: {actor: actor}}
  Emo_Laugh_01: {description: laugh, params: {actor: actor}}
  Emo_Cry_01: {description: weep, params: {actor: actor}}
  Emo_Sigh_01: {description: sigh, params: {actor: actor}}
  Emo_Shiver_01: {description: tremble, params: {actor: actor}}
  Prop_Take_01: {description: 'pick up, take or draw', params: {prop: prop, actor: actor}, optional: {from: object, count: number}}
  Prop_Place_01: {description: 'put down, put away or drop', params: {prop: prop, actor: actor}, optional: {'on': object}}
  Prop_Give_01: {description: hand over, params: {prop: prop, giver: actor}, optional: {receiver: actor, count: number}}
  Prop_Throw_01: {description: throw, params: {prop: prop, actor: actor}, optional: {target: object}}
  Prop_Carry_01: {description: carry, params: {load: object, actor: actor}, optional: {mark: object}}
  Prop_Open_01: {description: open, params: {prop: prop, actor: actor}}
  Prop_Close_01: {description: close or lock, params: {prop: prop, actor: actor}}
  Prop_Use_01: {description: operate or work with, params: {prop: prop, actor: actor}}
  Prop_Wear_01: {description: put on or take off, params: {prop: prop, actor: actor}}
  Prop_Read_01: {description: read, params: {actor: actor}, optional: {prop: prop}}
  Prop_Write_01: {description: write or draw, params: {actor: actor}, optional: {prop: prop}}
  Prop_Eat_01: {description: eat, params: {actor: actor}, optional: {prop: prop}}
  Prop_Drink_01: {description: drink, params: {actor: actor}, optional: {prop: prop}}
  Knock_01: {description: knock or tap, params: {actor: actor}, optional: {'on': prop, times: number}}
  Push_Pull_01: {description: 'push, pull or drag', params: {target: object, actor: actor}}
  Duo_Hug_01: {description: hug or kiss, params: {actor: actor, partner: actor}}
  Duo_Touch_01: {description: 'pat, stroke or shake hands', params: {actor: actor, partner: actor}}
  Duo_Grab_01: {description: seize or hold, params: {victim: actor, actor: actor}}
  Cmb_Melee_01: {description: strike at close range, optional: {victim: object, weapon: prop}, params: {attacker: actor}}
  Cmb_Aim_01: {description: aim a weapon, params: {attacker: actor}, optional: {target: object, weapon: prop}}
  Cmb_Shoot_01: {description: fire, params: {attacker: actor}, optional: {target: object, weapon: prop, shots: number}}
  Cmb_Death_01: {description: die, params: {actor: actor}}
