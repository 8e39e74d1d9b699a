types: {}
actions:
  motion.go: {description: any way of moving somewhere, params: {me: sprite}, optional: {to: object, speed: [slow, normal, fast]}}
  motion.jump: {params: {me: sprite}, optional: {to: object}}
  motion.climb: {params: {me: sprite}, optional: {'on': object, way: [up, down]}}
  motion.follow: {description: go after someone, params: {me: sprite}, optional: {who: sprite}}
  motion.leave: {description: go out or away, params: {me: sprite}, optional: {from: object}}
  motion.turn: {params: {me: sprite}, optional: {to: object}}
  motion.stop: {description: stop or wait, params: {me: sprite}}
  body.sit: {params: {me: sprite}, optional: {'on': object}}
  body.stand: {params: {me: sprite}}
  body.fall: {params: {me: sprite}}
  body.sleep: {description: lie down or go to sleep, params: {me: sprite}}
  body.dance: {params: {me: sprite}}
  body.wiggle: {description: any other gesture, params: {me: sprite}, optional: {part: [head, hand, arm, foot, shoulders, tail]}}
  head.nod: {params: {me: sprite}}
  head.shake: {params: {me: sprite}}
  face.show: {description: 'smile, cry, frown and so on', params: {me: sprite}, optional: {mood: [happy, sad, angry, scared, surprised]}}
  face.laugh: {params: {me: sprite}}
  talk.say: {description: any speech, params: {me: sprite}, optional: {to: sprite}}
  talk.ask: {params: {me: sprite}, optional: {to: sprite}}
  talk.shout: {params: {me: sprite}, optional: {to: sprite}}
  talk.think: {description: show a thought bubble, params: {me: sprite}}
  sense.look: {description: look at or see, params: {me: sprite}, optional: {at: object}}
  sense.find: {description: look for something, params: {me: sprite}, optional: {what: object}}
  hand.take: {params: {me: sprite}, optional: {what: thing, from: object}}
  hand.drop: {description: put down or throw, params: {me: sprite}, optional: {what: thing, 'on': object}}
  hand.give: {params: {me: sprite}, optional: {what: thing, to: sprite}}
  hand.use: {description: do anything else with a thing, params: {me: sprite}, optional: {what: thing}}
  hand.touch: {description: 'pat, hold or hug', params: {me: sprite}, optional: {what: object}}
  hand.hit: {description: any attack, params: {me: sprite}, optional: {what: object}}
  mouth.eat: {description: eat or drink, params: {me: sprite}, optional: {what: object}}
  looks.hide: {params: {me: sprite}, optional: {behind: object}}
  looks.grow: {description: get bigger, params: {me: sprite}}
