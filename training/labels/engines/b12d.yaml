types: {}
actions:
  CmdMove: {params: {who: brawler}, optional: {to: object, speed: [slow, normal, fast]}}
  CmdRun: {params: {who: brawler}, optional: {to: object}}
  CmdSneak: {params: {who: brawler}, optional: {to: object}}
  CmdCrawl: {params: {who: brawler}, optional: {to: object}}
  CmdEnter: {params: {who: brawler}, optional: {into: object}}
  CmdLeave: {params: {who: brawler}, optional: {from: object}}
  CmdFlee: {params: {who: brawler}, optional: {from: object}}
  CmdBackOff: {params: {who: brawler}, optional: {from: object}}
  CmdFollow: {params: {who: brawler}, optional: {target: brawler}}
  CmdJump: {params: {who: brawler}, optional: {to: object}}
  CmdClimb: {params: {who: brawler}, optional: {'on': object, dir: [up, down]}}
  CmdSwim: {params: {who: brawler}, optional: {to: object}}
  CmdFly: {params: {who: brawler}, optional: {to: object}}
  CmdRide: {params: {who: brawler}, optional: {mount: object, to: object}}
  CmdStop: {params: {who: brawler}}
  CmdTurn: {params: {who: brawler}, optional: {to: object}}
  CmdHide: {params: {who: brawler}, optional: {in: object}}
  CmdAttack: {params: {who: brawler}, optional: {target: object, weapon: item}}
  CmdPunch: {params: {who: brawler}, optional: {target: object, part: [head, body, arm, leg]}}
  CmdKick: {params: {who: brawler}, optional: {target: object}}
  CmdSlash: {params: {who: brawler}, optional: {target: object, weapon: item}}
  CmdShoot: {params: {who: brawler}, optional: {target: object, weapon: item}}
  CmdBite: {params: {who: brawler}, optional: {target: object}}
  CmdGrab: {params: {who: brawler}, optional: {target: brawler}}
  CmdShove: {params: {who: brawler}, optional: {target: object}}
  CmdSuplex: {params: {who: brawler}, optional: {target: brawler}}
  CmdBlock: {params: {who: brawler}}
  CmdDodge: {params: {who: brawler}}
  CmdDrawWeapon: {params: {who: brawler}, optional: {weapon: item}}
  CmdSuperMove: {params: {who: brawler}, optional: {name: text}}
  TaskPickUp: {params: {who: brawler}, optional: {item: item, from: object}}
  TaskPutDown: {params: {who: brawler}, optional: {item: item, 'on': object}}
  TaskGive: {params: {who: brawler}, optional: {item: item, to: brawler}}
  TaskThrow: {params: {who: brawler}, optional: {item: item, at: object}}
  TaskCarry: {params: {who: brawler}, optional: {load: object, to: object}}
  TaskOpen: {params: {who: brawler}, optional: {item: item}}
  TaskClose: {params: {who: brawler}, optional: {item: item}}
  TaskSmash: {params: {who: brawler}, optional: {item: item}}
  TaskUse: {params: {who: brawler}, optional: {item: item}}
  TaskEquip: {params: {who: brawler}, optional: {item: item}}
  TaskEat: {params: {who: brawler}, optional: {item: item}}
  TaskDrink: {params: {who: brawler}, optional: {item: item}}
  TaskSearch: {params: {who: brawler}, optional: {for: object, in: object}}
  TaskLook: {params: {who: brawler}, optional: {at: object}}
  TaskListen: {params: {who: brawler}, optional: {to: object}}
  TaskRead: {params: {who: brawler}, optional: {item: item}}
  TaskWait: {params: {who: brawler}}
  TaskHeal: {params: {who: brawler}, optional: {target: brawler}}
  VoiceSay: {params: {who: brawler}, optional: {to: brawler, topic: text}}
  VoiceAsk: {params: {who: brawler}, optional: {to: brawler}}
  VoiceReply: {params: {who: brawler}, optional: {to: brawler}}
  VoiceShout: {params: {who: brawler}, optional: {to: brawler}}
  VoiceWhisper: {params: {who: brawler}, optional: {to: brawler}}
  VoiceTaunt: {params: {who: brawler}, optional: {to: brawler}}
  VoiceGroan: {params: {who: brawler}}
  AnimSit: {params: {who: brawler}, optional: {'on': object}}
  AnimStandUp: {params: {who: brawler}}
  AnimKneel: {params: {who: brawler}}
  AnimLean: {params: {who: brawler}, optional: {'on': object}}
  AnimLieDown: {params: {who: brawler}, optional: {'on': object}}
  AnimSleep: {params: {who: brawler}}
  AnimWake: {params: {who: brawler}}
  AnimStagger: {params: {who: brawler}}
  AnimFall: {params: {who: brawler}}
  AnimDie: {params: {who: brawler}}
  AnimNod: {params: {who: brawler}}
  AnimShakeHead: {params: {who: brawler}}
  AnimPoint: {params: {who: brawler}, optional: {at: object}}
  AnimBow: {params: {who: brawler}, optional: {to: brawler}}
  AnimHug: {params: {who: brawler}, optional: {target: brawler}}
  AnimTouch: {params: {who: brawler}, optional: {target: object}}
  AnimSmile: {params: {who: brawler}}
  AnimLaugh: {params: {who: brawler}}
  AnimCry: {params: {who: brawler}}
  AnimEmote: {params: {who: brawler}, optional: {mood: [happy, sad, angry, afraid, surprised]}}
  AnimGesture: {params: {who: brawler}}
  FxSound: {optional: {sound: text, source: object}}
  FxExplosion: {optional: {at: object}}
