types: {}
actions:
  SCENE: {description: Change the scenery., params: {where: setting}, optional: {hour: [morning, afternoon, evening, night]}}
  LIGHTS_UP: {description: Raise the stage lights or the curtain.}
  BLACKOUT: {description: Darken the stage or drop the curtain.}
  SPOT: {description: Pick someone or something out with a light., params: {'on': object}}
  NOISE: {description: Fire a sound cue., optional: {of: property}}
  MUSIC: {description: The pit plays.}
  HOLD: {description: Nobody speaks or moves.}
  LINE: {description: Deliver dialogue., params: {player: player}, optional: {to: player}}
  ASIDE: {description: 'Address the audience, unheard by the rest.', params: {player: player}}
  HUSH: {description: Deliver dialogue in a whisper., params: {player: player}, optional: {to: player}}
  CRY_OUT: {description: Deliver dialogue loudly., params: {player: player}, optional: {to: player, temper: [rage, fear, joy]}}
  FEEL: {description: Play an emotion., params: {player: player, temper: [rage, fear, joy, grief]}}
  ENTRANCE: {description: Come on stage., params: {player: player}, optional: {via: setting}}
  EXIT: {description: Go off stage., params: {player: player}, optional: {via: setting}}
  CROSS: {description: Move over the stage., params: {player: player}, optional: {to: object}}
  SIT: {description: Be seated., params: {player: player}, optional: {upon: property}}
  RISE: {description: Get to one's feet., params: {player: player}}
  KNEEL: {description: Go down on the knees., params: {player: player}}
  BOW: {description: Bow or curtsy., params: {player: player}, optional: {to: player}}
  TAKE_UP: {description: Lift a property., params: {player: player, thing: property}}
  OFFER: {description: Pass a property over., params: {player: player, thing: property}, optional: {to: player}}
  DRINK: {description: Take a drink., params: {player: player}, optional: {from: property}}
  READ: {description: Peruse writing., params: {player: player}, optional: {thing: property}}
