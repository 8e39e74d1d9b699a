# Leaf tasks of a behaviour tree that drives people and creatures in an action adventure.
actions:
  MoveTo: {description: "walk to a point or an actor"}
  Dash: {}
  Evade: {description: "dodge, flinch or turn sharply aside"}
  Escape: {description: "run from a threat"}
  Sneak: {}
  Pursue: {description: "follow or chase a target"}
  Leap: {}
  FlyTo: {}
  Land: {}
  SwimTo: {}
  Pilot: {description: "ride a mount or steer a vehicle"}
  Rotate: {description: "turn on the spot"}
  StopMoving: {}
  EnterZone: {}
  ExitZone: {}
  Regroup: {description: "join other actors"}
  Idle: {description: "sit, lie or wait in place"}
  GoDormant: {description: "fall asleep"}
  Awaken: {}
  Collapse: {}
  Brace: {description: "tense the body or keep one's footing"}
  Thrash: {description: "writhe or strain wildly"}
  LookAt: {}
  Hear: {}
  Investigate: {description: "search a place or examine a thing"}
  Acquire: {description: "take an item, by fair means or foul"}
  PlaceItem: {}
  Transfer: {description: "pass an item to another actor"}
  Launch: {description: "throw an item"}
  Shove: {}
  Drag: {}
  Operate: {description: "work a door, switch or device"}
  Equip: {description: "ready a weapon or put on gear"}
  Consume: {description: "eat or drink"}
  MeleeStrike: {}
  Savage: {description: "wound with teeth, claws or horns"}
  AimAt: {}
  FireWeapon: {}
  Engage: {description: "attack or do battle"}
  Finish: {description: "kill a target"}
  Block: {description: "parry, bar the way or drive back"}
  Restrain: {description: "seize, bind or lock up"}
  SetFree: {}
  Slice: {}
  Destroy: {}
  Construct: {description: "build, make or repair"}
  Clean: {}
  Reveal: {description: "uncover or show"}
  Conceal: {}
  SayLine: {}
  Query: {}
  IssueOrder: {}
  Taunt: {}
  Yell: {}
  Vocalise: {description: "make a wordless cry, laugh or call"}
  MakeNoise: {description: "rattle, tap or ring something"}
  Gesture: {description: "signal with hand, head or body"}
  FaceEmote: {description: "show a feeling on the face"}
  Caress: {description: "touch gently or embrace"}
  Assist: {}
