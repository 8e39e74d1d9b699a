types: {}
actions:
  MovePawn: {description: go somewhere in any ordinary way, params: {pawn: pawn}, optional: {goal: object}}
  SprintPawn: {description: 'run, rush or flee', params: {pawn: pawn}, optional: {goal: object}}
  SpeakLine: {description: 'say, ask or answer', params: {speaker: pawn}, optional: {listener: pawn}}
  WhisperLine: {description: whisper or mutter, params: {speaker: pawn}, optional: {listener: pawn}}
  ScreamLine: {description: shout or scream, params: {speaker: pawn}, optional: {listener: pawn}}
  FocusGaze: {description: look at or catch sight of something, params: {pawn: pawn}, optional: {target: object}}
  HandleProp: {description: 'take, put, give, open or use a thing', params: {pawn: pawn}, optional: {prop: prop}}
  PlayGesture: {description: 'any gesture, facial expression or change of posture', params: {pawn: pawn}}
  AttackVictim: {description: do violence, params: {attacker: pawn}, optional: {victim: object}}
  EmitSound: {description: a noise is heard, optional: {source: object}}
  SwingDoor: {description: a door opens or shuts by itself, optional: {door: prop}}
  KillLights: {description: the light goes out}
