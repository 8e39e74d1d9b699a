types: {}
actions:
  WalkPath: {params: {npc: student}, optional: {goal: object, start: object}}
  StrollGrounds: {description: wander without hurry, params: {npc: student}, optional: {around: spot}}
  RunPath: {params: {npc: student}, optional: {goal: object}}
  EnterRoom: {params: {room: object, npc: student}}
  LeaveRoom: {params: {npc: student}, optional: {room: object}}
  FollowFriend: {params: {friend: student, npc: student}}
  TakeSeat: {params: {npc: student}, optional: {seat: object}}
  LeaveSeat: {description: stand up, params: {npc: student}}
  TakeNap: {description: lie down or sleep, params: {npc: student}, optional: {'on': object}}
  SayLine: {params: {speaker: student}, optional: {listener: student}}
  WhisperSecret: {description: say anything in a low voice, params: {speaker: student}, optional: {listener: student}}
  ShoutLine: {params: {speaker: student}, optional: {listener: student}}
  AskQuestion: {optional: {listener: student}, params: {speaker: student}}
  AnswerQuestion: {optional: {listener: student}, params: {speaker: student}}
  WatchTarget: {params: {npc: student}, optional: {target: object}}
  GrabItem: {params: {item: belonging, npc: student}, optional: {from: object}}
  PlaceItem: {params: {item: belonging, npc: student}, optional: {'on': object}}
  GiveGift: {params: {gift: belonging, giver: student, recipient: student}}
  OpenThing: {params: {thing: belonging, npc: student}}
  CloseThing: {params: {thing: belonging, npc: student}}
  ReadBook: {params: {npc: student}, optional: {book: belonging}}
  WriteNote: {params: {npc: student}, optional: {note: belonging}}
  EatLunch: {description: eat or drink anything, params: {npc: student}, optional: {food: belonging}}
  HugFriend: {params: {npc: student, friend: student}}
  HitRival: {params: {rival: student, npc: student}, optional: {with: belonging}}
  FlashSmile: {params: {npc: student}, optional: {at: student}}
  ShareLaugh: {params: {npc: student}}
  ShedTears: {params: {npc: student}}
  NodHead: {params: {npc: student}}
  RingBell: {}
  PlayNoise: {description: a noise is heard, optional: {source: object}}
  ChangeWeather: {params: {to: [rain, snow, wind, sun, storm]}}
