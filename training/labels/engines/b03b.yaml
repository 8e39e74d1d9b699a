types: {pedestrian: agent, animal: agent, portable: prop, seat: prop, portal: prop, vehicle: prop}
actions:
  TaskWalk: {params: {agent: agent}, optional: {dest: object, steps: number}}
  TaskStroll: {params: {agent: agent}, optional: {dest: object}}
  TaskMarch: {params: {agent: agent}, optional: {dest: object}}
  TaskHurry: {params: {agent: agent}, optional: {dest: object}}
  TaskRun: {params: {agent: agent}, optional: {dest: object}}
  TaskFlee: {params: {agent: agent}, optional: {threat: object}}
  TaskFollow: {params: {agent: agent}, optional: {leader: agent}}
  TaskApproach: {params: {agent: agent}, optional: {goal: object}}
  TaskEnter: {params: {agent: agent}, optional: {zone: zone, via: portal}}
  TaskLeave: {params: {agent: agent}, optional: {zone: zone, via: portal}}
  TaskWait: {params: {agent: agent}, optional: {at: object, seconds: number}}
  TaskQueue: {params: {agent: agent}, optional: {at: object}}
  TaskGather: {params: {agent: agent}, optional: {around: object, count: number}}
  TaskRide: {params: {agent: agent}, optional: {vehicle: vehicle, dest: zone}}
  CmdHalt: {params: {agent: agent}}
  CmdTurn: {params: {agent: agent}, optional: {toward: object}}
  CmdLookAt: {params: {agent: agent}, optional: {target: object, seconds: number}}
  CmdSay: {params: {src: agent}, optional: {dst: agent}}
  CmdWhisper: {params: {src: agent}, optional: {dst: agent}}
  CmdShout: {params: {src: agent}, optional: {dst: agent}}
  CmdAsk: {params: {src: agent}, optional: {dst: agent}}
  CmdAnswer: {params: {src: agent}, optional: {dst: agent}}
  CmdPickUp: {params: {agent: agent}, optional: {prop: prop, count: number}}
  CmdPutDown: {params: {agent: agent}, optional: {prop: prop, at: object}}
  CmdHandOver: {params: {src: agent}, optional: {prop: prop, dst: agent, amount: number}}
  CmdOpen: {params: {agent: agent}, optional: {prop: prop}}
  CmdClose: {params: {agent: agent}, optional: {prop: prop}}
  CmdShove: {params: {agent: agent}, optional: {target: object}}
  AnimSit: {params: {agent: agent}, optional: {'on': object}}
  AnimStand: {params: {agent: agent}}
  AnimFall: {params: {agent: agent}}
  AnimNod: {params: {agent: agent}, optional: {to: agent, count: number}}
  AnimShakeHead: {params: {agent: agent}}
  AnimShrug: {params: {agent: agent}}
  AnimWave: {params: {agent: agent}, optional: {to: agent}}
  AnimPoint: {params: {agent: agent}, optional: {at: object}}
  AnimSmile: {params: {agent: agent}, optional: {to: agent}}
  AnimFrown: {params: {agent: agent}, optional: {to: agent}}
  AnimLaugh: {params: {agent: agent}}
  AnimCry: {params: {agent: agent}}
  AnimSigh: {params: {agent: agent}}
  AnimGasp: {params: {agent: agent}}
  AnimHug: {params: {agent: agent}, optional: {partner: agent}}
