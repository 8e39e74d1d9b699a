types: {villager: being, animal: being, food: object_item, tool: object_item, furniture: object_item, cart: object_item, house: location}
actions:
  WalkPath: {params: {npc: being}, optional: {dest: object}}
  StrollAround: {params: {npc: being}, optional: {dest: object}}
  RunPath: {params: {npc: being}, optional: {dest: object}}
  MoveBody: {params: {npc: being}, optional: {dest: object}}
  EnterPlace: {params: {npc: being}, optional: {place: location}}
  LeavePlace: {params: {npc: being}, optional: {place: location}}
  FollowFriend: {params: {npc: being}, optional: {friend: being}}
  RideMount: {params: {npc: being}, optional: {mount: object, dest: location}}
  ClimbObject: {params: {npc: being}, optional: {target: object}}
  JumpObstacle: {params: {npc: being}, optional: {target: object}}
  StopWalking: {params: {npc: being}}
  TurnBody: {params: {npc: being}, optional: {target: object}}
  TakeSeat: {params: {npc: being}, optional: {seat: object}}
  LeaveSeat: {params: {npc: being}}
  BendKnees: {params: {npc: being}}
  TakeNap: {params: {npc: being}, optional: {bed: object}}
  TakeTumble: {params: {npc: being}}
  SayLine: {params: {speaker: being}, optional: {listener: being}}
  AskQuestion: {params: {speaker: being}, optional: {listener: being}}
  AnswerQuestion: {params: {speaker: being}, optional: {listener: being}}
  ShoutLine: {params: {speaker: being}, optional: {listener: being}}
  WhisperLine: {params: {speaker: being}, optional: {listener: being}}
  GreetNeighbour: {params: {speaker: being}, optional: {listener: being}}
  SingSong: {params: {npc: being}}
  MakeCall: {params: {npc: animal}}
  WatchTarget: {params: {npc: being}, optional: {target: object}}
  SearchArea: {params: {npc: being}, optional: {target: object}}
  ReadBook: {params: {npc: being}, optional: {item: object_item}}
  WriteLetter: {params: {npc: being}, optional: {item: object_item}}
  NodHead: {params: {npc: being}}
  ShakeHead: {params: {npc: being}}
  MakeGesture: {params: {npc: being}, optional: {target: object}}
  ShowSmile: {params: {npc: being}}
  HaveLaugh: {params: {npc: being}}
  ShedTears: {params: {npc: being}}
  ShowEmotion: {params: {npc: being}}
  HugFriend: {params: {npc: being}, optional: {friend: being}}
  TouchTarget: {params: {npc: being}, optional: {target: object}}
  TakeItem: {params: {npc: being}, optional: {item: object_item, from: object}}
  PlaceItem: {params: {npc: being}, optional: {item: object_item, dest: object}}
  GiveGift: {params: {giver: being}, optional: {gift: object_item, recipient: being}}
  ThrowItem: {params: {npc: being}, optional: {item: object_item, target: object}}
  CarryLoad: {params: {npc: being}, optional: {load: object, dest: object}}
  OpenDoor: {params: {npc: being}, optional: {item: object_item}}
  CloseDoor: {params: {npc: being}, optional: {item: object_item}}
  UseItem: {params: {npc: being}, optional: {item: object_item}}
  EatFood: {params: {npc: being}, optional: {food: object}}
  DrinkBeverage: {params: {npc: being}, optional: {item: object_item}}
  CookMeal: {params: {npc: being}, optional: {food: object_item}}
  WearClothes: {params: {npc: being}, optional: {item: object_item}}
  LightFire: {params: {npc: being}, optional: {item: object_item}}
  HitTarget: {params: {npc: being}, optional: {target: object, with: object_item}}
  CatchCreature: {params: {npc: being}, optional: {target: being}}
  DigSoil: {params: {npc: being}, optional: {place: object}}
  PlantSeed: {params: {npc: being}, optional: {item: object_item}}
  WaterCrop: {params: {npc: being}, optional: {item: object_item}}
  HarvestCrop: {params: {npc: being}, optional: {item: object_item}}
  FeedAnimal: {params: {npc: being}, optional: {target: being}}
  ChopWood: {params: {npc: being}, optional: {item: object_item}}
  BuildStructure: {params: {npc: being}, optional: {target: object}}
  TradeGoods: {params: {npc: being}, optional: {item: object_item, partner: being}}
  DoChore: {params: {npc: being}}
  StartRain: {optional: {place: location}}
  BlowWind: {optional: {place: location}}
  RaiseSun: {}
  BringNight: {}
  PlayNoise: {optional: {source: object}}
