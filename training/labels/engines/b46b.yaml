types: {}
actions:
  move.walk: {params: {figure: figure}, optional: {to: object}}
  move.stroll: {params: {figure: figure}, optional: {to: object}}
  move.run: {params: {figure: figure}, optional: {to: object}}
  move.leap: {params: {figure: figure}, optional: {to: object}}
  move.exit: {params: {figure: figure}, optional: {from: backdrop}}
  pose.sit: {params: {figure: figure}, optional: {'on': object}}
  pose.stand: {params: {figure: figure}}
  pose.lie: {params: {figure: figure}, optional: {'on': object}}
  pose.fall: {params: {figure: figure}}
  pose.look: {params: {figure: figure}, optional: {at: object}}
  balloon.say: {params: {speaker: figure}, optional: {to: figure}}
  balloon.ask: {params: {speaker: figure}, optional: {to: figure}}
  balloon.answer: {params: {speaker: figure}, optional: {to: figure}}
  balloon.shout: {params: {speaker: figure}, optional: {to: figure}}
  balloon.whisper: {params: {speaker: figure}, optional: {to: figure}}
  balloon.think: {params: {thinker: figure}}
  face.smile: {params: {figure: figure}}
  face.laugh: {params: {figure: figure}}
  face.cry: {params: {figure: figure}}
  face.scowl: {params: {figure: figure}}
  face.shock: {params: {figure: figure}}
  gesture.nod: {params: {figure: figure}}
  gesture.point: {params: {figure: figure}, optional: {at: object}}
  gesture.shrug: {params: {figure: figure}}
  act.take: {params: {figure: figure, prop: prop}}
  act.give: {params: {figure: figure}, optional: {prop: prop, to: figure}}
  act.eat: {params: {figure: figure}, optional: {prop: prop}}
  act.hit: {params: {figure: figure}, optional: {target: object, with: prop}}
  act.hug: {params: {figure: figure}, optional: {other: figure}}
  fx.sound: {optional: {source: object}}
  fx.weather: {optional: {backdrop: backdrop}}
  fx.explosion: {optional: {at: object}}
