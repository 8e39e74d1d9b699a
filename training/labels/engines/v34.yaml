types: {resident: sim, pet: sim, furniture: obj, food: obj, clothing: obj, car: obj}
actions:
  GoHere: {params: {sim: sim}, optional: {dest: object}}
  RunHere: {params: {sim: sim}, optional: {dest: object}}
  ComeIn: {params: {sim: sim}, optional: {room: room}}
  Leave: {params: {sim: sim}, optional: {room: room}}
  TagAlong: {params: {sim: sim}, optional: {with: sim}}
  Pace: {params: {sim: sim}}
  TurnAround: {params: {sim: sim}, optional: {toward: object}}
  StopWalking: {params: {sim: sim}}
  ClimbOn: {params: {sim: sim}, optional: {obj: object}}
  HopDown: {params: {sim: sim}, optional: {obj: obj}}
  Trip: {params: {sim: sim}}
  Hide: {params: {sim: sim}, optional: {where: object}}
  SitDown: {params: {sim: sim}, optional: {seat: obj}}
  GetUp: {params: {sim: sim}, optional: {from: obj}}
  LieDown: {params: {sim: sim}, optional: {'on': obj}}
  Kneel: {params: {sim: sim}}
  LeanOn: {params: {sim: sim}, optional: {support: object}}
  Nap: {params: {sim: sim}}
  WakeUp: {params: {sim: sim}}
  Stretch: {params: {sim: sim}}
  Chat: {params: {sim: sim}, optional: {with: sim}}
  Ask: {params: {sim: sim}, optional: {whom: sim}}
  Whisper: {params: {sim: sim}, optional: {to: sim}}
  YellAt: {params: {sim: sim}, optional: {target: sim}}
  Apologize: {params: {sim: sim}, optional: {to: sim}}
  SendText: {params: {sender: sim}, optional: {recipient: sim}}
  PhoneCall: {params: {caller: sim}, optional: {callee: sim}}
  HangUp: {params: {sim: sim}}
  LookAt: {params: {sim: sim}, optional: {target: object}}
  LookAway: {params: {sim: sim}}
  Glare: {params: {sim: sim}, optional: {target: object}}
  RollEyes: {params: {sim: sim}}
  RaiseEyebrow: {params: {sim: sim}}
  CloseEyes: {params: {sim: sim}}
  Wink: {params: {sim: sim}, optional: {at: sim}}
  Smile: {params: {sim: sim}, optional: {at: sim}}
  Laugh: {params: {sim: sim}}
  Cry: {params: {sim: sim}}
  Blush: {params: {sim: sim}}
  Frown: {params: {sim: sim}}
  Sigh: {params: {sim: sim}}
  Gasp: {params: {sim: sim}}
  Nod: {params: {sim: sim}}
  ShakeHead: {params: {sim: sim}}
  Shrug: {params: {sim: sim}}
  Wave: {params: {sim: sim}, optional: {at: sim}}
  PointAt: {params: {sim: sim}, optional: {target: object}}
  CrossArms: {params: {sim: sim}}
  Clap: {params: {sim: sim}}
  Hug: {params: {sim: sim}, optional: {partner: sim}}
  Kiss: {params: {sim: sim}, optional: {partner: sim}}
  HoldHands: {params: {sim: sim}, optional: {partner: sim}}
  ShakeHands: {params: {sim: sim}, optional: {partner: sim}}
  Caress: {params: {sim: sim}, optional: {partner: sim}}
  Nudge: {params: {sim: sim}, optional: {target: sim}}
  Slap: {params: {sim: sim}, optional: {target: sim}}
  Dance: {params: {sim: sim}, optional: {partner: sim}}
  Sing: {params: {sim: sim}}
  PetAnimal: {params: {sim: sim}, optional: {pet: pet}}
  PickUp: {params: {sim: sim}, optional: {obj: object, from: object}}
  TakeOut: {params: {sim: sim}, optional: {obj: obj, from: obj}}
  PutDown: {params: {sim: sim}, optional: {obj: object, 'on': object}}
  PutAway: {params: {sim: sim}, optional: {obj: obj, in: obj}}
  Drop: {params: {sim: sim}, optional: {obj: obj}}
  Give: {params: {giver: sim}, optional: {gift: obj, recipient: sim}}
  Toss: {params: {sim: sim}, optional: {obj: obj, at: object}}
  ShowOff: {params: {sim: sim}, optional: {obj: obj, to: sim}}
  Rummage: {params: {sim: sim}, optional: {in: object}}
  Open: {params: {sim: sim}, optional: {obj: obj}}
  Close: {params: {sim: sim}, optional: {obj: obj}}
  Lock: {params: {sim: sim}, optional: {obj: obj}}
  Knock: {params: {sim: sim}, optional: {'on': obj}}
  TurnOn: {params: {sim: sim}, optional: {obj: obj}}
  TurnOff: {params: {sim: sim}, optional: {obj: obj}}
  Smash: {params: {sim: sim}, optional: {obj: obj}}
  Eat: {params: {sim: sim}, optional: {food: obj}}
  Drink: {params: {sim: sim}, optional: {drink: obj}}
  Pour: {params: {sim: sim}, optional: {drink: obj, into: obj}}
  Cook: {params: {sim: sim}, optional: {dish: obj}}
  Chop: {params: {sim: sim}, optional: {food: obj}}
  Clean: {params: {sim: sim}, optional: {obj: object, with: obj}}
  Wear: {params: {sim: sim}, optional: {outfit: obj}}
  TakeOff: {params: {sim: sim}, optional: {outfit: obj}}
  Read: {params: {sim: sim}, optional: {obj: obj}}
  Write: {params: {sim: sim}, optional: {'on': obj}}
  TakePhoto: {params: {sim: sim}, optional: {of: object}}
  Pay: {params: {sim: sim}, optional: {payee: sim}}
  GetInCar: {params: {sim: sim}, optional: {car: car}}
  GetOutOfCar: {params: {sim: sim}, optional: {car: car}}
  Drive: {params: {sim: sim}, optional: {car: car, dest: room}}
  DoYoga: {params: {sim: sim}}
  WaterPlants: {params: {sim: sim}, optional: {plant: obj}}
