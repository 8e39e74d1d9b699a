types: {}
actions:
  TaskWalk: {params: {npc: agent}, optional: {goal: object, speed: [slow, normal, brisk]}}
  TaskStroll: {params: {npc: agent}, optional: {goal: object}}
  TaskStride: {params: {npc: agent}, optional: {goal: object}}
  TaskPatrol: {description: pace to and fro, params: {npc: agent}, optional: {area: object}}
  TaskRun: {params: {npc: agent}, optional: {goal: object}}
  TaskSneak: {params: {npc: agent}, optional: {goal: object}}
  TaskCrawl: {params: {npc: agent}, optional: {goal: object}}
  TaskClimb: {params: {npc: agent}, optional: {surface: object, direction: [up, down]}}
  TaskJump: {params: {npc: agent}, optional: {goal: object}}
  TaskEnter: {params: {npc: agent}, optional: {zone: object}}
  TaskExit: {params: {npc: agent}, optional: {zone: object}}
  TaskFlee: {params: {npc: agent}, optional: {threat: object}}
  TaskFollow: {params: {npc: agent}, optional: {mark: agent}}
  TaskChase: {params: {npc: agent}, optional: {mark: agent}}
  TaskDrive: {description: travel by any vehicle or mount, params: {npc: agent}, optional: {vehicle: object, goal: object}}
  TaskHide: {params: {npc: agent}, optional: {cover: object}}
  TaskWait: {description: 'stop, pause or wait', params: {npc: agent}, optional: {seconds: number}}
  TaskSearch: {params: {npc: agent}, optional: {area: object, wanted: object}}
  CmdSay: {params: {src: agent}, optional: {dst: agent}}
  CmdWhisper: {params: {src: agent}, optional: {dst: agent}}
  CmdShout: {params: {src: agent}, optional: {dst: agent}}
  CmdAsk: {params: {src: agent}, optional: {dst: agent}}
  CmdAnswer: {params: {src: agent}, optional: {dst: agent}}
  CmdOrder: {description: tell someone what to do, params: {src: agent}, optional: {dst: agent}}
  CmdGlance: {params: {npc: agent}, optional: {at: object}}
  CmdWatch: {params: {npc: agent}, optional: {at: object}}
  CmdSpot: {description: catch sight of something, params: {npc: agent}, optional: {at: object}}
  CmdInspect: {description: examine or read, params: {npc: agent}, optional: {at: object}}
  CmdListen: {params: {npc: agent}, optional: {to: object}}
  AnimTurn: {params: {npc: agent}, optional: {to: object}}
  AnimSit: {params: {npc: agent}, optional: {'on': object}}
  AnimStand: {params: {npc: agent}}
  AnimCrouch: {description: 'crouch, kneel or bend', params: {npc: agent}}
  AnimLie: {params: {npc: agent}, optional: {'on': object}}
  AnimFall: {params: {npc: agent}}
  AnimNod: {params: {npc: agent}}
  AnimSignal: {description: 'point, wave or beckon', params: {npc: agent}, optional: {to: object}}
  AnimReact: {description: show a feeling by face or voice, params: {npc: agent, mood: [amused, angry, startled, afraid, sad]}}
  CmdTake: {params: {npc: agent}, optional: {item: entity, from: object, count: number}}
  CmdGrab: {params: {npc: agent}, optional: {target: object}}
  CmdSteal: {params: {npc: agent}, optional: {item: entity, from: object}}
  CmdPlace: {params: {npc: agent}, optional: {item: entity, 'on': object}}
  CmdGive: {params: {npc: agent}, optional: {item: entity, to: agent}}
  CmdThrow: {params: {npc: agent}, optional: {item: entity, at: object}}
  CmdDrag: {description: 'drag, pull or carry', params: {npc: agent}, optional: {load: object, goal: object}}
  CmdOpen: {params: {npc: agent}, optional: {item: entity}}
  CmdClose: {params: {npc: agent}, optional: {item: entity}}
  CmdLock: {params: {npc: agent}, optional: {item: entity}}
  CmdUnlock: {params: {npc: agent}, optional: {item: entity, key: entity}}
  CmdKnock: {params: {npc: agent}, optional: {item: entity, times: number}}
  CmdLight: {params: {npc: agent}, optional: {item: entity}}
  CmdDisguise: {description: put on clothing, params: {npc: agent}, optional: {outfit: entity}}
  CmdAim: {params: {npc: agent}, optional: {weapon: entity, target: object}}
  CmdShoot: {params: {npc: agent}, optional: {target: object, weapon: entity, shots: number}}
  CmdStrike: {params: {npc: agent}, optional: {target: object, weapon: entity}}
  CmdTakedown: {description: kill or knock out, params: {npc: agent}, optional: {target: agent}}
  CmdRestrain: {params: {npc: agent}, optional: {target: agent, with: entity}}
