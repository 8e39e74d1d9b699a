types: {}
actions:
  move.to: {params: {self: body}, optional: {goal: object}}
  move.hurry: {params: {self: body}, optional: {goal: object}}
  move.away: {description: leave or back off, params: {self: body}, optional: {from: object}}
  ride.getOn: {params: {self: body}, optional: {mount: object}}
  ride.getOff: {params: {self: body}, optional: {mount: object}}
  pose.sit: {params: {self: body}, optional: {where: object}}
  pose.rise: {params: {self: body}}
  pose.kneel: {params: {self: body}}
  pose.nap: {params: {self: body}, optional: {where: object}}
  hand.take: {params: {self: body, item: stuff}, optional: {source: object}}
  hand.place: {params: {self: body, item: stuff}, optional: {goal: object}}
  hand.offer: {params: {self: body, item: stuff}, optional: {other: body}}
  hand.toss: {params: {self: body, item: stuff}, optional: {goal: object}}
  hand.drop: {params: {self: body, item: stuff}}
  item.use: {params: {self: body, item: stuff}}
  item.open: {params: {self: body, item: stuff}}
  item.shut: {params: {self: body, item: stuff}}
  item.ruin: {description: 'break, tear or burn', params: {self: body, item: stuff}}
  item.wash: {params: {self: body, item: object}}
  item.read: {params: {self: body}, optional: {item: stuff}}
  food.eat: {params: {self: body}, optional: {item: stuff}}
  food.sip: {params: {self: body}, optional: {item: stuff}}
  food.slice: {params: {self: body, item: stuff}, optional: {using: stuff}}
  social.talk: {params: {self: body}, optional: {other: body}}
  social.greet: {params: {self: body}, optional: {other: body}}
  social.hug: {params: {self: body}, optional: {other: body}}
  social.kiss: {params: {self: body}, optional: {other: body}}
  social.pet: {params: {self: body, animal: body}}
  face.smile: {params: {self: body}, optional: {at: body}}
  face.laugh: {params: {self: body}}
  face.cry: {params: {self: body}}
  face.nod: {params: {self: body}}
  face.look: {params: {self: body}, optional: {at: object}}
  fun.sing: {params: {self: body}}
  fun.dance: {params: {self: body}, optional: {with: body}}
