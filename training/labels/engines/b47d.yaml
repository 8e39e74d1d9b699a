types: {human: actor, beast: actor, weapon: prop, door: prop, seat: prop, vehicle: prop, food: prop}
actions:
  Loco_Walk_01: {description: go somewhere at an ordinary pace, params: {cast: actor}, optional: {mark: object}}
  Loco_Stroll_01: {description: wander or pace about, params: {cast: actor}, optional: {mark: object}}
  Loco_March_01: {description: stride firmly, params: {cast: actor}, optional: {mark: object}}
  Loco_Run_01: {description: run or hurry, params: {cast: actor}, optional: {mark: object}}
  Loco_Sneak_01: {description: creep or crawl, params: {cast: actor}, optional: {mark: object}}
  Loco_Enter_01: {description: come or go in, params: {cast: actor}, optional: {set: object}}
  Loco_Exit_01: {description: go out or away, params: {cast: actor}, optional: {set: object}}
  Loco_Flee_01: {description: run away, params: {cast: actor}, optional: {threat: object}}
  Loco_Follow_01: {description: follow or chase, params: {cast: actor}, optional: {lead: actor}}
  Loco_Climb_01: {description: climb, params: {cast: actor}, optional: {'on': object, direction: [up, down]}}
  Loco_Jump_01: {description: leap, params: {cast: actor}, optional: {mark: object}}
  Loco_Ride_01: {description: 'ride, drive, sail or fly', params: {cast: actor}, optional: {'on': object, mark: object}}
  Loco_Turn_01: {description: turn, params: {cast: actor}, optional: {mark: object}}
  Loco_Stop_01: {description: 'halt, pause or wait', params: {cast: actor}}
  Pose_Sit_01: {description: sit, params: {cast: actor}, optional: {'on': object}}
  Pose_Stand_01: {description: get up, params: {cast: actor}}
  Pose_Kneel_01: {description: kneel or crouch, params: {cast: actor}}
  Pose_Lie_01: {description: lie down or sleep, params: {cast: actor}, optional: {'on': object}}
  Pose_Lean_01: {description: lean or bend, params: {cast: actor}, optional: {'on': object}}
  Pose_Fall_01: {description: fall or stagger, params: {cast: actor}}
  Vox_Say_01: {description: speak, params: {speaker: actor}, optional: {listener: actor}}
  Vox_Whisper_01: {description: whisper or mutter, params: {speaker: actor}, optional: {listener: actor}}
  Vox_Shout_01: {description: 'shout, scream or roar', params: {speaker: actor}, optional: {listener: actor}}
  Vox_Ask_01: {description: ask, params: {speaker: actor}, optional: {listener: actor}}
  Vox_Answer_01: {description: reply, params: {speaker: actor}, optional: {listener: actor}}
  Vox_Sing_01: {description: sing or whistle, params: {speaker: actor}}
  Eye_Glance_01: {description: 'look briefly, see or notice', params: {cast: actor}, optional: {at: object}}
  Eye_Stare_01: {description: watch or gaze, params: {cast: actor}, optional: {at: object}}
  Eye_Inspect_01: {description: 'examine, read or search', params: {cast: actor}, optional: {at: object}}
  Eye_Blink_01: {description: 'blink, wink or shut the eyes', params: {cast: actor}}
  Ear_Listen_01: {description: listen, params: {cast: actor}, optional: {to: object}}
  Face_Smile_01: {description: smile, params: {cast: actor}}
  Face_Laugh_01: {description: laugh, params: {cast: actor}}
  Face_Frown_01: {description: frown or scowl, params: {cast: actor}}
  Face_Cry_01: {description: weep, params: {cast: actor}}
  Face_Sigh_01: {description: sigh or groan, params: {cast: actor}}
  Face_Mood_01: {description: show a feeling, params: {cast: actor, mood: [happy, sad, angry, afraid, surprised]}}
  Gest_Nod_01: {description: nod, params: {cast: actor}}
  Gest_No_01: {description: shake the head, params: {cast: actor}}
  Gest_Shrug_01: {description: shrug, params: {cast: actor}}
  Gest_Wave_01: {description: wave or beckon, params: {cast: actor}, optional: {at: actor}}
  Gest_Point_01: {description: point, params: {cast: actor}, optional: {at: object}}
  Gest_Bow_01: {description: bow or salute, params: {cast: actor}, optional: {at: actor}}
  Gest_Raise_01: {description: lift or hold out a body part, params: {cast: actor, part: [hand, arm, head, eyebrow]}}
  Gest_Shiver_01: {description: tremble or wince, params: {cast: actor}}
  Duo_Hug_01: {description: hug or kiss, params: {cast: actor}, optional: {partner: actor}}
  Duo_Handshake_01: {description: shake or take a hand, params: {cast: actor}, optional: {partner: actor}}
  Hand_Touch_01: {description: 'pat, stroke or rub', params: {cast: actor}, optional: {target: object}}
  Hand_Take_01: {description: pick up or take out, params: {cast: actor}, optional: {prop: prop, from: object}}
  Hand_Seize_01: {description: grab or pull, params: {cast: actor}, optional: {target: object}}
  Hand_Push_01: {description: push or press, params: {cast: actor}, optional: {target: object}}
  Hand_Put_01: {description: put down or drop, params: {cast: actor}, optional: {prop: prop, 'on': object}}
  Hand_Give_01: {description: hand over, params: {giver: actor}, optional: {prop: prop, taker: actor}}
  Hand_Throw_01: {description: throw, params: {cast: actor}, optional: {prop: prop, at: object}}
  Hand_Carry_01: {description: carry or drag, params: {cast: actor}, optional: {load: object, mark: object}}
  Use_Open_01: {description: open, params: {cast: actor}, optional: {prop: prop}}
  Use_Close_01: {description: close or lock, params: {cast: actor}, optional: {prop: prop}}
  Use_Write_01: {description: write or draw, params: {cast: actor}, optional: {prop: prop}}
  Use_Light_01: {description: light or smoke something, params: {cast: actor}, optional: {prop: prop}}
  Use_Eat_01: {description: eat, params: {cast: actor}, optional: {meal: food}}
  Use_Drink_01: {description: drink, params: {cast: actor}, optional: {meal: food}}
  Cmb_Strike_01: {description: 'hit, stab or bite', params: {cast: actor}, optional: {target: object, weapon: prop}}
  Cmb_Aim_01: {description: draw or aim a weapon, params: {cast: actor}, optional: {weapon: weapon, target: object}}
  Cmb_Shoot_01: {description: fire, params: {cast: actor}, optional: {target: object, weapon: weapon}}
  Cmb_Die_01: {description: die, params: {cast: actor}}
