types: {person: animate, beast: animate, container: item, supporter: item, door: item, edible: item}
actions:
  Go_Any_01: {description: travel in any way that no other clip covers, params: {actor: animate}, optional: {to: object, direction: [up, down, back, forward]}}
  Walk_Fwd_01: {description: go on foot, params: {actor: animate}, optional: {to: object, speed: [slow, fast]}}
  Run_Fwd_01: {description: run or hurry, params: {actor: animate}, optional: {to: object}}
  Go_Enter_01: {description: 'come or go in, arrive', params: {actor: animate}, optional: {into: object}}
  Go_Exit_01: {description: leave, params: {actor: animate}, optional: {from: object}}
  Climb_Loop_01: {description: climb, params: {actor: animate}, optional: {'on': object, direction: [up, down]}}
  Jump_Fwd_01: {description: jump, params: {actor: animate}, optional: {to: object}}
  A_Wait_Idle: {description: 'stop, pause or wait', params: {actor: animate}}
  A_Sit_Idle: {description: sit down, params: {actor: animate}, optional: {'on': object}}
  A_Stand_Up: {description: get up, params: {actor: animate}}
  A_Lie_Sleep: {description: lie down or sleep, params: {actor: animate}, optional: {'on': object}}
  A_Pose_Any: {description: 'kneel, lean, turn or otherwise change posture', params: {actor: animate}}
  A_Fall_01: {description: fall down, params: {actor: animate}}
  Look_At_01: {description: look at or see something, params: {actor: animate}, optional: {noun: object}}
  Look_Examine_02: {description: study or search something, params: {actor: animate}, optional: {noun: object}}
  Look_Read_03: {description: read, params: {actor: animate}, optional: {noun: item}}
  Sense_Listen_01: {description: listen, params: {actor: animate}, optional: {noun: object}}
  Talk_Say_01: {description: say something, params: {actor: animate}, optional: {to: animate}}
  Talk_Ask_02: {description: ask a question, params: {actor: animate}, optional: {to: animate, topic: text}}
  Talk_Tell_03: {description: 'inform, explain or instruct', params: {actor: animate}, optional: {to: animate, topic: text}}
  Talk_Answer_04: {description: reply, params: {actor: animate}, optional: {to: animate}}
  Talk_Shout_05: {description: call out or exclaim, params: {actor: animate}, optional: {to: animate}}
  Vox_Any_01: {description: 'laugh, sigh, groan, sing or make another vocal sound', params: {actor: animate}, optional: {sound: text}}
  Face_Any_01: {description: 'smile, frown, weep or show a feeling', params: {actor: animate}, optional: {mood: [happy, sad, angry, afraid, surprised]}}
  Gest_Any_01: {description: 'nod, wave, point, shrug or bow', params: {actor: animate}, optional: {part: [head, hand, shoulders, body]}}
  Take_R_01: {description: pick up or take, params: {actor: animate}, optional: {noun: item, from: object}}
  Drop_R_01: {description: let fall, params: {actor: animate}, optional: {noun: item}}
  Put_On_01: {description: put on or in something, params: {actor: animate}, optional: {noun: item, second: object}}
  Give_R_01: {description: hand over or offer, params: {actor: animate}, optional: {noun: item, to: animate}}
  Show_R_01: {description: show something, params: {actor: animate}, optional: {noun: item, to: animate}}
  Throw_R_01: {description: throw, params: {actor: animate}, optional: {noun: item, at: object}}
  Open_01: {description: open or unlock, params: {actor: animate}, optional: {noun: item}}
  Close_01: {description: shut or lock, params: {actor: animate}, optional: {noun: item}}
  Push_01: {description: push or press, params: {actor: animate}, optional: {noun: object}}
  Pull_01: {description: pull or drag, params: {actor: animate}, optional: {noun: object}}
  Wear_01: {description: put on or take off clothing, params: {actor: animate}, optional: {noun: item}}
  Eat_01: {description: eat, params: {actor: animate}, optional: {noun: object}}
  Drink_01: {description: drink, params: {actor: animate}, optional: {noun: item}}
  Touch_01: {description: 'touch, hold or rub', params: {actor: animate}, optional: {noun: object}}
  Kiss_Pair_01: {description: kiss or hug, params: {actor: animate}, optional: {partner: animate}}
  Attack_01: {description: 'hit, shoot, kill or break', params: {actor: animate}, optional: {victim: object, with: item}}
  Tie_01: {description: tie or fasten, params: {actor: animate}, optional: {noun: object, second: object}}
  Burn_01: {description: light or burn something, params: {actor: animate}, optional: {noun: item}}
  Use_Any_01: {description: handle an object in any other way, params: {actor: animate}, optional: {noun: item}}
  Magic_Xyzzy_01: {description: cast a spell, params: {actor: animate}, optional: {word: text}}
