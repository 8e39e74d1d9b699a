types: {}
actions:
  MoveEnter: {optional: {into: setting}, params: {player: player}}
  MoveExit: {params: {player: player}, optional: {from: setting}}
  MoveCross: {description: go from one spot to another, params: {player: player}, optional: {to: object, pace: [slow, quick], steps: number}}
  MoveRush: {params: {player: player}, optional: {to: object}}
  MoveApproach: {params: {goal: object, player: player}}
  MoveRetreat: {params: {player: player}, optional: {from: object}}
  MoveFollow: {params: {leader: player, follower: player}}
  MoveEscort: {params: {escort: player, guest: player}, optional: {to: object}}
  MovePace: {description: walk up and down, params: {player: player}}
  MoveClimb: {params: {player: player}, optional: {'on': object}}
  MoveLeap: {params: {player: player}, optional: {to: object}}
  MoveHalt: {params: {player: player}}
  MoveTurn: {params: {player: player}, optional: {toward: object}}
  MoveConceal: {description: hide oneself, params: {player: player}, optional: {behind: object}}
  PoseSit: {params: {player: player}, optional: {'on': object}}
  PoseRise: {params: {player: player}}
  PoseKneel: {description: 'kneel, crouch or stoop', params: {player: player}}
  PoseLie: {params: {player: player}, optional: {'on': object}}
  PoseLean: {params: {player: player}, optional: {'on': object}}
  PoseFall: {params: {player: player}}
  PoseHold: {description: pause or wait, params: {player: player}, optional: {seconds: number}}
  PoseSleep: {params: {player: player}}
  PoseDie: {params: {player: player}}
  LineSpeak: {params: {speaker: player}, optional: {hearer: player}}
  LineAsk: {params: {speaker: player}, optional: {hearer: player}}
  LineReply: {optional: {hearer: player}, params: {speaker: player}}
  LineShout: {params: {speaker: player}, optional: {hearer: player}}
  LineWhisper: {params: {speaker: player}, optional: {hearer: player}}
  LineAside: {description: speak or think to oneself, params: {speaker: player}}
  LineSing: {params: {speaker: player}}
  EyeLook: {optional: {focus: object}, params: {player: player}}
  EyeNotice: {description: catch sight of, params: {focus: object, player: player}}
  EyeSearch: {params: {player: player}, optional: {for: object}}
  EarListen: {params: {player: player}, optional: {to: object}}
  FaceSmile: {params: {player: player}, optional: {at: player}}
  FaceLaugh: {params: {player: player}}
  FaceWeep: {params: {player: player}}
  FaceSigh: {description: sigh or groan, params: {player: player}}
  FaceShow: {params: {mood: [anger, fear, surprise, sorrow, joy, disgust], player: player}}
  GestNod: {params: {player: player}}
  GestShakeHead: {params: {player: player}}
  GestShrug: {params: {player: player}}
  GestPoint: {params: {player: player}, optional: {at: object}}
  GestWave: {params: {player: player}, optional: {to: player}}
  GestBow: {params: {player: player}, optional: {to: player}}
  PropTake: {params: {prop: property, player: player}, optional: {from: object, count: number}}
  PropSet: {description: put down or put away, params: {prop: property, player: player}, optional: {'on': object}}
  PropGive: {params: {giver: player, prop: property}, optional: {recipient: player, count: number}}
  PropThrow: {params: {prop: property, player: player}, optional: {at: object}}
  PropCarry: {params: {load: object, player: player}, optional: {to: object}}
  PropOpen: {params: {prop: property, player: player}}
  PropClose: {params: {prop: property, player: player}}
  PropKnock: {params: {player: player}, optional: {'on': property, count: number}}
  PropRead: {params: {player: player}, optional: {prop: property}}
  PropWrite: {params: {player: player}, optional: {prop: property}}
  PropEat: {params: {player: player}, optional: {prop: property}}
  PropDrink: {params: {player: player}, optional: {prop: property}}
  PropCostume: {description: put on or take off clothing, params: {player: player}, optional: {prop: property}}
  PropBusiness: {description: any other handling of a property, params: {prop: property, player: player}}
  PairEmbrace: {params: {player: player, partner: player}}
  PairKiss: {params: {player: player, partner: player}}
  PairTouch: {description: 'pat, stroke or take the hand', params: {player: player, partner: player}}
  FightSeize: {params: {victim: player, attacker: player}}
  FightShove: {params: {victim: player, attacker: player}}
  FightStrike: {description: 'any blow, stab or bite', params: {victim: object, attacker: player}, optional: {weapon: property, count: number}}
  FightShoot: {params: {attacker: player}, optional: {victim: object, weapon: property}}
