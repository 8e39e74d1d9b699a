types: {}
actions:
  MovePawn: {params: {pawn: Pawn}, optional: {goal: object, steps: number}}
  EnterZone: {params: {pawn: Pawn}, optional: {zone: object}}
  LeaveZone: {params: {pawn: Pawn}, optional: {zone: object}}
  FleeThreat: {params: {pawn: Pawn}, optional: {threat: object}}
  StalkTarget: {description: follow or chase somebody, params: {pawn: Pawn}, optional: {target: Pawn}}
  HideBody: {description: the pawn hides itself, params: {pawn: Pawn}, optional: {cover: object}}
  HoldPosition: {description: stop or wait, params: {pawn: Pawn}, optional: {seconds: number}}
  FaceTarget: {params: {pawn: Pawn}, optional: {target: object}}
  WatchTarget: {params: {pawn: Pawn}, optional: {target: object}}
  SearchArea: {params: {pawn: Pawn}, optional: {area: object}}
  SpeakLine: {params: {speaker: Pawn}, optional: {listener: Pawn, topic: text}}
  EmitScream: {params: {pawn: Pawn}}
  EmitLaugh: {params: {pawn: Pawn}}
  ShowFear: {description: 'tremble, start or turn pale', params: {pawn: Pawn}}
  TakeItem: {params: {pawn: Pawn, item: Prop}, optional: {source: object, count: number}}
  DropItem: {params: {pawn: Pawn, item: Prop}, optional: {onto: object}}
  GiveItem: {params: {pawn: Pawn}, optional: {item: Prop, receiver: Pawn, amount: number}}
  OpenProp: {params: {pawn: Pawn}, optional: {prop: Prop}}
  CloseProp: {params: {pawn: Pawn}, optional: {prop: Prop}}
  KnockDoor: {params: {pawn: Pawn}, optional: {door: Prop, times: number}}
  GrabVictim: {params: {pawn: Pawn, victim: Pawn}}
  AttackVictim: {params: {pawn: Pawn}, optional: {victim: object, weapon: Prop, hits: number}}
  TakeSeat: {params: {pawn: Pawn}, optional: {seat: object}}
  RaiseBody: {description: stand up, params: {pawn: Pawn}}
  CollapseBody: {params: {pawn: Pawn}}
  LoseLife: {params: {pawn: Pawn}}
  LightLamp: {params: {pawn: Pawn}, optional: {lamp: Prop}}
  DrainSanity: {params: {pawn: Pawn}, optional: {amount: number}}
  PlaySound: {optional: {sound: text, origin: object}}
  SwingDoor: {description: a door opens or shuts by itself, params: {door: Prop}}
  KillLights: {optional: {zone: Zone}}
  StartStorm: {}
