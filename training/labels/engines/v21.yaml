types: {mortal: puppet, beast: puppet, spirit: puppet, dish: prop, garb: prop, vessel: prop, gate: prop}
actions:
  Travel: {description: go along at an ordinary pace, params: {puppet: puppet}, optional: {to: object, from: object}}
  Hurry: {description: run or rush, params: {puppet: puppet}, optional: {to: object, from: object}}
  Fly: {description: move through the air, params: {puppet: puppet}, optional: {to: object, from: object}}
  Swim: {params: {puppet: puppet}, optional: {to: object}}
  GoIn: {description: enter a place or get inside something, params: {puppet: puppet}, optional: {into: object}}
  ComeOut: {description: leave a place or get out of something, params: {puppet: puppet}, optional: {outof: object}}
  GoUp: {description: climb or mount, params: {puppet: puppet}, optional: {up: object}}
  GoDown: {description: descend or dismount, params: {puppet: puppet}, optional: {from: object, to: object}}
  Leap: {params: {puppet: puppet}, optional: {to: object}}
  Tumble: {description: fall, params: {what: object}, optional: {into: object}}
  Pursue: {description: follow or chase, params: {puppet: puppet}, optional: {quarry: puppet}}
  Meet: {description: come upon someone, params: {puppet: puppet}, optional: {other: puppet}}
  Sit: {params: {puppet: puppet}, optional: {'on': object}}
  LieDown: {params: {puppet: puppet}, optional: {'on': object}}
  Rise: {description: get to one's feet, params: {puppet: puppet}}
  Bow: {description: bow or kneel, params: {puppet: puppet}, optional: {to: puppet}}
  Sleep: {params: {puppet: puppet}}
  Wake: {params: {puppet: puppet}}
  Speak: {description: 'say, tell or answer', params: {speaker: puppet}, optional: {listener: puppet}}
  Ask: {description: put a question, params: {speaker: puppet}, optional: {listener: puppet}}
  Shout: {description: cry out or call, params: {speaker: puppet}, optional: {listener: puppet}}
  Sing: {params: {speaker: puppet}, optional: {listener: puppet}}
  Laugh: {params: {puppet: puppet}}
  Weep: {params: {puppet: puppet}}
  Look: {description: look at or see, params: {puppet: puppet}, optional: {at: object}}
  Search: {params: {puppet: puppet}, optional: {for: object, in: object}}
  Discover: {description: find, params: {puppet: puppet}, optional: {what: object, in: object}}
  Take: {description: 'pick up, take or receive', params: {taker: puppet, item: object}, optional: {from: object}}
  Steal: {params: {thief: puppet, item: object}, optional: {victim: puppet, from: object}}
  Give: {params: {giver: puppet}, optional: {gift: object, recipient: puppet}}
  Place: {description: 'put in, on or down', params: {puppet: puppet, item: object}, optional: {where: object}}
  Throw: {params: {puppet: puppet, item: object}, optional: {where: object}}
  Carry: {params: {puppet: puppet, load: object}, optional: {to: object}}
  Conceal: {description: hide a thing or another puppet, params: {puppet: puppet}, optional: {item: object, where: object}}
  Lurk: {description: hide oneself, params: {puppet: puppet}, optional: {where: object}}
  Eat: {params: {eater: puppet}, optional: {food: object}}
  Drink: {params: {drinker: puppet}, optional: {from: object}}
  Cook: {params: {puppet: puppet}, optional: {food: object}}
  Open: {params: {puppet: puppet, what: object}}
  Shut: {params: {puppet: puppet, what: object}}
  Knock: {params: {puppet: puppet}, optional: {'on': object}}
  Wear: {description: put on, params: {puppet: puppet, garment: garb}}
  Strike: {params: {puppet: puppet}, optional: {victim: object, with: prop}}
  Seize: {description: catch and hold, params: {puppet: puppet, victim: puppet}}
  Bind: {params: {puppet: puppet, what: object}, optional: {to: object}}
  Free: {description: untie or let go, params: {puppet: puppet, what: object}}
  Cut: {params: {puppet: puppet}, optional: {what: object, with: prop}}
  Embrace: {description: hug or kiss, params: {puppet: puppet}, optional: {other: puppet}}
  Transform: {description: change shape, params: {what: object}, optional: {into: text}}
  Die: {params: {puppet: puppet}}
  DimLamp: {description: the screen darkens}
  Thunder: {description: the tin sheet is shaken}
