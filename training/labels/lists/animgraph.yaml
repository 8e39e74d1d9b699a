# Nodes of a character animation graph.
actions:
  LocoWalk: {}
  LocoRun: {}
  LocoSneak: {}
  LocoSwim: {}
  LocoFly: {}
  LocoStop: {}
  StrafeL: {}
  Backpedal: {}
  Pivot180: {description: "turn round"}
  Vault: {description: "jump"}
  Mantle: {description: "climb"}
  Saddle: {description: "ride or drive"}
  Ragdoll: {description: "fall or collapse"}
  DeathPose: {}
  CrouchIn: {description: "stoop, squat or kneel"}
  ToSit: {}
  ToStand: {}
  ToLie: {}
  SleepLoop: {}
  IdleLoop: {description: "stand waiting"}
  LeanAdd: {}
  HeadTrack: {description: "look at something"}
  EarCock: {description: "listen"}
  Rummage: {}
  PonderIdle: {}
  LipSync: {description: "speak"}
  LipSyncLoud: {}
  Vocalize: {description: "animal call"}
  Nod: {}
  WaveHand: {}
  PointIK: {}
  Bow: {}
  Pickup: {}
  Putdown: {}
  Handoff: {}
  CarryLayer: {}
  Overarm: {description: "throw"}
  PushHeavy: {}
  PullHeavy: {}
  DoorUse: {description: "open or close"}
  DoorRap: {}
  KnotTie: {}
  Wardrobe: {description: "dress or undress"}
  Chew: {}
  Swig: {}
  ToolLoop: {description: "manual work"}
  AtkUnarmed: {}
  AtkBlade: {}
  AimFire: {}
  PairedGrab: {description: "seize or wrestle"}
  PairedHug: {}
  HitReact: {}
  Thrash: {description: "struggle"}
  FaceJoy: {description: "smile or laugh"}
  FaceWeep: {}
  TrembleAdd: {}
  DanceLoop: {}
  TPose: {}
