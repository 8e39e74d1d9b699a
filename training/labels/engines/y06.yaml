types: {}
actions:
  swap-backdrop: {description: the story moves to a different place, params: {to: backdrop}}
  lights-on: {description: the stage brightens}
  lights-off: {description: the stage darkens}
  sound-cue: {description: 'any bang, ring or creak', optional: {from: object}}
  tune: {description: a melody plays}
  rest: {description: a pause}
  utter: {description: the puppet talks, params: {puppet: puppet}, optional: {hearer: puppet}}
  utter-soft: {description: the puppet talks under its breath, params: {puppet: puppet}, optional: {hearer: puppet}}
  utter-loud: {description: the puppet bellows, params: {puppet: puppet}, optional: {hearer: puppet}}
  mood: {description: the puppet shows how it feels, params: {puppet: puppet, is: [glad, cross, glum, frightened]}}
  come-on: {description: the puppet appears, params: {puppet: puppet}, optional: {side: backdrop}}
  go-off: {description: the puppet departs, params: {puppet: puppet}, optional: {side: backdrop}}
  step: {description: the puppet walks, params: {puppet: puppet}, optional: {toward: object}}
  hide: {description: the puppet conceals itself, params: {puppet: puppet}, optional: {behind: piece}}
  hold: {description: the puppet picks something up, params: {puppet: puppet, piece: piece}}
  pass: {description: the puppet gives something, params: {puppet: puppet, piece: piece}, optional: {taker: puppet}}
  whack: {description: the puppet hits another, params: {puppet: puppet, whom: puppet}, optional: {using: piece}}
  dance: {description: the puppet capers, params: {puppet: puppet}}
  sleep: {description: the puppet nods off, params: {puppet: puppet}}
  knock: {description: the puppet raps, params: {puppet: puppet}, optional: {'on': piece}}
