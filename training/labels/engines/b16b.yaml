types: {}
actions:
  TaskWalk: {params: {pawn: pawn}, optional: {goal: object}}
  TaskRun: {params: {pawn: pawn}, optional: {goal: object}}
  TaskSneak: {description: 'creep, crawl or tiptoe', params: {pawn: pawn}, optional: {goal: object}}
  TaskPatrol: {description: pace or wander about, params: {pawn: pawn}, optional: {area: object}}
  TaskWithdraw: {description: 'leave, back off or flee', params: {pawn: pawn}, optional: {from: object}}
  TaskTail: {description: follow or chase, params: {mark: pawn, tail: pawn}}
  TaskClimb: {params: {pawn: pawn}, optional: {surface: object}}
  TaskHide: {params: {pawn: pawn}, optional: {cover: object}}
  TaskWait: {description: halt or stay put, params: {pawn: pawn}}
  TaskWatch: {description: 'look at, glance at or notice', params: {pawn: pawn}, optional: {focus: object}}
  TaskSearch: {params: {pawn: pawn}, optional: {focus: object}}
  TaskListen: {params: {pawn: pawn}, optional: {focus: object}}
  CmdSay: {params: {speaker: pawn}, optional: {listener: pawn}}
  CmdWhisper: {params: {speaker: pawn}, optional: {listener: pawn}}
  CmdShout: {params: {speaker: pawn}, optional: {listener: pawn}}
  CmdAsk: {params: {speaker: pawn}, optional: {listener: pawn}}
  CmdAnswer: {params: {speaker: pawn}, optional: {listener: pawn}}
  CmdPickUp: {description: 'take, draw or steal', params: {item: usable, pawn: pawn}, optional: {from: object}}
  CmdDrop: {description: 'put down, drop or throw', params: {item: usable, pawn: pawn}, optional: {onto: object}}
  CmdGive: {params: {item: usable, giver: pawn, taker: pawn}}
  CmdOpen: {params: {item: usable, pawn: pawn}}
  CmdClose: {description: shut or lock, params: {item: usable, pawn: pawn}}
  CmdUse: {description: work a device or tool, params: {item: usable, pawn: pawn}}
  CmdAttack: {description: strike or shoot, params: {victim: pawn, attacker: pawn}, optional: {weapon: usable}}
  CmdGrab: {description: 'seize, hold or drag someone', params: {victim: pawn, attacker: pawn}}
  AnimSit: {params: {pawn: pawn}, optional: {seat: object}}
  AnimStand: {description: get up, params: {pawn: pawn}}
  AnimCrouch: {description: 'crouch, kneel or stoop', params: {pawn: pawn}}
  AnimTurn: {params: {pawn: pawn}, optional: {toward: object}}
  AnimNod: {params: {pawn: pawn}}
  AnimHeadShake: {params: {pawn: pawn}}
  AnimSignal: {description: 'point, wave or beckon', params: {pawn: pawn}, optional: {toward: object}}
  AnimSmile: {description: smile or laugh, params: {pawn: pawn}}
  AnimScowl: {description: 'frown, glare or grimace', params: {pawn: pawn}}
