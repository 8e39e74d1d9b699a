# Leaf tasks of the behaviour trees that drive the non-player characters of an open-world game.
actions:
  MoveTo: {description: "walk or journey to a place or person"}
  Dash: {description: "move at top speed"}
  Wander: {description: "roam with no goal"}
  Sneak: {}
  Leap: {}
  Traverse: {description: "climb or swim"}
  TakeFlight: {description: "move through the air"}
  Pilot: {description: "ride, drive or steer a mount, vehicle or boat"}
  Dismount: {description: "get off a mount or vehicle"}
  EnterZone: {}
  LeaveZone: {}
  Withdraw: {description: "back away or run from a threat"}
  Pursue: {description: "follow, chase or hunt"}
  Lead: {description: "guide someone to a place"}
  Evade: {description: "dodge, duck or hide"}
  Repel: {description: "drive someone off"}
  Idle: {description: "stop or wait"}
  StandWatch: {description: "guard a place or person"}
  Ragdoll: {description: "fall or collapse"}
  Rest: {description: "sit, lie or sleep"}
  GetUp: {}
  Acquire: {description: "pick up or collect"}
  Loot: {description: "rob or steal"}
  Place: {description: "put or drop a thing somewhere"}
  Transfer: {description: "give a thing to someone"}
  Carry: {}
  Throw: {}
  ApplyForce: {description: "push or pull"}
  Operate: {description: "open, shut or switch a door, container or device"}
  Trade: {description: "buy, sell or haggle"}
  ChangeOutfit: {description: "put on or take off clothes"}
  Consume: {description: "eat or drink"}
  Craft: {description: "make, cook or mend"}
  Clean: {}
  Chore: {description: "labour at any other task"}
  Destroy: {description: "break, tear or cut up a thing"}
  Ignite: {}
  Assist: {description: "help, rescue or heal"}
  Melee: {description: "strike or fight at close quarters"}
  RangedAttack: {description: "aim or fire a weapon"}
  Slay: {}
  Restrain: {description: "catch, tie or lock up"}
  Unbind: {description: "untie or set free"}
  Perceive: {description: "see, hear or smell something"}
  Investigate: {description: "search or examine"}
  Speak: {description: "say a line of dialogue"}
  Command: {description: "order or forbid"}
  Plead: {}
  Taunt: {description: "mock, insult or dare"}
  RaiseAlarm: {description: "warn others of danger"}
  Vocalize: {description: "make a wordless cry, laugh or call"}
  Gesture: {description: "signal with the hand, head, face or body"}
  Recreate: {description: "play, dance, sing or make merry"}
  Write: {}
