types: {}
actions:
  Walk_Fwd_01: {description: walk or go somewhere, params: {pawn: pawn}, optional: {goal: object}}
  Walk_Stroll_01: {description: 'wander, pace or walk slowly', params: {pawn: pawn}, optional: {goal: object}}
  Run_Fwd_01: {description: run or hurry, params: {pawn: pawn}, optional: {goal: object}}
  A_Sit_Idle: {description: sit down, optional: {seat: object}, params: {pawn: pawn}}
  A_Stand_Up: {description: get up, params: {pawn: pawn}}
  Turn_InPlace: {description: turn round, params: {pawn: pawn}, optional: {toward: object}}
  Fall_Down_02: {description: fall or collapse, params: {pawn: pawn}}
  Talk_Neutral_01: {description: say or answer, params: {speaker: pawn}, optional: {listener: pawn}}
  Talk_Whisper_01: {description: whisper or mutter, params: {speaker: pawn}, optional: {listener: pawn}}
  Talk_Shout_01: {description: shout or cry out, params: {speaker: pawn}, optional: {listener: pawn}}
  Talk_Ask_01: {description: ask a question, params: {speaker: pawn}, optional: {listener: pawn}}
  Look_At_Add: {description: 'look, glance or stare', optional: {target: object}, params: {pawn: pawn}}
  Head_Nod_01: {description: nod, params: {pawn: pawn}}
  Head_Shake_01: {description: shake the head, params: {pawn: pawn}}
  Face_Smile_Add: {description: smile or grin, params: {pawn: pawn}}
  Face_Laugh_01: {description: laugh, params: {pawn: pawn}}
  Gest_Hand_03: {description: 'wave, point or beckon', params: {pawn: pawn}, optional: {at: object}}
  Pickup_Mid_R: {description: take something in hand, params: {item: prop, pawn: pawn}}
  Give_Item_R: {description: hand over, params: {item: prop, giver: pawn, receiver: pawn}}
  Atk_Melee_01: {description: strike a blow, params: {victim: object, pawn: pawn}, optional: {weapon: prop}}
