types: {}
actions:
  TaskMove: {description: go anywhere by any means, params: {agent: crew}, optional: {dest: object, from: object}}
  TaskSprint: {params: {agent: crew}, optional: {dest: object}}
  TaskBoard: {description: 'enter a room, building or vessel', params: {site: object, agent: crew}}
  TaskDepart: {description: leave, params: {agent: crew}, optional: {site: object}}
  TaskTail: {description: follow or chase, params: {quarry: crew, agent: crew}}
  TaskHalt: {params: {agent: crew}}
  TaskPilot: {description: 'fly, drive or steer', params: {craft: gear, agent: crew}, optional: {dest: object}}
  TaskFetch: {description: pick up or take, params: {cargo: gear, agent: crew}, optional: {from: object}}
  TaskStow: {description: put down or away, params: {cargo: gear, agent: crew}, optional: {in: object}}
  TaskHandOver: {params: {cargo: gear, giver: crew}, optional: {receiver: crew}}
  TaskOperate: {description: any other use of a thing, params: {device: gear, agent: crew}}
  TaskOpenHatch: {description: open anything, params: {hatch: gear, agent: crew}}
  TaskSealHatch: {description: close anything, params: {hatch: gear, agent: crew}}
  TaskScan: {description: 'look at, see or examine', params: {agent: crew}, optional: {subject: object}}
  TaskSearch: {params: {agent: crew}, optional: {for: object, in: object}}
  TaskRation: {description: eat or drink, params: {agent: crew}, optional: {food: gear}}
  TaskRest: {description: lie down or sleep, params: {agent: crew}, optional: {'on': object}}
  CmdSpeak: {description: any speech, params: {speaker: crew}, optional: {listener: crew}}
  CmdQuery: {params: {speaker: crew}, optional: {listener: crew}}
  CmdOrder: {params: {listener: crew, speaker: crew}}
  CmdYell: {params: {speaker: crew}, optional: {listener: crew}}
  CmdAttack: {description: any violence, params: {foe: object, agent: crew}, optional: {weapon: gear}}
  CmdFireBlaster: {params: {agent: crew}, optional: {foe: object, weapon: gear}}
  CmdRestrain: {description: seize or hold, params: {foe: crew, agent: crew}}
  CmdJumpHyperspace: {params: {craft: gear}, optional: {dest: sector}}
  AnimSit: {params: {agent: crew}, optional: {'on': object}}
  AnimStand: {params: {agent: crew}}
  AnimTurn: {params: {agent: crew}, optional: {toward: object}}
  AnimCollapse: {description: fall or die, params: {agent: crew}}
  AnimNod: {params: {agent: crew}}
  AnimShakeHead: {params: {agent: crew}}
  AnimShrug: {params: {agent: crew}}
  AnimPoint: {params: {agent: crew}, optional: {at: object}}
  AnimSmile: {params: {agent: crew}, optional: {at: crew}}
  AnimLaugh: {params: {agent: crew}}
  AnimFrown: {params: {agent: crew}}
  AnimWeep: {params: {agent: crew}}
  AnimSigh: {params: {agent: crew}}
  AnimTouch: {description: any friendly contact, params: {other: crew, agent: crew}}
  AnimEmote: {description: any other gesture or expression, params: {agent: crew}}
