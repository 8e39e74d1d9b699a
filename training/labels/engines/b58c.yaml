types: {lead: role, extra: role, beast: role, letter: property, furnishing: property, interior: locale}
actions:
  remark: {params: {speaker: role}, optional: {hearer: role, topic: text}}
  inquiry: {params: {speaker: role}, optional: {hearer: role, topic: text}}
  response: {params: {speaker: role}, optional: {hearer: role}}
  exclamation: {params: {speaker: role}, optional: {hearer: role}}
  murmuring: {params: {speaker: role}, optional: {hearer: role}}
  command: {params: {speaker: role}, optional: {hearer: role}}
  pleading: {params: {speaker: role}, optional: {hearer: role}}
  threat: {params: {speaker: role}, optional: {hearer: role}}
  apology: {params: {speaker: role}, optional: {hearer: role}}
  thanking: {params: {speaker: role}, optional: {hearer: role}}
  greeting: {params: {speaker: role}, optional: {hearer: role}}
  storytelling: {params: {speaker: role}, optional: {hearer: role, topic: text}}
  musing: {params: {player: role}, optional: {topic: text}}
  listening: {params: {player: role}, optional: {focus: object}}
  entrance: {params: {player: role}, optional: {locale: locale}}
  exit: {params: {player: role}, optional: {locale: locale}}
  approach: {params: {player: role}, optional: {focus: object}}
  movement: {params: {player: role}, optional: {goal: object}}
  pause: {params: {player: role}}
  turning: {params: {player: role}, optional: {focus: object}}
  sitting: {params: {player: role}, optional: {seat: object}}
  rising: {params: {player: role}}
  stooping: {params: {player: role}}
  collapse: {params: {player: role}}
  gaze: {params: {player: role}, optional: {focus: object}}
  nodding: {params: {player: role}}
  headshake: {params: {player: role}}
  shrugging: {params: {player: role}}
  gesture: {params: {player: role}, optional: {focus: object}}
  smiling: {params: {player: role}}
  frowning: {params: {player: role}}
  blushing: {params: {player: role}}
  laughter: {params: {player: role}}
  weeping: {params: {player: role}}
  sighing: {params: {player: role}}
  trembling: {params: {player: role}}
  touch: {params: {player: role}, optional: {focus: object}}
  embrace: {params: {player: role}, optional: {partner: role}}
  taking: {params: {player: role}, optional: {property: property, source: object}}
  placing: {params: {player: role}, optional: {property: property, goal: object}}
  giving: {params: {giver: role}, optional: {gift: property, recipient: role}}
  handling: {params: {player: role}, optional: {property: property}}
  reading: {params: {player: role}, optional: {property: property}}
  dining: {params: {player: role}, optional: {fare: object}}
  violence: {params: {aggressor: role}, optional: {victim: object}}
  searching: {params: {player: role}, optional: {focus: object}}
  sleeping: {params: {player: role}}
  death: {params: {player: role}}
