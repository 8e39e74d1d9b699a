types: {}
actions:
  WalkPath: {description: go somewhere at a normal pace, params: {ch: mob}, optional: {dest: object, direction: [up, down, forward, back]}}
  StrollPath: {description: wander or go at leisure, params: {ch: mob}, optional: {dest: object}}
  MarchPath: {description: stride or march, params: {ch: mob}, optional: {dest: object}}
  RunPath: {description: run or hurry, params: {ch: mob}, optional: {dest: object}}
  SneakPath: {description: creep or crawl, params: {ch: mob}, optional: {dest: object}}
  FlyPath: {description: move through the air, params: {ch: mob}, optional: {dest: object}}
  SwimWater: {description: swim or wade, params: {ch: mob}, optional: {dest: object}}
  RideMount: {description: travel by animal or vehicle, params: {ch: mob}, optional: {mount: object, dest: object}}
  ClimbSurface: {description: climb, params: {ch: mob}, optional: {surface: object, direction: [up, down]}}
  JumpGap: {description: jump or leap, params: {ch: mob}, optional: {onto: object}}
  EnterRoom: {description: come in or arrive, params: {ch: mob}, optional: {room: room}}
  LeaveRoom: {description: go out or away, params: {ch: mob}, optional: {room: room}}
  FollowLeader: {description: follow or chase, params: {ch: mob}, optional: {leader: mob}}
  FleeCombat: {description: run away or retreat, params: {ch: mob}, optional: {from: object}}
  StopMove: {description: halt, params: {ch: mob}}
  TurnBody: {description: turn, params: {ch: mob}, optional: {toward: object}}
  SitSeat: {description: sit down or up, params: {ch: mob}, optional: {seat: object}}
  StandFeet: {description: get up, params: {ch: mob}}
  RestBody: {description: lie down, params: {ch: mob}, optional: {'on': object}}
  KneelFloor: {description: 'kneel, crouch or stoop', params: {ch: mob}}
  FallGround: {description: fall or collapse, params: {ch: mob}}
  SleepTick: {description: go to sleep, params: {ch: mob}}
  WakeSelf: {description: wake up, params: {ch: mob}}
  WaitTick: {description: wait or pause, params: {ch: mob}}
  HideSelf: {description: hide, params: {ch: mob}, optional: {behind: object}}
  SayText: {description: speak normally, params: {ch: mob}, optional: {vict: mob, topic: text}}
  WhisperText: {description: 'whisper, murmur or mutter', params: {ch: mob}, optional: {vict: mob}}
  ShoutText: {description: 'shout, call or scream', params: {ch: mob}, optional: {vict: mob}}
  AskQuestion: {description: ask something, params: {ch: mob}, optional: {vict: mob, topic: text}}
  AnswerQuestion: {description: reply, params: {ch: mob}, optional: {vict: mob}}
  OrderFollower: {description: give a command, params: {ch: mob}, optional: {vict: mob}}
  SingSong: {description: sing or hum, params: {ch: mob}}
  MakeNoise: {description: 'grunt, groan, sigh or animal cry', params: {ch: mob}, optional: {sound: text}}
  ThinkThought: {description: think to oneself, params: {ch: mob}, optional: {topic: text}}
  LookTarget: {description: look at or see, params: {ch: mob}, optional: {target: object}}
  GlanceTarget: {description: look briefly, params: {ch: mob}, optional: {target: object}}
  StareTarget: {description: gaze or watch at length, params: {ch: mob}, optional: {target: object}}
  SearchRoom: {description: look for something, params: {ch: mob}, optional: {for: object, in: object}}
  ListenRoom: {description: listen, params: {ch: mob}, optional: {to: object}}
  ReadNote: {description: read, params: {ch: mob}, optional: {obj: obj}}
  WriteNote: {description: write or draw, params: {ch: mob}, optional: {obj: obj}}
  GetItem: {description: 'take, pick up or draw out', params: {ch: mob}, optional: {obj: obj, from: object}}
  DropItem: {description: let fall, params: {ch: mob}, optional: {obj: obj}}
  PutItem: {description: place in or on something, params: {ch: mob}, optional: {obj: obj, dest: object}}
  GiveItem: {description: hand over, params: {ch: mob}, optional: {obj: obj, vict: mob}}
  ThrowItem: {description: throw, params: {ch: mob}, optional: {obj: obj, target: object}}
  CarryLoad: {description: carry or drag, params: {ch: mob}, optional: {load: object, dest: object}}
  PushTarget: {description: push or press, params: {ch: mob}, optional: {target: object}}
  OpenDoor: {description: open or unlock a door or container, params: {ch: mob}, optional: {obj: obj}}
  CloseDoor: {description: close or lock a door or container, params: {ch: mob}, optional: {obj: obj}}
  KnockDoor: {description: knock or tap, params: {ch: mob}, optional: {obj: obj}}
  WearItem: {description: put on, params: {ch: mob}, optional: {obj: obj}}
  RemoveItem: {description: take off, params: {ch: mob}, optional: {obj: obj}}
  UseItem: {description: operate or work with an object, params: {ch: mob}, optional: {obj: obj}}
  LightSource: {description: 'light a lamp, fire or pipe', params: {ch: mob}, optional: {obj: obj}}
  EatFood: {description: eat, params: {ch: mob}, optional: {obj: obj}}
  DrinkLiquid: {description: drink, params: {ch: mob}, optional: {obj: obj}}
  BuyItem: {description: buy from a shop, params: {ch: mob}, optional: {obj: obj}}
  HitTarget: {description: attack at close range, params: {ch: mob}, optional: {vict: object, weapon: obj, part: [head, body, arm, leg]}}
  ShootTarget: {description: attack from afar, params: {ch: mob}, optional: {vict: object, weapon: obj}}
  KillMob: {description: slay, params: {ch: mob}, optional: {vict: mob, weapon: obj}}
  GrabMob: {description: seize or hold someone, params: {ch: mob}, optional: {vict: mob}}
  CastSpell: {description: work magic, params: {ch: mob}, optional: {name: text, vict: object}}
  RecallHome: {description: teleport to the temple, params: {ch: mob}}
  NodHead: {description: nod, params: {ch: mob}, optional: {vict: mob}}
  ShakeHead: {description: shake the head, params: {ch: mob}}
  ShrugShoulders: {description: shrug, params: {ch: mob}}
  BowHead: {description: 'bow, curtsey or salute', params: {ch: mob}, optional: {vict: mob}}
  WaveHand: {description: 'wave, beckon or sign', params: {ch: mob}, optional: {target: object}}
  PointFinger: {description: point, params: {ch: mob}, optional: {target: object}}
  SmileFace: {description: smile or grin, params: {ch: mob}, optional: {vict: mob}}
  ShowMood: {description: any other look of feeling, params: {ch: mob, mood: [happy, sad, angry, afraid, surprised]}}
  LaughLoud: {description: laugh, params: {ch: mob}}
  CryTears: {description: weep, params: {ch: mob}}
  HugMob: {description: hug or kiss, params: {ch: mob}, optional: {vict: mob}}
  PatMob: {description: 'pat, stroke or shake hands', params: {ch: mob}, optional: {vict: mob}}
