types: {}
actions:
  CmdMove: {description: any movement from place to place, params: {pawn: pawn}, optional: {goal: object, pace: [slow, normal, fast]}}
  CmdSneak: {description: move unseen or crawl, params: {pawn: pawn}, optional: {goal: object}}
  CmdPursue: {description: chase or follow someone, params: {pawn: pawn}, optional: {quarry: pawn}}
  CmdRetreat: {description: flee or withdraw, params: {pawn: pawn}, optional: {from: object}}
  CmdClimb: {description: climb something, params: {pawn: pawn}, optional: {surface: object, way: [up, down]}}
  CmdHold: {description: stop or wait, params: {pawn: pawn}}
  CmdHide: {description: get out of sight, params: {pawn: pawn}, optional: {cover: object}}
  CmdStance: {description: change posture, params: {pawn: pawn}, optional: {stance: [stand, sit, crouch, lie]}}
  CmdFace: {description: turn toward something, params: {pawn: pawn}, optional: {target: object}}
  CmdObserve: {description: 'look at, watch or sight something', params: {pawn: pawn}, optional: {target: object}}
  CmdListen: {description: listen for or hear a sound, params: {pawn: pawn}, optional: {source: object}}
  CmdSearch: {description: hunt through a place, params: {pawn: pawn}, optional: {area: object}}
  CmdTalk: {description: any speech, params: {pawn: pawn}, optional: {hearer: pawn}}
  CmdCallOut: {description: shout or scream, params: {pawn: pawn}, optional: {hearer: pawn}}
  CmdEmote: {description: any show of feeling, params: {pawn: pawn}, optional: {mood: [joy, grief, anger, fear, surprise]}}
  CmdSignal: {description: any gesture of hand or head, params: {pawn: pawn}, optional: {target: object}}
  CmdLoot: {description: take a thing, params: {pawn: pawn}, optional: {loot: object_prop, from: object}}
  CmdDrop: {description: put down or throw a thing, params: {pawn: pawn}, optional: {loot: object_prop, spot: object}}
  CmdPass: {description: give a thing, params: {pawn: pawn}, optional: {loot: object_prop, to: pawn}}
  CmdOpen: {description: open a door or container, params: {pawn: pawn}, optional: {portal: object_prop}}
  CmdInteract: {description: any other handling of a thing or person, params: {pawn: pawn}, optional: {target: object}}
  CmdAttack: {description: any attack, params: {pawn: pawn}, optional: {target: object, weapon: object_prop}}
  CmdSubdue: {description: 'seize, bind or knock out', params: {pawn: pawn}, optional: {target: pawn}}
  CmdDie: {description: drop dead, params: {pawn: pawn}}
  CmdDisguise: {description: put on clothes, params: {pawn: pawn}, optional: {outfit: object_prop}}
  EnvNoise: {description: a noise is heard, optional: {source: object}}
  EnvDoor: {description: a door opens or shuts by itself, optional: {portal: object_prop}}
  EnvLights: {description: a light comes on or goes out, optional: {source: object_prop}}
  EnvAlarm: {description: the alarm goes off, optional: {sector: sector}}
