types: {}
actions:
  MoveEnter: {description: come on or into a place, params: {player: player}, optional: {into: object, via: prop}}
  MoveExit: {description: go off or out of a place, params: {player: player}, optional: {from: object, via: prop}}
  MoveCross: {description: any travel across the stage, params: {player: player}, optional: {to: object, from: object}}
  MoveRush: {description: run or hurry, params: {player: player}, optional: {to: object}}
  MoveApproach: {description: come up close to somebody or something, params: {mark: object, player: player}}
  MoveRetreat: {description: draw back or flee, params: {player: player}, optional: {from: object}}
  MoveFollow: {description: go after another, params: {lead: player, player: player}}
  MoveEscort: {description: lead or bring somebody along, params: {player: player, companion: player}, optional: {to: object}}
  MovePace: {description: walk up and down or wander, params: {player: player}, optional: {in: area}}
  MoveClimb: {description: go up or down something, params: {player: player}, optional: {'on': object}}
  MoveLeap: {description: jump, params: {player: player}, optional: {to: object}}
  MoveHold: {description: 'stop, pause or wait', params: {player: player}}
  MoveTurn: {description: turn to or away, params: {player: player}, optional: {toward: object}}
  MoveHide: {description: conceal oneself, params: {player: player}, optional: {behind: object}}
  PoseSit: {description: sit down, optional: {seat: object}, params: {player: player}}
  PoseRise: {description: stand or get up, params: {player: player}, optional: {from: object}}
  PoseKneel: {description: kneel or crouch, params: {player: player}}
  PoseLie: {description: lie down or go to sleep, params: {player: player}, optional: {'on': object}}
  PoseLean: {description: lean or bend, params: {player: player}, optional: {'on': object}}
  PoseFall: {description: fall or faint, params: {player: player}}
  PoseDie: {description: die, params: {player: player}}
  LineSpeak: {description: any spoken line, params: {speaker: player}, optional: {hearer: player, topic: text}}
  LineAsk: {description: a question, params: {speaker: player}, optional: {hearer: player, topic: text}}
  LineReply: {description: an answer, params: {speaker: player}, optional: {hearer: player}}
  LineShout: {description: a raised voice or a scream, params: {speaker: player}, optional: {hearer: player}}
  LineWhisper: {description: a lowered voice or an aside, params: {speaker: player}, optional: {hearer: player}}
  LineCommand: {description: give an order, params: {speaker: player, hearer: player}}
  LineGreet: {description: a greeting or farewell, params: {speaker: player}, optional: {hearer: player}}
  LineSing: {description: sing or hum, params: {speaker: player}, optional: {song: text}}
  AnimLook: {description: 'look at, watch or catch sight of', params: {player: player}, optional: {at: object}}
  AnimListen: {description: listen or hear, params: {player: player}, optional: {to: object}}
  AnimNod: {description: nod the head, params: {player: player}, optional: {to: player}}
  AnimShakeHead: {description: shake the head, params: {player: player}}
  AnimBow: {description: bow or curtsy, params: {player: player}, optional: {to: player}}
  AnimPoint: {description: point out or show, params: {player: player}, optional: {at: object}}
  AnimGesture: {description: any other gesture or small movement, params: {player: player}, optional: {to: player}}
  AnimSmile: {description: smile, params: {player: player}, optional: {at: player}}
  AnimLaugh: {description: laugh, params: {player: player}}
  AnimWeep: {description: weep or sob, params: {player: player}}
  AnimSigh: {description: 'sigh, groan or breathe audibly', params: {player: player}}
  AnimReact: {description: any other visible show of feeling, params: {player: player}, optional: {emotion: [anger, fear, surprise, joy, grief, shame]}}
  PropTake: {description: pick up or take out, params: {prop: prop, player: player}, optional: {from: object}}
  PropSet: {description: put down or put away, params: {prop: prop, player: player}, optional: {'on': object}}
  PropGive: {description: hand over, params: {giver: player, prop: prop}, optional: {receiver: player}}
  PropThrow: {description: throw, params: {prop: prop, player: player}, optional: {at: object}}
  PropCarry: {description: carry or drag, params: {player: player, load: object}, optional: {to: object}}
  PropOpen: {description: open or unlock, params: {prop: prop, player: player}}
  PropShut: {description: close or lock, params: {prop: prop, player: player}}
  PropWear: {description: put on a costume piece, params: {player: player, costume: prop}}
  PropDoff: {description: take off a costume piece, params: {player: player, costume: prop}}
  PropRead: {description: read, params: {player: player}, optional: {prop: prop}}
  PropWrite: {description: write or draw, params: {player: player}, optional: {prop: prop}}
  PropConsume: {description: 'eat, drink or smoke', params: {player: player}, optional: {prop: prop}}
  PropSearch: {description: look for something, params: {player: player}, optional: {where: object, for: object}}
  PropBusiness: {description: any other handling of a prop, params: {player: player}, optional: {prop: prop}}
  PairTouch: {description: touch or take by the hand, params: {player: player, partner: player}}
  PairEmbrace: {description: hug or kiss, params: {player: player, partner: player}}
  FightStrike: {description: 'any blow, stab or shot', params: {victim: object, attacker: player}, optional: {weapon: prop}}
  FightGrapple: {description: 'seize, push or wrestle', params: {victim: player, attacker: player}}
  CueSound: {description: a sound effect, optional: {sound: text, source: object}}
  CueLights: {description: the light grows or fades, params: {change: [up, down]}}
  CueCurtain: {description: the curtain falls}
