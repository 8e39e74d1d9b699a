types: {person: npc, animal: npc, portal: item, weapon: item, document: item, furniture: item, vehicle: item, container: item}
actions:
  TaskWalkTo: {params: {npc: npc}, optional: {dest: object, speed: [slow, normal, brisk]}}
  TaskRunTo: {params: {npc: npc}, optional: {dest: object}}
  TaskSneakTo: {params: {npc: npc}, optional: {dest: object}}
  TaskEnterScene: {optional: {scene: scene}, params: {npc: npc}}
  TaskLeaveScene: {optional: {scene: scene}, params: {npc: npc}}
  TaskTail: {params: {npc: npc, suspect: npc}}
  TaskEscort: {params: {npc: npc, companion: npc}, optional: {dest: object}}
  TaskFlee: {params: {npc: npc}, optional: {from: object}}
  TaskPaceAbout: {params: {npc: npc}}
  TaskClimb: {params: {npc: npc}, optional: {onto: object, dir: [up, down]}}
  TaskRide: {params: {npc: npc}, optional: {transport: object, dest: object}}
  TaskStepBack: {params: {npc: npc}}
  TaskHalt: {params: {npc: npc}}
  TaskHide: {params: {npc: npc}, optional: {cover: object}}
  TaskWait: {params: {npc: npc}}
  TaskSleep: {params: {npc: npc}}
  TaskWake: {params: {npc: npc}}
  CmdSay: {params: {speaker: npc}, optional: {listener: npc}}
  CmdQuestion: {params: {speaker: npc}, optional: {witness: npc}}
  CmdReply: {params: {speaker: npc}, optional: {listener: npc}}
  CmdShout: {params: {speaker: npc}, optional: {listener: npc}}
  CmdWhisper: {params: {speaker: npc}, optional: {listener: npc}}
  CmdAccuse: {params: {suspect: npc, speaker: npc}}
  CmdPhone: {params: {speaker: npc}, optional: {listener: npc}}
  CmdDeduce: {params: {npc: npc}}
  CmdLookAt: {params: {npc: npc}, optional: {target: object}}
  CmdNotice: {params: {clue: object, npc: npc}}
  CmdExamine: {params: {clue: object, npc: npc}}
  CmdSearch: {params: {npc: npc}, optional: {area: object, sought: object}}
  CmdListen: {params: {npc: npc}, optional: {target: object}}
  CmdRead: {optional: {doc: document}, params: {npc: npc}}
  CmdWrite: {optional: {doc: document}, params: {npc: npc}}
  CmdTake: {params: {item: item, npc: npc}, optional: {from: object}}
  CmdPut: {params: {item: item, npc: npc}, optional: {onto: object}}
  CmdDrop: {params: {item: item, npc: npc}}
  CmdGive: {params: {item: item, giver: npc}, optional: {recipient: npc}}
  CmdShowEvidence: {params: {item: item, npc: npc}, optional: {viewer: npc}}
  CmdThrow: {params: {item: item, npc: npc}, optional: {target: object}}
  CmdCarry: {params: {load: object, npc: npc}, optional: {dest: object}}
  CmdOpen: {params: {item: item, npc: npc}}
  CmdClose: {params: {item: item, npc: npc}}
  CmdLock: {params: {portal: portal, npc: npc}}
  CmdUnlock: {params: {portal: portal, npc: npc}}
  CmdKnock: {params: {npc: npc}, optional: {portal: portal}}
  CmdUse: {params: {item: item, npc: npc}}
  CmdPush: {params: {target: object, npc: npc}}
  CmdPull: {params: {target: object, npc: npc}}
  CmdDustForPrints: {params: {item: item, npc: npc}}
  CmdArrest: {params: {suspect: npc, npc: npc}}
  CmdGrab: {params: {victim: npc, npc: npc}}
  CmdStrike: {params: {npc: npc}, optional: {victim: object, weapon: weapon}}
  CmdShoot: {params: {npc: npc}, optional: {victim: object, weapon: weapon}}
  CmdAim: {params: {weapon: weapon, npc: npc}, optional: {victim: object}}
  AnimSit: {params: {npc: npc}, optional: {seat: furniture}}
  AnimStand: {params: {npc: npc}}
  AnimLieDown: {params: {npc: npc}, optional: {'on': object}}
  AnimCrouch: {params: {npc: npc}}
  AnimLean: {params: {npc: npc}, optional: {'on': object}}
  AnimTurn: {params: {npc: npc}, optional: {toward: object}}
  AnimJump: {params: {npc: npc}}
  AnimCollapse: {params: {npc: npc}}
  AnimDie: {params: {npc: npc}}
  AnimNod: {params: {npc: npc}}
  AnimShakeHead: {params: {npc: npc}}
  AnimShrug: {params: {npc: npc}}
  AnimPoint: {params: {npc: npc}, optional: {target: object}}
  AnimWave: {params: {npc: npc}, optional: {toward: npc}}
  AnimBow: {params: {npc: npc}, optional: {toward: npc}}
  AnimSmile: {params: {npc: npc}, optional: {toward: npc}}
  AnimLaugh: {params: {npc: npc}}
  AnimWeep: {params: {npc: npc}}
  AnimSigh: {params: {npc: npc}}
  AnimTremble: {params: {npc: npc}}
  AnimFace: {params: {npc: npc, mood: [angry, surprised, afraid, puzzled, scornful, pained]}}
  AnimTouch: {params: {npc: npc}, optional: {target: object}}
  AnimEmbrace: {params: {npc: npc, partner: npc}}
  AnimEatDrink: {params: {npc: npc}, optional: {item: item}}
  AnimSmoke: {params: {npc: npc}, optional: {item: item}}
  AnimDress: {params: {npc: npc}, optional: {garment: item}}
