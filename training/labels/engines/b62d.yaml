types: {}
actions:
  ShotWalk: {params: {who: figure}, optional: {to: object}}
  ShotStroll: {params: {who: figure}, optional: {to: object}}
  ShotMarch: {params: {who: figure}, optional: {to: object}}
  ShotRun: {params: {who: figure}, optional: {to: object}}
  ShotCreep: {params: {who: figure}, optional: {to: object}}
  ShotTravel: {params: {who: figure}, optional: {to: object}}
  ShotFly: {params: {who: figure}, optional: {to: object}}
  ShotSwim: {params: {who: figure}, optional: {to: object}}
  ShotJump: {params: {who: figure}, optional: {to: object}}
  ShotApproach: {params: {who: figure}, optional: {to: object}}
  ShotEnter: {params: {who: figure}, optional: {to: object}}
  ShotExit: {params: {who: figure}, optional: {from: object}}
  ShotFlee: {params: {who: figure}, optional: {from: object}}
  ShotFollow: {params: {who: figure}, optional: {target: object}}
  ShotTurn: {params: {who: figure}, optional: {target: object}}
  ShotLook: {params: {who: figure}, optional: {target: object}}
  ShotGlance: {params: {who: figure}, optional: {target: object}}
  ShotStare: {params: {who: figure}, optional: {target: object}}
  ShotSearch: {params: {who: figure}, optional: {target: object}}
  ShotListen: {params: {who: figure}, optional: {target: object}}
  ShotPoint: {params: {who: figure}, optional: {target: object}}
  ShotWave: {params: {who: figure}, optional: {target: object}}
  ShotTouch: {params: {who: figure}, optional: {target: object}}
  ShotPush: {params: {who: figure}, optional: {target: object}}
  ShotPull: {params: {who: figure}, optional: {target: object}}
  ShotCarry: {params: {who: figure}, optional: {target: object}}
  ShotLean: {params: {who: figure}, optional: {target: object}}
  ShotClimb: {params: {who: figure}, optional: {target: object}}
  ShotSit: {params: {who: figure}, optional: {'on': object}}
  ShotLieDown: {params: {who: figure}, optional: {'on': object}}
  ShotHalt: {params: {who: figure}}
  ShotStandUp: {params: {who: figure}}
  ShotKneel: {params: {who: figure}}
  ShotFall: {params: {who: figure}}
  ShotSleep: {params: {who: figure}}
  ShotWake: {params: {who: figure}}
  ShotDie: {params: {who: figure}}
  ShotLaugh: {params: {who: figure}}
  ShotWeep: {params: {who: figure}}
  ShotSigh: {params: {who: figure}}
  ShotNod: {params: {who: figure}}
  ShotShakeHead: {params: {who: figure}}
  ShotShrug: {params: {who: figure}}
  ShotBow: {params: {who: figure}}
  ShotShiver: {params: {who: figure}}
  ShotSmile: {params: {who: figure}}
  ShotFrown: {params: {who: figure}}
  ShotBlush: {params: {who: figure}}
  ShotSay: {params: {speaker: figure}, optional: {listener: figure, topic: text}}
  ShotTell: {params: {speaker: figure}, optional: {listener: figure, topic: text}}
  ShotAsk: {params: {speaker: figure}, optional: {listener: figure}}
  ShotAnswer: {params: {speaker: figure}, optional: {listener: figure}}
  ShotWhisper: {params: {speaker: figure}, optional: {listener: figure}}
  ShotShout: {params: {speaker: figure}, optional: {listener: figure}}
  ShotOrder: {params: {speaker: figure}, optional: {listener: figure}}
  ShotSing: {params: {who: figure}, optional: {song: text}}
  ShotPickup: {params: {who: figure}, optional: {prop: prop}}
  ShotOpen: {params: {who: figure}, optional: {prop: prop}}
  ShotClose: {params: {who: figure}, optional: {prop: prop}}
  ShotRead: {params: {who: figure}, optional: {prop: prop}}
  ShotWrite: {params: {who: figure}, optional: {prop: prop}}
  ShotEat: {params: {who: figure}, optional: {prop: prop}}
  ShotDrink: {params: {who: figure}, optional: {prop: prop}}
  ShotUse: {params: {who: figure}, optional: {prop: prop}}
  ShotWear: {params: {who: figure}, optional: {prop: prop}}
  ShotPutDown: {params: {who: figure}, optional: {prop: prop, target: object}}
  ShotThrow: {params: {who: figure}, optional: {prop: prop, target: object}}
  ShotGive: {params: {giver: figure}, optional: {prop: prop, recipient: figure}}
  ShotHug: {params: {who: figure}, optional: {other: figure}}
  ShotKiss: {params: {who: figure}, optional: {other: figure}}
  ShotGrab: {params: {who: figure}, optional: {other: figure}}
  ShotHit: {params: {attacker: figure}, optional: {victim: object, weapon: prop}}
  ShotShoot: {params: {attacker: figure}, optional: {victim: object, weapon: prop}}
  ShotKnock: {params: {who: figure}, optional: {'on': prop}}
