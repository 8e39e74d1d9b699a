types: {folk: actor, beast: actor}
actions:
  Go: {params: {doer: actor}, optional: {toward: object}}
  Run: {params: {doer: actor}, optional: {toward: object}}
  Sneak: {params: {doer: actor}, optional: {toward: object}}
  Row: {params: {doer: actor}, optional: {toward: object}}
  Leap: {params: {doer: actor}, optional: {toward: object}}
  Ride: {params: {doer: actor}, optional: {mount: object, toward: object}}
  Climb: {params: {doer: actor}, optional: {where: object}}
  Cross: {params: {doer: actor}, optional: {where: object}}
  Enter: {params: {doer: actor}, optional: {where: object}}
  Exit: {params: {doer: actor}, optional: {where: object}}
  Carry: {params: {doer: actor, load: object}, optional: {toward: object}}
  Haul: {params: {doer: actor, load: object}, optional: {toward: object}}
  Grab: {params: {doer: actor, thing: article}, optional: {from: object}}
  Steal: {params: {doer: actor, thing: article}, optional: {from: object}}
  Place: {params: {doer: actor, thing: article}, optional: {where: object}}
  Hang: {params: {doer: actor, thing: article}, optional: {where: object}}
  Toss: {params: {doer: actor, thing: article}, optional: {where: object}}
  Hide: {params: {doer: actor, thing: article}, optional: {where: object}}
  Drop: {params: {doer: actor, thing: object}}
  Raise: {params: {doer: actor, thing: object}}
  Catch: {params: {doer: actor, thing: object}}
  Fill: {params: {doer: actor, thing: object}}
  Empty: {params: {doer: actor, thing: object}}
  Taste: {params: {doer: actor, thing: object}}
  Smell: {params: {doer: actor, thing: object}}
  Burn: {params: {doer: actor, thing: object}}
  Hand: {params: {giver: actor, thing: article}, optional: {receiver: actor}}
  Open: {params: {doer: actor, thing: object}, optional: {using: article}}
  Shut: {params: {doer: actor, thing: object}, optional: {using: article}}
  Chop: {params: {doer: actor, thing: object}, optional: {using: article}}
  Smash: {params: {doer: actor, thing: object}, optional: {using: article}}
  Repair: {params: {doer: actor, thing: object}, optional: {using: article}}
  Scrub: {params: {doer: actor, thing: object}, optional: {using: article}}
  Polish: {params: {doer: actor, thing: object}, optional: {using: article}}
  Sew: {params: {doer: actor, thing: object}, optional: {using: article}}
  Peel: {params: {doer: actor, thing: object}, optional: {using: article}}
  Sharpen: {params: {doer: actor, thing: object}, optional: {using: article}}
  Kindle: {params: {doer: actor, thing: object}, optional: {using: article}}
  Untie: {params: {doer: actor, thing: object}, optional: {using: article}}
  Bind: {params: {doer: actor, thing: object}, optional: {using: article}}
  Strike: {params: {doer: actor}, optional: {victim: object, using: article}}
  Stab: {params: {doer: actor}, optional: {victim: object, using: article}}
  Shoot: {params: {doer: actor}, optional: {victim: object, using: article}}
  Dig: {params: {doer: actor}, optional: {where: object, using: article}}
  Eat: {params: {doer: actor}, optional: {thing: article}}
  Drink: {params: {doer: actor}, optional: {thing: article}}
  Bake: {params: {doer: actor}, optional: {thing: article}}
  Read: {params: {doer: actor}, optional: {thing: article}}
  Play: {params: {doer: actor}, optional: {thing: article}}
  Ring: {params: {doer: actor}, optional: {thing: article}}
  Speak: {params: {speaker: actor}, optional: {hearer: actor}}
  Call: {params: {speaker: actor}, optional: {hearer: actor}}
  Murmur: {params: {speaker: actor}, optional: {hearer: actor}}
  Scold: {params: {speaker: actor}, optional: {hearer: actor}}
  Answer: {params: {speaker: actor}, optional: {hearer: actor}}
  Warn: {params: {speaker: actor}, optional: {hearer: actor}}
  Embrace: {params: {doer: actor, other: actor}}
  Kiss: {params: {doer: actor, other: actor}}
  Shove: {params: {doer: actor, other: actor}}
  Stroke: {params: {doer: actor, other: actor}}
  Feed: {params: {doer: actor, other: actor}}
  Follow: {params: {doer: actor, other: actor}}
  Rouse: {params: {doer: actor, other: actor}}
  Gaze: {params: {doer: actor}, optional: {target: object}}
  Seek: {params: {doer: actor}, optional: {target: object}}
  Await: {params: {doer: actor}, optional: {target: object}}
  Listen: {params: {doer: actor}, optional: {target: object}}
  Sit: {params: {doer: actor}, optional: {'on': object}}
  Kneel: {params: {doer: actor}, optional: {'on': object}}
  Rise: {params: {doer: actor}}
  Stumble: {params: {doer: actor}}
  Sleep: {params: {doer: actor}}
  Wake: {params: {doer: actor}}
  Weep: {params: {doer: actor}}
  Laugh: {params: {doer: actor}}
  Grin: {params: {doer: actor}}
  Frown: {params: {doer: actor}}
  Nod: {params: {doer: actor}}
  Bow: {params: {doer: actor}}
  Wave: {params: {doer: actor}}
  Sing: {params: {doer: actor}}
  Whistle: {params: {doer: actor}}
  Dance: {params: {doer: actor}}
  Pray: {params: {doer: actor}}
  Yawn: {params: {doer: actor}}
  Bark: {params: {doer: actor}}
