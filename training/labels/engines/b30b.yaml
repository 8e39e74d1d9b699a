types: {}
actions:
  CmdWalk: {params: {unit: unit}, optional: {target: object, speed: [slow, normal, fast]}}
  CmdWander: {params: {unit: unit}}
  CmdDash: {params: {unit: unit}, optional: {target: object}}
  CmdApproach: {params: {unit: unit}, optional: {target: object}}
  CmdRetreat: {params: {unit: unit}, optional: {from: object}}
  CmdEnterMap: {params: {unit: unit}, optional: {map: map}}
  CmdExitMap: {params: {unit: unit}, optional: {map: map}}
  CmdJump: {params: {unit: unit}, optional: {target: object}}
  CmdClimb: {params: {unit: unit}, optional: {target: object, dir: [up, down]}}
  CmdFace: {params: {unit: unit}, optional: {target: object}}
  CmdInspect: {params: {unit: unit}, optional: {target: object}}
  CmdWait: {params: {unit: unit}}
  CmdSay: {params: {speaker: unit}, optional: {listener: unit}}
  CmdWhisper: {params: {speaker: unit}, optional: {listener: unit}}
  CmdShout: {params: {speaker: unit}, optional: {listener: unit}}
  CmdAsk: {params: {speaker: unit}, optional: {listener: unit, topic: text}}
  CmdAnswer: {params: {speaker: unit}, optional: {listener: unit}}
  CmdGainItem: {params: {unit: unit}, optional: {item: item, from: object}}
  CmdDropItem: {params: {unit: unit}, optional: {item: item, at: object}}
  CmdGiveItem: {params: {giver: unit}, optional: {item: item, receiver: unit}}
  CmdUseItem: {params: {unit: unit}, optional: {item: item}}
  CmdOpen: {params: {unit: unit}, optional: {item: item}}
  CmdEquip: {params: {unit: unit}, optional: {item: item}}
  CmdPlaySE: {optional: {sound: text}}
  TaskAttack: {params: {attacker: unit}, optional: {target: object, weapon: item}}
  TaskCastSpell: {params: {caster: unit}, optional: {target: object, spell: text}}
  TaskJoinParty: {params: {unit: unit}, optional: {leader: unit}}
  TaskRestAtInn: {params: {unit: unit}}
  AnimBalloon: {params: {unit: unit, mood: [joy, anger, sorrow, surprise, fear]}}
  AnimSit: {params: {unit: unit}, optional: {'on': object}}
  AnimStand: {params: {unit: unit}}
  AnimKnockedOut: {params: {unit: unit}}
  AnimNod: {params: {unit: unit}}
