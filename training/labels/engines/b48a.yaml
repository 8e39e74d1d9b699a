types: {}
actions:
  SeekGoal: {description: 'walk, run or ride to a place, thing or other agent', params: {agent: agent}, optional: {goal: object}}
  LeaveZone: {description: go out or away, params: {agent: agent}, optional: {zone: zone}}
  HoldPosition: {description: stop or wait on the spot, params: {agent: agent}, optional: {seconds: number}}
  StartChat: {description: say anything to someone, params: {agent: agent}, optional: {partner: agent, topic: text}}
  WatchTarget: {description: look at something, params: {agent: agent}, optional: {target: object}}
  GrabProp: {description: take or pick up an object, params: {agent: agent, prop: prop}, optional: {count: number}}
  TakeSeat: {description: sit down, params: {agent: agent}, optional: {seat: object}}
  NodHead: {description: nod or bow the head, params: {agent: agent}, optional: {times: number}}
  WaveHand: {description: 'wave, point or beckon', params: {agent: agent}, optional: {toward: object}}
  ShowFace: {description: make a facial expression, params: {agent: agent, face: [smile, frown, fear, surprise, tears]}}
  EmitNoise: {description: 'laugh, scream, sigh or make another wordless noise', params: {agent: agent}, optional: {sound: text}}
  ShoveAgent: {description: 'push, hit or attack someone', params: {agent: agent}, optional: {victim: agent}}
