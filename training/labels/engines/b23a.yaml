types: {}
actions:
  TaskWalk: {params: {ag: agent}, optional: {goal: object, steps: number}}
  TaskStride: {params: {ag: agent}, optional: {goal: object}}
  TaskRun: {params: {ag: agent}, optional: {goal: object}}
  TaskSay: {params: {ag: agent}, optional: {hearer: agent}}
  TaskWhisper: {params: {ag: agent}, optional: {hearer: agent}}
  TaskShout: {params: {ag: agent}, optional: {hearer: agent}}
  TaskAsk: {params: {ag: agent}, optional: {hearer: agent}}
  TaskAnswer: {params: {ag: agent}, optional: {hearer: agent}}
  TaskObserve: {params: {ag: agent}, optional: {focus: object}}
  TaskAcquire: {params: {ag: agent}, optional: {ent: entity, source: object}}
  TaskPlace: {params: {ag: agent}, optional: {ent: entity, goal: object}}
  TaskTransfer: {params: {donor: agent}, optional: {ent: entity, receiver: agent, amount: number}}
  TaskHarm: {params: {aggressor: agent}, optional: {victim: object, instrument: entity}}
  TaskWait: {params: {ag: agent}, optional: {seconds: number}}
  AnimSit: {params: {ag: agent}, optional: {seat: object}}
  AnimRise: {params: {ag: agent}}
  AnimNod: {params: {ag: agent}, optional: {count: number}}
  AnimShakeHead: {params: {ag: agent}}
  AnimSmile: {params: {ag: agent}, optional: {toward: agent}}
  AnimFrown: {params: {ag: agent}}
  CmdAdoptGoal: {params: {ag: agent}}
