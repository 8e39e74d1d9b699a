types: {}
actions:
  motion.go: {description: move in any way, params: {sprite: sprite}, optional: {to: object, from: object}}
  motion.run: {params: {sprite: sprite}, optional: {to: object}}
  motion.jump: {params: {sprite: sprite}, optional: {onto: object}}
  motion.climb: {params: {sprite: sprite}, optional: {'on': object}}
  motion.fly: {params: {sprite: sprite}, optional: {to: object}}
  motion.swim: {params: {sprite: sprite}, optional: {to: object}}
  motion.enter: {description: go or come into something, params: {place: object, sprite: sprite}}
  motion.exit: {description: go out or away, params: {sprite: sprite}, optional: {from: object}}
  motion.follow: {description: go after somebody, params: {leader: sprite, sprite: sprite}}
  motion.turn: {params: {sprite: sprite}, optional: {toward: object}}
  motion.stop: {params: {sprite: sprite}}
  body.sit: {params: {sprite: sprite}, optional: {'on': object}}
  body.stand: {description: get up, params: {sprite: sprite}}
  body.lie: {params: {sprite: sprite}, optional: {'on': object}}
  body.fall: {params: {sprite: sprite}}
  body.bend: {description: 'bow, lean, kneel or crouch', params: {sprite: sprite}}
  body.sleep: {params: {sprite: sprite}}
  body.wake: {params: {sprite: sprite}}
  body.shiver: {params: {sprite: sprite}}
  body.wiggle: {description: any other small movement or gesture, params: {sprite: sprite}}
  body.nod: {params: {sprite: sprite}}
  body.shakeHead: {params: {sprite: sprite}}
  body.shrug: {params: {sprite: sprite}}
  body.point: {optional: {at: object}, params: {sprite: sprite}}
  face.smile: {params: {sprite: sprite}, optional: {at: sprite}}
  face.laugh: {params: {sprite: sprite}}
  face.cry: {description: shed tears, params: {sprite: sprite}}
  face.frown: {params: {sprite: sprite}}
  face.sigh: {params: {sprite: sprite}}
  face.make: {description: any other expression, params: {sprite: sprite}, optional: {feeling: [happy, sad, angry, scared, surprised]}}
  talk.say: {description: any talking, optional: {to: sprite}, params: {talker: sprite}}
  talk.ask: {description: ask a question, optional: {to: sprite}, params: {talker: sprite}}
  talk.yell: {optional: {to: sprite}, params: {talker: sprite}}
  talk.sing: {params: {talker: sprite}}
  sense.look: {description: look at or see something, params: {sprite: sprite}, optional: {at: object}}
  sense.listen: {description: listen to or hear something, params: {sprite: sprite}, optional: {to: object}}
  hand.take: {description: pick up or pull out, params: {item: item, sprite: sprite}, optional: {from: object}}
  hand.put: {description: set down or drop, params: {item: item, sprite: sprite}, optional: {where: object}}
  hand.give: {description: pass to somebody, params: {item: item, giver: sprite}, optional: {friend: sprite}}
  hand.throw: {params: {item: item, sprite: sprite}, optional: {at: object}}
  hand.open: {params: {item: item, sprite: sprite}}
  hand.close: {params: {item: item, sprite: sprite}}
  hand.use: {description: do anything else with an item, params: {item: item, sprite: sprite}}
  play.touch: {description: 'touch, hold, hug or kiss', params: {sprite: sprite, target: object}}
  play.bonk: {description: hit or attack, params: {sprite: sprite, target: object}, optional: {with: item}}
  play.munch: {description: eat or drink, params: {sprite: sprite}, optional: {food: object}}
  looks.sparkle: {description: cast a spell or transform, params: {sprite: sprite}}
