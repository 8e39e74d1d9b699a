types: {furniture: prop}
actions:
  WalkTo: {description: go at an ordinary or slow pace, params: {who: character}, optional: {dest: object}}
  RunTo: {params: {who: character}, optional: {dest: object}}
  SneakTo: {params: {who: character}, optional: {dest: object}}
  CrawlTo: {params: {who: character}, optional: {dest: object}}
  FlyTo: {params: {who: character}, optional: {dest: object}}
  SwimTo: {params: {who: character}, optional: {dest: object}}
  GoIn: {params: {who: character}, optional: {into: object}}
  GoOut: {params: {who: character}, optional: {outOf: object}}
  ClimbUp: {params: {who: character}, optional: {what: object}}
  ClimbDown: {params: {who: character}, optional: {what: object}}
  JumpOn: {params: {who: character}, optional: {onto: object}}
  JumpOff: {params: {who: character}, optional: {'off': object}}
  Fall: {params: {who: character}, optional: {into: object}}
  Follow: {params: {who: character, leader: character}}
  SitDown: {params: {who: character}, optional: {seat: prop}}
  StandUp: {params: {who: character}}
  LieDown: {params: {who: character}, optional: {'on': object}}
  PickUp: {params: {who: character, prop: prop}, optional: {from: object}}
  PutDown: {params: {who: character, prop: prop}, optional: {'on': object}}
  Give: {params: {who: character, prop: prop}, optional: {to: character}}
  Throw: {params: {who: character, prop: prop}, optional: {at: object}}
  Push: {params: {who: character, what: object}, optional: {to: object}}
  Pull: {params: {who: character, what: object}, optional: {to: object}}
  Carry: {params: {who: character, what: object}, optional: {to: object}}
  Open: {params: {who: character, prop: prop}}
  Close: {params: {who: character, prop: prop}}
  PutOn: {params: {who: character, clothing: prop}}
  TakeOff: {params: {who: character, clothing: prop}}
  Break: {params: {who: character, prop: prop}, optional: {tool: prop}}
  SetFire: {params: {who: character, prop: object}, optional: {tool: prop}}
  Stab: {params: {who: character, target: object}, optional: {blade: prop}}
  Hit: {params: {who: character, target: object}, optional: {tool: prop}}
  Eat: {params: {who: character}, optional: {food: prop}}
  Drink: {params: {who: character}, optional: {drink: prop}}
  Say: {params: {speaker: character}, optional: {listener: character}}
  LookAt: {params: {who: character}, optional: {target: object}}
  Hug: {params: {who: character}, optional: {other: character}}
  Gesture: {params: {who: character, kind: [nod, wave, bow, shrug, point, clap]}, optional: {to: object}}
  Emote: {params: {who: character, face: [smile, laugh, cry, frown]}}
  Dance: {params: {who: character}, optional: {partner: character}}
  Sleep: {params: {who: character}}
