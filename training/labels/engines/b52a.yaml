types: {}
actions:
  move.walk: {description: goes somewhere at an ordinary pace, params: {figure: figure}, optional: {to: object}}
  move.run: {description: 'runs or hurries, with speed lines', params: {figure: figure}, optional: {to: object}}
  move.sneak: {description: creeps or tiptoes, params: {figure: figure}, optional: {to: object}}
  move.exit: {description: leaves the panel, params: {figure: figure}, optional: {from: object}}
  body.sit: {description: sits down, params: {figure: figure}, optional: {'on': object}}
  body.rise: {description: stands up, params: {figure: figure}}
  body.fall: {description: falls or lies down, params: {figure: figure}}
  body.gesture: {description: 'nods, points, waves, shrugs or shakes the head', params: {figure: figure}, optional: {at: object}}
  balloon.say: {description: ordinary speech balloon, params: {speaker: figure}, optional: {listener: figure}}
  balloon.ask: {description: a question, params: {speaker: figure}, optional: {listener: figure}}
  balloon.reply: {description: an answer, params: {speaker: figure}, optional: {listener: figure}}
  balloon.shout: {description: jagged balloon for a cry or scream, params: {speaker: figure}, optional: {listener: figure}}
  balloon.whisper: {description: dotted balloon for a low voice, params: {speaker: figure}, optional: {listener: figure}}
  balloon.think: {description: thought cloud, params: {thinker: figure}}
  face.look: {description: looks at or sees something, params: {figure: figure}, optional: {at: object}}
  face.laugh: {description: smiles or laughs, params: {figure: figure}}
  face.cry: {description: sheds tears, params: {figure: figure}}
  hand.take: {description: picks up or takes out a thing, params: {prop: prop, figure: figure}, optional: {from: object}}
  hand.put: {description: sets down or drops a thing, params: {prop: prop, figure: figure}, optional: {'on': object}}
  hand.give: {description: hands a thing over, params: {prop: prop, giver: figure}, optional: {receiver: figure}}
  hand.hold: {description: 'touches, grips or hugs', params: {figure: figure, target: object}}
  fight.hit: {description: 'strikes, stabs or shoots', params: {victim: object, attacker: figure}, optional: {with: prop}}
  fx.sound: {description: lettering for a noise, optional: {source: object}}
  fx.weather: {description: 'rain, snow, wind or lightning fills the panel'}
  fx.explosion: {description: something blows up, optional: {at: object}}
