types: {}
actions:
  TaskGoTo: {description: travel on foot or in any way not listed, params: {ped: ped}, optional: {dest: object, speed: [slow, normal, fast]}}
  TaskRide: {params: {ped: ped}, optional: {mount: object, dest: object}}
  TaskMount: {params: {ped: ped}, optional: {mount: object}}
  TaskDismount: {params: {ped: ped}, optional: {mount: object}}
  TaskFollow: {params: {ped: ped}, optional: {target: ped}}
  TaskFlee: {params: {ped: ped}, optional: {from: object}}
  TaskEnter: {params: {ped: ped}, optional: {zone: zone}}
  TaskExit: {params: {ped: ped}, optional: {zone: zone}}
  TaskClimb: {params: {ped: ped}, optional: {'on': object}}
  TaskTakeCover: {params: {ped: ped}, optional: {behind: object}}
  TaskWait: {description: stop or wait, params: {ped: ped}, optional: {seconds: number}}
  TaskLookAt: {params: {ped: ped}, optional: {target: object}}
  TaskTurnTo: {params: {ped: ped}, optional: {target: object}}
  TaskSleep: {params: {ped: ped}, optional: {hours: number}}
  TaskChore: {description: any kind of work, params: {ped: ped}, optional: {'on': object}}
  CmdSpeak: {params: {ped: ped}, optional: {to: ped}}
  CmdHoller: {params: {ped: ped}, optional: {to: ped}}
  CmdPickUp: {params: {ped: ped}, optional: {prop: prop, count: number}}
  CmdPutDown: {params: {ped: ped}, optional: {prop: prop, 'on': object}}
  CmdGive: {params: {ped: ped}, optional: {prop: prop, to: ped, amount: number}}
  CmdThrow: {params: {ped: ped}, optional: {prop: prop, at: object}}
  CmdOpen: {params: {ped: ped}, optional: {prop: prop}}
  CmdInteract: {description: handle or touch in any other way, params: {ped: ped}, optional: {with: object}}
  CmdConsume: {description: 'eat, drink or smoke', params: {ped: ped}, optional: {prop: prop}}
  CmdDrawWeapon: {params: {ped: ped}, optional: {weapon: prop}}
  CmdShoot: {params: {ped: ped}, optional: {target: object, weapon: prop, shots: number}}
  CmdMelee: {params: {ped: ped}, optional: {target: object, part: [head, body, arm, leg]}}
  CmdLasso: {description: rope or tie up, params: {ped: ped}, optional: {target: ped}}
  CmdPlayPoker: {params: {ped: ped}, optional: {stake: number}}
  AnimSit: {params: {ped: ped}, optional: {'on': object}}
  AnimStand: {params: {ped: ped}}
  AnimCrouch: {params: {ped: ped}}
  AnimJump: {params: {ped: ped}}
  AnimFall: {params: {ped: ped}}
  AnimDie: {params: {ped: ped}}
  AnimTipHat: {params: {ped: ped}, optional: {to: ped}}
  AnimNod: {params: {ped: ped}}
  AnimLaugh: {params: {ped: ped}}
  AnimMood: {description: a feeling shows in the face, params: {ped: ped, mood: [happy, sad, angry, afraid, surprised]}}
  AnimGeneric: {description: any other gesture or posture, params: {ped: ped}}
