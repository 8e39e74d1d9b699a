types: {}
actions:
  AnimWalk: {params: {sprite: sprite}, optional: {to: object}}
  AnimStroll: {params: {sprite: sprite}, optional: {to: object}}
  AnimRun: {params: {sprite: sprite}, optional: {to: object}}
  AnimJump: {params: {sprite: sprite}, optional: {to: object}}
  AnimSit: {params: {sprite: sprite}, optional: {'on': object}}
  AnimStand: {params: {sprite: sprite}}
  AnimLook: {params: {sprite: sprite}, optional: {at: object}}
  AnimNod: {params: {sprite: sprite}}
  AnimWave: {params: {sprite: sprite}, optional: {at: object}}
  AnimSmile: {params: {sprite: sprite}}
  AnimFrown: {params: {sprite: sprite}}
  AnimLaugh: {params: {sprite: sprite}}
  AnimPickUp: {params: {sprite: sprite}, optional: {item: tile}}
  AnimUse: {params: {sprite: sprite}, optional: {item: tile}}
  AnimAttack: {params: {sprite: sprite}, optional: {target: object}}
  CmdSay: {params: {speaker: sprite}, optional: {listener: sprite, topic: text}}
  CmdAsk: {params: {speaker: sprite}, optional: {listener: sprite}}
  CmdAnswer: {params: {speaker: sprite}, optional: {listener: sprite}}
  CmdShout: {params: {speaker: sprite}, optional: {listener: sprite}}
  CmdWhisper: {params: {speaker: sprite}, optional: {listener: sprite}}
