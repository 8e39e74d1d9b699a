types: {}
actions:
  MoveBody: {description: travel anywhere by any means, params: {agent: agent}, optional: {dest: object, speed: [sneak, walk, run]}}
  HoldPost: {description: stop or wait, params: {agent: agent}}
  TakeCover: {description: hide, params: {agent: agent}, optional: {cover: object}}
  SetStance: {description: 'get up, sit, kneel, lie down or fall', params: {agent: agent}, optional: {stance: [stand, sit, crouch, prone]}}
  WatchTarget: {description: look at or see something, params: {agent: agent}, optional: {target: object}}
  SearchZone: {description: hunt for or inspect something, params: {agent: agent}, optional: {zone: object}}
  BarkLine: {description: say or shout anything, params: {speaker: agent}, optional: {listener: agent, topic: text}}
  MakeNoise: {description: 'laugh, sigh, knock or make another wordless noise', params: {agent: agent}, optional: {sound: text}}
  PlayFidget: {description: any gesture or facial expression, params: {agent: agent}}
  LootItem: {description: pick up or take something, params: {agent: agent}, optional: {item: gadget}}
  UseObject: {description: any other handling of an object, params: {agent: agent}, optional: {item: gadget}}
  TakeDown: {description: 'attack, seize or kill', params: {attacker: agent}, optional: {victim: agent, weapon: gadget}}
