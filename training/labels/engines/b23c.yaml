types: {}
actions:
  NavigateTo: {description: 'travel to a place, thing or person', params: {robot: agent}, optional: {goal: object, speed: [slow, normal, fast]}}
  EnterRoom: {description: go or come in, params: {robot: agent}, optional: {room: area}}
  LeaveRoom: {description: go out or away, params: {robot: agent}, optional: {room: area}}
  FollowPerson: {description: go along behind someone, params: {robot: agent}, optional: {person: agent}}
  GuidePerson: {description: lead someone somewhere, params: {robot: agent}, optional: {person: agent, goal: object}}
  BackAway: {description: move backwards or draw away, params: {robot: agent}, optional: {from: object}}
  ClimbStairs: {description: go up or down stairs or anything climbable, params: {robot: agent}, optional: {what: object, direction: [up, down]}}
  StopMotion: {description: come to a halt, params: {robot: agent}}
  TurnBody: {description: rotate to face something, params: {robot: agent}, optional: {toward: object}}
  LowerBody: {description: 'crouch, kneel, bend or lean', params: {robot: agent}}
  RaiseBody: {description: rise to full height, params: {robot: agent}}
  TakeSeat: {description: sit down, params: {robot: agent}, optional: {seat: object}}
  EnterSleep: {description: lie down or go to sleep, params: {robot: agent}, optional: {'on': object}}
  ExitSleep: {description: wake up, params: {robot: agent}}
  WaitIdle: {description: wait or pause, params: {robot: agent}, optional: {seconds: number}}
  TrackTarget: {description: look at or watch, params: {robot: agent}, optional: {target: object}}
  DetectObject: {description: 'notice, see or find', params: {robot: agent}, optional: {target: object}}
  SearchArea: {description: look for something, params: {robot: agent}, optional: {area: object, wanted: object}}
  ReadText: {description: read writing, params: {robot: agent}, optional: {document: article}}
  ListenAudio: {description: listen or hear, params: {robot: agent}, optional: {source: object}}
  SpeakPhrase: {description: say something, params: {speaker: agent}, optional: {listener: agent}}
  AskQuestion: {description: ask something, params: {speaker: agent}, optional: {listener: agent, topic: text}}
  AnswerQuery: {description: reply, params: {speaker: agent}, optional: {listener: agent}}
  RaiseAlarm: {description: 'shout, scream or call loudly', params: {speaker: agent}, optional: {listener: agent}}
  GreetPerson: {description: 'greet, welcome or take leave', params: {speaker: agent}, optional: {listener: agent}}
  PlayMusic: {description: sing or play a tune, params: {robot: agent}, optional: {title: text}}
  ShowEmotion: {description: 'smile, laugh, weep, frown or otherwise display a mood', params: {robot: agent, mood: [happy, sad, angry, afraid, surprised]}}
  MoveJoint: {description: 'nod, shake, wave, shrug or otherwise gesture', params: {robot: agent, part: [head, arm, shoulders, leg]}}
  PointFinger: {description: point at something, params: {robot: agent}, optional: {target: object}}
  GraspObject: {description: 'pick up, take or take out', params: {robot: agent}, optional: {item: article, from: object}}
  PlaceObject: {description: put something somewhere, params: {robot: agent}, optional: {item: article, 'on': object}}
  DropObject: {description: let go of something, params: {robot: agent}, optional: {item: article}}
  CarryLoad: {description: carry or fetch, params: {robot: agent}, optional: {load: object, goal: object}}
  HandObject: {description: give or offer, params: {giver: agent}, optional: {item: article, recipient: agent, count: number}}
  TossObject: {description: throw, params: {robot: agent}, optional: {item: article, at: object}}
  PushObject: {description: push or press, params: {robot: agent}, optional: {target: object}}
  PullObject: {description: pull or drag, params: {robot: agent}, optional: {target: object}}
  StrikeTarget: {description: 'hit, kick or knock on', params: {robot: agent}, optional: {target: object, count: number}}
  TouchGently: {description: 'touch, pat, hold or hug', params: {robot: agent}, optional: {target: object}}
  OpenDoor: {description: 'open a door, lid or container', params: {robot: agent}, optional: {door: article}}
  CloseDoor: {description: 'shut or lock a door, lid or container', params: {robot: agent}, optional: {door: article}}
  OperateDevice: {description: 'switch, light or work an appliance or tool', params: {robot: agent}, optional: {device: article}}
  WipeSurface: {description: 'wipe, wash or clean', params: {robot: agent}, optional: {surface: object, with: article}}
  CookMeal: {description: prepare food, params: {robot: agent}, optional: {food: article}}
  PourLiquid: {description: pour or fill, params: {robot: agent}, optional: {liquid: article, into: article}}
  CutItem: {description: cut or tear, params: {robot: agent}, optional: {item: article, tool: article}}
  ConsumeFood: {description: eat or drink, params: {robot: agent}, optional: {food: article}}
  WriteNote: {description: write or draw, params: {robot: agent}, optional: {document: article}}
  ChangeClothing: {description: put on or take off clothes, params: {robot: agent}, optional: {garment: article}}
  VacuumFloor: {description: vacuum or sweep, params: {robot: agent}, optional: {room: area}}
  DockCharger: {description: recharge the battery, params: {robot: agent}, optional: {minutes: number}}
  WaterPlants: {description: water a plant, params: {robot: agent}, optional: {plant: article}}
