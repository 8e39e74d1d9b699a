types: {}
actions:
  Cine_Location: {description: Moves the film to a zone, params: {zone: zone}, optional: {light: [day, night, dusk, dawn]}}
  Cine_Reveal: {description: Fades the image in}
  Cine_Black: {description: Fades the image out}
  Cine_Detail: {description: Close shot, params: {mesh: object}}
  Cine_Master: {description: Wide shot, optional: {zone: object}}
  Cine_Hold: {description: Silent beat}
  Snd_Effect: {description: Diegetic sound, optional: {origin: object}}
  Snd_Music: {description: Score}
  Vox_Line: {description: Speech, params: {pawn: pawn}, optional: {target: pawn}}
  Vox_Offscreen: {description: Speech from out of frame, params: {pawn: pawn}, optional: {target: pawn}}
  Vox_Narration: {description: Voice-over, params: {pawn: pawn}}
  Vox_Whisper: {description: Whispered speech, params: {pawn: pawn}, optional: {target: pawn}}
  Vox_Scream: {description: Shouted speech or a scream, params: {pawn: pawn}, optional: {target: pawn}}
  Anim_Emotion: {description: Visible feeling, params: {pawn: pawn, kind: [terror, anger, relief, sorrow, delight]}}
  Pawn_Enter: {description: Arrives, params: {pawn: pawn}, optional: {zone: zone}}
  Pawn_Exit: {description: Departs, params: {pawn: pawn}, optional: {zone: zone}}
  Pawn_Move: {description: Walks or runs, params: {pawn: pawn}, optional: {goal: object}}
  Pawn_Crouch: {description: Kneels or ducks, params: {pawn: pawn}}
  Prop_Take: {description: Picks up, params: {pawn: pawn, mesh: mesh}}
  Prop_Drop: {description: Lets fall, params: {pawn: pawn, mesh: mesh}}
  Prop_Open: {description: Opens, params: {pawn: pawn, mesh: mesh}}
  Prop_Lock: {description: Locks, params: {pawn: pawn, mesh: mesh}, optional: {key: mesh}}
  Prop_Light: {description: Lights or switches on, params: {pawn: pawn, mesh: mesh}}
