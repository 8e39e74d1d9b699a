types: {player: figure, creature: figure, figure: onstage, handprop: piece, furniture: piece, piece: onstage, area: onstage}
actions:
  move.cross: {description: 'cross the stage to a mark, a piece or another figure', params: {player: figure}, optional: {to: onstage, pace: [slow, brisk, running]}}
  move.enter: {description: 'come on, arrive', params: {player: figure}, optional: {into: area}}
  move.exit: {description: 'go off, leave', params: {player: figure}, optional: {from: area}}
  move.turn: {description: turn the body or head to face something, params: {player: figure}, optional: {toward: onstage}}
  body.sit: {description: sit down, params: {player: figure}, optional: {'on': piece}}
  body.rise: {description: get to one's feet, params: {player: figure}, optional: {from: piece}}
  body.floor: {description: 'go down low: kneel, lie or fall', params: {player: figure}, optional: {'on': onstage}}
  body.gesture: {description: any gesture or small movement of the body, params: {player: figure}, optional: {part: [head, hand, arm, shoulders, foot], at: onstage}}
  face.look: {description: direct the eyes at something, params: {player: figure}, optional: {at: onstage}}
  face.play: {description: 'show a feeling: smile, laugh, weep, frown, tremble', params: {player: figure}, optional: {mood: [joy, grief, anger, fear, surprise, scorn]}}
  line.speak: {description: deliver a line, params: {speaker: figure}, optional: {listener: figure, topic: text}}
  line.call: {description: shout or cry out a line, params: {speaker: figure}, optional: {listener: figure}}
  line.aside: {description: 'whisper, mutter or speak to oneself', params: {speaker: figure}, optional: {listener: figure}}
  prop.take: {description: pick up or take out a prop, params: {player: figure, prop: piece}, optional: {from: onstage}}
  prop.set: {description: put down or drop a prop, params: {player: figure, prop: piece}, optional: {'on': onstage}}
  prop.pass: {description: hand a prop over, params: {giver: figure}, optional: {prop: piece, recipient: figure}}
  prop.business: {description: 'any other stage business with a thing: open, eat, write, mend', params: {player: figure}, optional: {prop: piece}}
  contact.touch: {description: 'friendly contact: embrace, kiss, pat, take a hand', params: {player: figure, partner: figure}}
  contact.fight: {description: any staged violence, params: {player: figure}, optional: {partner: figure, weapon: piece}}
  cue.sound: {description: a noise or a wordless cry is heard, optional: {source: onstage, sound: text}}
  cue.blackout: {description: the lights go out, optional: {where: area}}
