types: {human: sim, pet: sim, food: item, furniture: item, vehicle: item, door: furniture}
actions:
  Walk_Fwd_01: {description: walk or go somewhere, params: {sim: sim}, optional: {dest: object}}
  Walk_Stroll_01: {description: wander or walk slowly, params: {sim: sim}, optional: {dest: object}}
  Walk_March_01: {description: stride or stomp, params: {sim: sim}, optional: {dest: object}}
  Walk_Tiptoe_01: {description: 'sneak, creep or crawl', params: {sim: sim}, optional: {dest: object}}
  Run_Fwd_01: {description: run or hurry, params: {sim: sim}, optional: {dest: object}}
  Route_Enter_01: {description: come in or arrive, optional: {lot: lot}, params: {sim: sim}}
  Route_Leave_01: {description: go out or away, optional: {lot: lot}, params: {sim: sim}}
  Route_Follow_01: {description: follow somebody, params: {leader: sim, sim: sim}}
  Route_Ride_01: {description: 'ride, drive, sail or fly', params: {sim: sim}, optional: {ride: object, dest: object}}
  Route_Climb_01: {description: climb up or down, params: {sim: sim}, optional: {'on': object}}
  Route_Stop_01: {description: stop or wait, params: {sim: sim}}
  A_Jump_01: {description: jump, params: {sim: sim}}
  A_Turn_01: {description: turn round, params: {sim: sim}, optional: {toward: object}}
  A_Sit_Idle: {description: sit, optional: {seat: object}, params: {sim: sim}}
  A_Stand_Up: {description: get up, params: {sim: sim}}
  A_Lie_Idle: {description: lie down, optional: {bed: object}, params: {sim: sim}}
  A_Kneel_01: {description: 'kneel, crouch or bend', params: {sim: sim}}
  A_Fall_01: {description: fall or faint, params: {sim: sim}}
  A_Sleep_Loop: {description: go to sleep, params: {sim: sim}}
  A_Wake_01: {description: wake up, params: {sim: sim}}
  Soc_Say_01: {description: say or tell, params: {speaker: sim}, optional: {listener: sim}}
  Soc_Whisper_01: {description: whisper or mutter, params: {speaker: sim}, optional: {listener: sim}}
  Soc_Shout_01: {description: shout or call, params: {speaker: sim}, optional: {listener: sim}}
  Soc_Ask_01: {description: ask a question or a favour, params: {speaker: sim}, optional: {listener: sim}}
  Soc_Answer_01: {description: reply, params: {speaker: sim}, optional: {listener: sim}}
  Soc_Sing_01: {description: 'sing, hum or whistle', params: {singer: sim}}
  Soc_Hug_01: {description: embrace, params: {sim: sim, partner: sim}}
  Soc_Kiss_01: {description: kiss, params: {sim: sim, partner: sim}}
  Soc_Touch_01: {description: 'pat, stroke or take by the hand', params: {sim: sim, partner: sim}}
  Soc_Fight_01: {description: 'hit, grab or attack', params: {sim: sim, victim: sim}}
  Soc_Give_01: {description: hand over or offer, params: {gift: item, giver: sim}, optional: {recipient: sim}}
  Look_At_01: {description: look or watch, optional: {focus: object}, params: {sim: sim}}
  Look_Glance_01: {description: look briefly, optional: {focus: object}, params: {sim: sim}}
  Look_Stare_01: {description: stare or gaze, optional: {focus: object}, params: {sim: sim}}
  Obj_Take_01: {description: pick up or take out, params: {item: item, sim: sim}, optional: {from: object}}
  Obj_Put_01: {description: put down or away, params: {item: item, sim: sim}, optional: {'on': object}}
  Obj_Throw_01: {description: throw, params: {item: item, sim: sim}, optional: {at: object}}
  Obj_Carry_01: {description: 'carry, drag or bring', params: {load: object, sim: sim}, optional: {dest: object}}
  Obj_Open_01: {description: open, params: {item: item, sim: sim}}
  Obj_Close_01: {description: close, params: {item: item, sim: sim}}
  Obj_Knock_01: {description: 'knock, tap or ring', params: {sim: sim}, optional: {'on': item}}
  Obj_Switch_01: {description: 'work a device, light or put out', params: {item: item, sim: sim}}
  Need_Eat_01: {description: eat, params: {sim: sim}, optional: {meal: item}}
  Need_Drink_01: {description: drink, params: {sim: sim}, optional: {drink: item}}
  Need_Cook_01: {description: prepare food, params: {sim: sim}, optional: {meal: item}}
  Need_Wash_01: {description: 'wash, wipe or clean', params: {sim: sim}, optional: {what: object}}
  Need_Dress_01: {description: put on or take off clothes, params: {sim: sim}, optional: {garment: item}}
  Skill_Read_01: {description: read, params: {sim: sim}, optional: {text: item}}
  Skill_Write_01: {description: write or draw, params: {sim: sim}, optional: {text: item}}
  Skill_Dance_01: {description: dance, params: {sim: sim}}
  Gest_Nod_01: {description: nod or bow, params: {sim: sim}}
  Gest_HeadShake_01: {description: shake the head, params: {sim: sim}}
  Gest_Shrug_01: {description: shrug, params: {sim: sim}}
  Gest_Wave_01: {description: wave or beckon, params: {sim: sim}, optional: {at: sim}}
  Gest_Point_01: {description: point, params: {sim: sim}, optional: {at: object}}
  Gest_Shiver_01: {description: 'tremble, shudder or start', params: {sim: sim}}
  Face_Smile_01: {description: smile or grin, params: {sim: sim}, optional: {at: sim}}
  Face_Laugh_01: {description: laugh, params: {sim: sim}}
  Face_Frown_01: {description: frown or scowl, params: {sim: sim}}
  Face_Cry_01: {description: weep, params: {sim: sim}}
  Face_Sigh_01: {description: 'sigh, groan or yawn', params: {sim: sim}}
  Face_Gasp_01: {description: 'gasp, scream or gape', params: {sim: sim}}
