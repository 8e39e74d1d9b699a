types: {}
actions:
  Loco_Generic_01: {params: {src: subject}, optional: {dest: object, dir: [forward, back, up, down]}}
  Walk_Fwd_01: {params: {src: subject}, optional: {dest: object, speed: [slow, fast]}}
  Stroll_Casual_02: {params: {src: subject}, optional: {dest: object}}
  March_Fwd_01: {params: {src: subject}, optional: {dest: object}}
  Run_Fwd_01: {params: {src: subject}, optional: {dest: object}}
  Sneak_Fwd_01: {params: {src: subject}, optional: {dest: object}}
  Jump_Up_01: {params: {src: subject}, optional: {dest: object}}
  Stop_Idle_01: {params: {src: subject}}
  Turn_180_01: {params: {src: subject}, optional: {target: object}}
  A_Sit_Down: {params: {src: subject}, optional: {'on': object}}
  A_Stand_Up: {params: {src: subject}}
  A_Lie_Down: {params: {src: subject}, optional: {'on': object}}
  A_Bend_Kneel: {params: {src: subject}}
  Fall_Down_01: {params: {src: subject}}
  Talk_Neutral_01: {params: {src: subject}, optional: {to: subject}}
  Talk_Ask_01: {params: {src: subject}, optional: {to: subject}}
  Talk_Answer_01: {params: {src: subject}, optional: {to: subject}}
  Talk_Whisper_01: {params: {src: subject}, optional: {to: subject}}
  Talk_Shout_01: {params: {src: subject}, optional: {to: subject}}
  Look_At_01: {params: {src: subject}, optional: {target: object}}
  Emote_Generic_01: {params: {src: subject}, optional: {mood: [happy, sad, angry, afraid, surprised]}}
  Laugh_Big_01: {params: {src: subject}}
  Gesture_Generic_01: {params: {src: subject}, optional: {part: [head, hand, shoulders, foot]}}
  PickUp_R_01: {params: {src: subject}, optional: {prop: prop, from: object}}
  PutDown_R_01: {params: {src: subject}, optional: {prop: prop, 'on': object}}
  Give_R_01: {params: {src: subject}, optional: {prop: prop, to: subject}}
  Throw_Overarm_01: {params: {src: subject}, optional: {prop: prop, target: object}}
  Door_Open_01: {params: {src: subject}, optional: {prop: prop}}
  Prop_Generic_01: {params: {src: subject}, optional: {prop: prop}}
  Eat_Drink_01: {params: {src: subject}, optional: {prop: prop}}
  Pair_Hug_01: {params: {src: subject}, optional: {partner: subject}}
  Pair_Touch_01: {params: {src: subject}, optional: {partner: subject}}
  Fight_Generic_01: {params: {src: subject}, optional: {target: object, with: prop}}
