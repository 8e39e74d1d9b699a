types: {person: animate, animal: animate, portable: thing, door: thing, supporter: thing, container: thing}
actions:
  go.walk: {description: go somewhere at an ordinary pace, params: {actor: animate}, optional: {to: object, paces: number}}
  go.run: {description: go somewhere fast, params: {actor: animate}, optional: {to: object}}
  go.leave: {description: go out or away, optional: {from: object}, params: {actor: animate}}
  talk.say: {description: say or tell something, params: {actor: animate}, optional: {to: animate}}
  talk.ask: {description: put a question, optional: {to: animate}, params: {actor: animate}}
  talk.answer: {description: reply to what was said, params: {actor: animate}, optional: {to: animate}}
  talk.shout: {description: cry out or call loudly, params: {actor: animate}, optional: {to: animate}}
  sense.examine: {description: look at something, params: {noun: object, actor: animate}}
  hand.take: {description: pick up or take hold of a thing, params: {noun: thing, actor: animate}, optional: {count: number}}
  hand.open: {description: open a door or container, params: {noun: thing, actor: animate}}
  body.sit: {description: sit down, params: {actor: animate}, optional: {'on': thing}}
  fight.attack: {description: 'hit, stab or shoot', params: {victim: object, actor: animate}, optional: {with: thing}}
