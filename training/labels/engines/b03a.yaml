types: {hero: sprite, critter: sprite, item: tile, fixture: tile}
actions:
  WalkPath: {params: {sprite: sprite}, optional: {to: object}}
  StrollPath: {params: {sprite: sprite}, optional: {to: object}}
  DashPath: {params: {sprite: sprite}, optional: {to: object}}
  JumpArc: {params: {sprite: sprite}, optional: {onto: object}}
  MoveSprite: {params: {sprite: sprite}, optional: {to: object, from: object}}
  EnterRoom: {params: {sprite: sprite}, optional: {room: room}}
  ExitRoom: {params: {sprite: sprite}, optional: {room: room}}
  FaceTarget: {params: {sprite: sprite}, optional: {target: object}}
  SayLine: {params: {speaker: sprite}, optional: {listener: sprite, topic: text}}
  WhisperLine: {params: {speaker: sprite}, optional: {listener: sprite}}
  ShoutLine: {params: {speaker: sprite}, optional: {listener: sprite}}
  AskQuestion: {params: {speaker: sprite}, optional: {listener: sprite, topic: text}}
  AnswerQuestion: {params: {speaker: sprite}, optional: {listener: sprite}}
  GrabItem: {params: {sprite: sprite, item: tile}, optional: {from: object}}
  DropItem: {params: {sprite: sprite, item: tile}, optional: {'on': object}}
  GiveItem: {params: {sprite: sprite}, optional: {item: tile, to: sprite}}
  UseObject: {params: {sprite: sprite}, optional: {obj: tile, 'on': object}}
  HitTarget: {params: {sprite: sprite}, optional: {target: object, weapon: item}}
  TouchSprite: {params: {sprite: sprite}, optional: {other: sprite}}
  SetPose: {params: {sprite: sprite, pose: [stand, sit, lie, kneel, crouch]}, optional: {'on': object}}
  ShowEmote: {params: {sprite: sprite, emote: [happy, sad, angry, scared, surprised, puzzled]}}
  PlayGesture: {params: {sprite: sprite}, optional: {at: sprite}}
  PlaySound: {params: {source: object}, optional: {sound: text}}
  HideSprite: {params: {sprite: sprite}}
  FlashSprite: {params: {sprite: sprite}}
