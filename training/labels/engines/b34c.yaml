types: {}
actions:
  StageSwitch: {params: {backdrop: backdrop}}
  StagePlaySound: {optional: {from: object}}
  StageRain: {}
  StageNight: {}
  StageBoom: {optional: {at: object}}
  StageDoorOpens: {params: {door: toy}}
  MotionGo: {params: {sprite: sprite}, optional: {to: object}}
  MotionRun: {params: {sprite: sprite}, optional: {to: object}}
  MotionJump: {params: {sprite: sprite}, optional: {to: object}}
  MotionFly: {params: {sprite: sprite}, optional: {to: object}}
  MotionSwim: {params: {sprite: sprite}, optional: {to: object}}
  MotionClimb: {params: {sprite: sprite}, optional: {'on': object}}
  MotionFollow: {params: {leader: sprite, sprite: sprite}}
  MotionTurn: {params: {sprite: sprite}, optional: {to: object}}
  MotionStop: {params: {sprite: sprite}}
  LooksAppear: {params: {sprite: sprite}, optional: {at: backdrop}}
  LooksLeave: {params: {sprite: sprite}, optional: {from: backdrop}}
  LooksHide: {params: {sprite: sprite}, optional: {behind: object}}
  TalkSay: {params: {sprite: sprite}, optional: {to: sprite}}
  TalkAsk: {params: {sprite: sprite}, optional: {to: sprite}}
  TalkShout: {params: {sprite: sprite}, optional: {to: sprite}}
  TalkThink: {params: {sprite: sprite}}
  SenseLook: {params: {sprite: sprite}, optional: {at: object}}
  AnimSit: {params: {sprite: sprite}, optional: {'on': object}}
  AnimStand: {params: {sprite: sprite}}
  AnimSleep: {params: {sprite: sprite}}
  AnimFall: {params: {sprite: sprite}}
  AnimDance: {params: {sprite: sprite}}
  AnimNod: {params: {sprite: sprite}}
  AnimShakeHead: {params: {sprite: sprite}}
  AnimWave: {params: {sprite: sprite}, optional: {at: sprite}}
  AnimHug: {params: {friend: sprite, sprite: sprite}}
  FaceSmile: {params: {sprite: sprite}}
  FaceLaugh: {params: {sprite: sprite}}
  FaceCry: {params: {sprite: sprite}}
  FaceAngry: {params: {sprite: sprite}}
  FaceSurprised: {params: {sprite: sprite}}
  CmdPickUp: {params: {toy: toy, sprite: sprite}, optional: {from: object}}
  CmdPutDown: {params: {toy: toy, sprite: sprite}, optional: {'on': object}}
  CmdGive: {params: {toy: toy, giver: sprite, friend: sprite}}
  CmdOpen: {params: {toy: toy, sprite: sprite}}
  CmdUse: {params: {toy: toy, sprite: sprite}}
  CmdEat: {params: {sprite: sprite}, optional: {food: object}}
  CmdBonk: {params: {target: object, sprite: sprite}, optional: {with: toy}}
