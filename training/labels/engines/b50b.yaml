types: {humanoid: rig, creature: rig, weapon: prop, furniture: prop, portal: prop, garment: prop}
actions:
  WalkPath: {description: ordinary locomotion to a goal, params: {agent: rig}, optional: {goal: object, speed: [slow, normal, fast]}}
  StrollPath: {description: relaxed wandering walk, params: {agent: rig}, optional: {goal: object}}
  MarchPath: {description: firm striding walk, params: {agent: rig}, optional: {goal: object}}
  RunPath: {description: run or dash, params: {agent: rig}, optional: {goal: object}}
  SneakPath: {description: creep or crawl quietly, params: {agent: rig}, optional: {goal: object}}
  JumpGap: {description: leap or hop, params: {agent: rig}, optional: {onto: object}}
  ClimbSurface: {description: 'climb, mount or dismount', params: {agent: rig}, optional: {surface: object, direction: [up, down]}}
  StopMotion: {description: halt and stand idle, params: {agent: rig}}
  TurnBody: {description: turn round or toward something, params: {agent: rig}, optional: {facing: object}}
  SayLine: {description: talk in a normal voice, params: {agent: rig}, optional: {to: rig, topic: text}}
  WhisperLine: {description: 'whisper, murmur or mutter', params: {agent: rig}, optional: {to: rig}}
  ShoutLine: {description: 'shout, call or scream', params: {agent: rig}, optional: {to: rig}}
  AskQuestion: {description: put a question, params: {agent: rig}, optional: {to: rig, topic: text}}
  AnswerQuestion: {description: reply to someone, params: {agent: rig}, optional: {to: rig}}
  AimGaze: {description: 'look, watch or glance', params: {agent: rig}, optional: {at: object}}
  TakeSeat: {description: sit down, params: {agent: rig}, optional: {'on': object}}
  RaiseBody: {description: stand up or sit up, params: {agent: rig}}
  LowerBody: {description: 'kneel, crouch, stoop or bow', params: {agent: rig}}
  RestBody: {description: lie down, params: {agent: rig}, optional: {'on': object}}
  PlayRagdoll: {description: fall or collapse, params: {agent: rig}}
  GrabProp: {description: take or lift an object, params: {agent: rig}, optional: {prop: prop, from: object}}
  ReleaseProp: {description: put down or drop an object, params: {agent: rig}, optional: {prop: prop, onto: object}}
  PassProp: {description: hand an object over, params: {agent: rig}, optional: {prop: prop, to: rig}}
  ThrowProp: {description: throw an object, params: {agent: rig}, optional: {prop: prop, at: object}}
  OpenPortal: {description: 'open a door, window or lid', params: {agent: rig}, optional: {portal: prop}}
  ClosePortal: {description: 'shut a door, window or lid', params: {agent: rig}, optional: {portal: prop}}
  StrikeTarget: {description: any blow or attack, params: {agent: rig}, optional: {target: object, with: prop}}
  TouchTarget: {description: 'touch, pat, hold or embrace', params: {agent: rig}, optional: {target: object}}
  MoveLimb: {description: 'gesture: nod, wave, point, shrug', params: {agent: rig}, optional: {part: [head, hand, arm, shoulders, leg]}}
  SetFace: {description: 'smile, frown or other facial expression', params: {agent: rig}, optional: {mood: [happy, sad, angry, afraid, surprised]}}
  PlayLaugh: {description: laugh or chuckle, params: {agent: rig}}
  PlaySob: {description: weep, params: {agent: rig}}
  ConsumeItem: {description: eat or drink, params: {agent: rig}, optional: {item: prop}}
  SwapGarment: {description: put on or take off clothing, params: {agent: rig}, optional: {garment: garment}}
