types: {}
actions:
  move.enter: {params: {player: player}, optional: {area: area}}
  move.exit: {params: {player: player}, optional: {area: area}}
  move.cross: {description: go from one spot to another at any pace, params: {player: player}, optional: {mark: object, paces: number}}
  move.follow: {params: {player: player}, optional: {other: player}}
  move.turn: {params: {player: player}, optional: {mark: object}}
  move.hold: {description: 'stop, pause or wait', params: {player: player}, optional: {beats: number}}
  body.sit: {params: {player: player}, optional: {'on': object}}
  body.rise: {params: {player: player}}
  body.kneel: {description: 'kneel, stoop or bow', params: {player: player}}
  body.lie: {params: {player: player}, optional: {'on': object}}
  body.fall: {params: {player: player}}
  line.speak: {description: say or ask, params: {speaker: player}, optional: {hearer: player, topic: text}}
  line.aside: {description: 'whisper, mutter or talk to oneself', params: {speaker: player}, optional: {hearer: player}}
  line.call: {description: shout or scream, params: {speaker: player}, optional: {hearer: player}}
  face.look: {params: {player: player}, optional: {at: object}}
  face.smile: {params: {player: player}}
  face.laugh: {params: {player: player}}
  face.weep: {params: {player: player}}
  face.react: {description: 'frown, start, sigh, tremble or show any other feeling', params: {player: player}}
  gest.nod: {params: {player: player}}
  gest.refuse: {description: shake the head or shrug, params: {player: player}}
  gest.signal: {description: 'point, wave or beckon', params: {player: player}, optional: {at: object}}
  gest.touch: {description: 'touch, hold, hug or kiss', params: {player: player}, optional: {other: object}}
  prop.take: {params: {player: player}, optional: {prop: prop, from: object}}
  prop.set: {description: put down or drop, params: {player: player}, optional: {prop: prop, 'on': object}}
  prop.pass: {description: hand over, params: {giver: player}, optional: {prop: prop, taker: player}}
  prop.open: {params: {player: player}, optional: {prop: prop}}
  prop.shut: {params: {player: player}, optional: {prop: prop}}
  prop.consume: {description: 'eat, drink or smoke', params: {player: player}, optional: {prop: prop}}
  fight.strike: {description: any blow or shot, params: {player: player}, optional: {target: object, weapon: prop, times: number}}
