types: {livestock: villager}
actions:
  WalkPath: {description: go somewhere on foot, params: {who: villager}, optional: {dest: object}}
  RunPath: {params: {who: villager}, optional: {dest: object}}
  EnterBuilding: {params: {building: area, who: villager}}
  LeaveArea: {description: go out or away, params: {who: villager}, optional: {area: area}}
  FollowVillager: {params: {leader: villager, who: villager}}
  RideMount: {description: 'travel on an animal, cart or boat', params: {who: villager}, optional: {mount: object, dest: object}}
  TakeSeat: {params: {who: villager}, optional: {seat: object}}
  LeaveSeat: {description: stand up, params: {who: villager}}
  TakeNap: {description: lie down or sleep, params: {who: villager}, optional: {bed: object}}
  StartChat: {description: say anything, params: {talker: villager}, optional: {partner: villager, topic: text}}
  AskQuestion: {params: {talker: villager}, optional: {partner: villager, topic: text}}
  CallName: {description: call out or shout, params: {talker: villager}, optional: {partner: villager, name: text}}
  SingSong: {params: {who: villager}}
  WatchTarget: {description: look at or notice something, optional: {target: object}, params: {who: villager}}
  FaceTarget: {description: turn round or toward something, optional: {target: object}, params: {who: villager}}
  ShowSmile: {params: {who: villager}, optional: {at: villager}}
  ShowLaugh: {params: {who: villager}}
  ShowFrown: {params: {who: villager}}
  ShedTears: {params: {who: villager}}
  HeaveSigh: {params: {who: villager}}
  NodHead: {description: nod or bow, params: {who: villager}}
  ShakeHead: {params: {who: villager}}
  ShrugShoulders: {params: {who: villager}}
  WaveHand: {description: 'wave, beckon or point', params: {who: villager}, optional: {at: object}}
  HugVillager: {description: 'hug, kiss or pat', params: {who: villager, other: villager}}
  PickItem: {description: 'pick up, take or take out', params: {item: item, who: villager}, optional: {source: object}}
  PlaceItem: {description: 'put down, drop or put away', params: {item: item, who: villager}, optional: {spot: object}}
  GiveGift: {description: hand anything over, params: {gift: item, giver: villager}, optional: {recipient: villager}}
  CarryLoad: {description: 'carry, bring or drag', params: {load: object, who: villager}, optional: {dest: object}}
  OpenDoor: {description: 'open a door, lid or parcel', params: {door: item, who: villager}}
  CloseDoor: {params: {door: item, who: villager}}
  EatMeal: {description: eat or drink, params: {who: villager}, optional: {food: object}}
  CookDish: {params: {who: villager}, optional: {dish: item}}
  SwingTool: {description: 'hit, chop or cut', params: {who: villager}, optional: {tool: item, target: object}}
  TillSoil: {description: dig or plough, params: {who: villager}, optional: {plot: area}}
  WaterCrop: {params: {who: villager}, optional: {crop: item}}
  FeedAnimal: {params: {animal: livestock, who: villager}, optional: {feed: item}}
  ReadMail: {description: read any writing, params: {who: villager}, optional: {letter: item}}
