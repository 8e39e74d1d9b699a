types: {}
actions:
  WalkPath: {description: go somewhere at ordinary pace, params: {user: avatar}, optional: {dest: object}}
  StrollPath: {description: wander or pace at leisure, params: {user: avatar}, optional: {dest: object}}
  MarchPath: {params: {user: avatar}, optional: {dest: object}}
  RunPath: {params: {user: avatar}, optional: {dest: object}}
  FlyPath: {params: {user: avatar}, optional: {dest: object}}
  JoinRoom: {description: come in or arrive, optional: {room: world}, params: {user: avatar}}
  LeaveRoom: {description: go out or away, optional: {room: world}, params: {user: avatar}}
  FollowUser: {params: {leader: avatar, user: avatar}}
  ApproachUser: {description: go up to someone, params: {user: avatar, other: avatar}}
  RideVehicle: {params: {user: avatar}, optional: {vehicle: object, dest: world}}
  StopMotion: {description: halt or pause, params: {user: avatar}}
  TurnBody: {params: {user: avatar}, optional: {toward: object}}
  JumpUp: {params: {user: avatar}}
  TakeSeat: {description: sit down, params: {user: avatar}, optional: {seat: object}}
  StandUp: {params: {user: avatar}}
  LieDown: {params: {user: avatar}, optional: {'on': object}}
  CrouchDown: {description: 'crouch, kneel or stoop', params: {user: avatar}}
  DropRagdoll: {description: fall or collapse, params: {user: avatar}}
  SayLine: {description: ordinary speech, params: {speaker: avatar}, optional: {listener: avatar}}
  WhisperLine: {description: 'whisper, murmur or mutter', params: {speaker: avatar}, optional: {listener: avatar}}
  ShoutLine: {params: {speaker: avatar}, optional: {listener: avatar}}
  AskQuestion: {params: {speaker: avatar}, optional: {listener: avatar}}
  AnswerQuestion: {description: reply to someone, params: {speaker: avatar}, optional: {listener: avatar}}
  GreetUser: {description: hello or goodbye, params: {user: avatar}, optional: {other: avatar}}
  SingSong: {params: {user: avatar}}
  GazeTarget: {description: look steadily or watch, optional: {target: object}, params: {user: avatar}}
  GlanceTarget: {description: a brief look, optional: {target: object}, params: {user: avatar}}
  InspectItem: {description: 'examine, search or read', params: {item: object, user: avatar}}
  NodHead: {params: {user: avatar}}
  ShakeHead: {params: {user: avatar}}
  WaveHand: {params: {user: avatar}, optional: {at: avatar}}
  PointFinger: {params: {user: avatar}, optional: {at: object}}
  ShrugShoulders: {params: {user: avatar}}
  ClapHands: {params: {user: avatar}}
  BowBody: {params: {user: avatar}, optional: {to: avatar}}
  ShowSmile: {params: {user: avatar}, optional: {at: avatar}}
  ShowAnger: {description: 'frown, scowl or glare', params: {user: avatar}, optional: {at: avatar}}
  ShowShock: {description: 'gasp, start or tremble', params: {user: avatar}}
  PlayLaugh: {params: {user: avatar}}
  PlayCry: {description: weep or sob, params: {user: avatar}}
  PlaySigh: {description: sigh or groan, params: {user: avatar}}
  PlayDance: {params: {user: avatar}, optional: {partner: avatar}}
  GrabItem: {description: take in hand, params: {item: item, user: avatar}, optional: {from: object}}
  PlaceItem: {description: put down or let go, params: {item: item, user: avatar}, optional: {'on': object}}
  GiveItem: {params: {gift: item, giver: avatar, recipient: avatar}}
  ThrowItem: {params: {item: item, user: avatar}, optional: {at: object}}
  OpenItem: {params: {item: item, user: avatar}}
  CloseItem: {params: {item: item, user: avatar}}
  ConsumeItem: {description: 'eat, drink or smoke', params: {user: avatar}, optional: {item: item}}
  WearItem: {params: {item: item, user: avatar}}
  WriteNote: {description: write or draw, params: {user: avatar}, optional: {'on': item}}
  HugUser: {params: {user: avatar, other: avatar}}
  KissUser: {params: {user: avatar, other: avatar}}
  TouchUser: {description: 'pat, stroke or take hold of someone', params: {user: avatar, other: avatar}}
  ShakeHands: {params: {user: avatar, other: avatar}}
  HitTarget: {description: any blow or attack, params: {target: object, user: avatar}, optional: {with: item}}
  GoAfk: {description: fall asleep, params: {user: avatar}}
  PlaySound: {description: a noise is heard, optional: {source: object}}
  SetWeather: {description: 'rain, wind, snow or sun begins', optional: {world: world}}
  SwingDoor: {description: a door opens or shuts by itself, params: {door: item}}
  SpawnBlast: {description: an explosion or burst of fire, optional: {at: object}}
