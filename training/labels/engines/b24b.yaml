types: {hero: chara, npc: chara, monster: chara, weapon: goods, consumable: goods, gate: fixture}
actions:
  TaskWalk: {params: {chara: chara}, optional: {goal: object}}
  TaskRun: {params: {chara: chara}, optional: {goal: object}}
  TaskStroll: {params: {chara: chara}, optional: {goal: object}}
  TaskSneak: {params: {chara: chara}, optional: {goal: object}}
  TaskFlee: {params: {chara: chara}, optional: {threat: object}}
  TaskFollow: {params: {leader: chara, chara: chara}}
  TaskEnterMap: {params: {map: map, chara: chara}}
  TaskLeaveMap: {params: {chara: chara}, optional: {map: map}}
  TaskWait: {params: {chara: chara}}
  CmdSay: {params: {speaker: chara}, optional: {hearer: chara}}
  CmdWhisper: {params: {speaker: chara}, optional: {hearer: chara}}
  CmdShout: {params: {speaker: chara}, optional: {hearer: chara}}
  CmdAsk: {params: {speaker: chara}, optional: {hearer: chara}}
  CmdAnswer: {params: {speaker: chara}, optional: {hearer: chara}}
  CmdFace: {params: {chara: chara}, optional: {toward: object}}
  CmdGlance: {params: {chara: chara}, optional: {at: object}}
  CmdStare: {params: {chara: chara}, optional: {at: object}}
  CmdExamine: {params: {subject: object, chara: chara}}
  CmdGainItem: {params: {item: goods, chara: chara}, optional: {source: object}}
  CmdPlaceItem: {params: {item: goods, chara: chara}, optional: {spot: object}}
  CmdGiveItem: {params: {item: goods, giver: chara, receiver: chara}}
  CmdUseItem: {params: {chara: chara, item: goods}}
  CmdConsume: {params: {chara: chara}, optional: {item: goods}}
  CmdOpen: {params: {target: object, chara: chara}}
  CmdAttack: {params: {foe: object, attacker: chara}, optional: {weapon: goods}}
  CmdCastSpell: {params: {caster: chara}, optional: {target: object}}
  AnimSit: {params: {chara: chara}, optional: {'on': object}}
  AnimStand: {params: {chara: chara}}
  AnimCollapse: {params: {chara: chara}}
  AnimJump: {params: {chara: chara}}
  AnimBow: {params: {chara: chara}, optional: {to: chara}}
  AnimNod: {params: {chara: chara}}
  AnimShakeHead: {params: {chara: chara}}
  AnimShrug: {params: {chara: chara}}
  AnimSmile: {params: {chara: chara}}
  AnimLaugh: {params: {chara: chara}}
  AnimFrown: {params: {chara: chara}}
  AnimCry: {params: {chara: chara}}
  AnimHug: {params: {chara: chara, partner: chara}}
