types: {}
actions:
  CmdMove: {params: {unit: creature}, optional: {dest: object, speed: [sneak, walk, run]}}
  CmdEnter: {params: {unit: creature}, optional: {site: site}}
  CmdLeave: {params: {unit: creature}, optional: {site: site}}
  CmdFollow: {params: {unit: creature}, optional: {target: creature}}
  CmdFlee: {params: {unit: creature}, optional: {from: object}}
  CmdClimb: {params: {unit: creature}, optional: {target: object}}
  CmdSwim: {params: {unit: creature}, optional: {dest: object}}
  CmdStop: {params: {unit: creature}}
  CmdLook: {params: {unit: creature}, optional: {target: object}}
  CmdTalk: {params: {unit: creature}, optional: {with: creature}}
  CmdShout: {params: {unit: creature}, optional: {to: creature}}
  CmdTake: {params: {unit: creature}, optional: {item: resource, from: object}}
  CmdDrop: {params: {unit: creature}, optional: {item: resource, at: object}}
  CmdGive: {params: {unit: creature}, optional: {item: resource, to: creature}}
  CmdThrow: {params: {unit: creature}, optional: {item: resource, at: object}}
  CmdEquip: {params: {unit: creature}, optional: {item: resource}}
  CmdOpen: {params: {unit: creature}, optional: {item: resource}}
  CmdClose: {params: {unit: creature}, optional: {item: resource}}
  CmdInteract: {params: {unit: creature}, optional: {target: object}}
  CmdAttack: {params: {unit: creature}, optional: {target: object, weapon: resource}}
  TaskSearch: {params: {unit: creature}, optional: {for: object, in: object}}
  TaskHaul: {params: {unit: creature}, optional: {load: object, dest: object}}
  TaskChop: {params: {unit: creature}, optional: {item: resource, tool: resource}}
  TaskDig: {params: {unit: creature}, optional: {at: object}}
  TaskCraft: {params: {unit: creature}, optional: {item: resource}}
  TaskCook: {params: {unit: creature}, optional: {item: resource}}
  TaskLightFire: {params: {unit: creature}, optional: {item: resource}}
  TaskEat: {params: {unit: creature}, optional: {food: object}}
  TaskDrink: {params: {unit: creature}, optional: {item: resource}}
  TaskSleep: {params: {unit: creature}, optional: {at: object}}
  TaskHide: {params: {unit: creature}, optional: {in: object}}
  TaskHeal: {params: {unit: creature}, optional: {patient: creature}}
  AnimPosture: {params: {unit: creature, pose: [stand, sit, lie, crouch]}}
  AnimEmote: {params: {unit: creature}, optional: {mood: [joy, grief, anger, fear, surprise]}}
  AnimGesture: {params: {unit: creature}, optional: {to: object}}
  AnimFall: {params: {unit: creature}}
  AnimDie: {params: {unit: creature}}
  EvtSound: {optional: {source: object}}
  EvtWeather: {params: {sky: [rain, snow, wind, storm, fog, clear]}}
  EvtNightfall: {}
  EvtExplosion: {optional: {at: object}}
  EvtCollapse: {optional: {what: object}}
