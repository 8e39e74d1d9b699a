types: {}
actions:
  token.walk: {params: {token: token}, optional: {to: object, from: tile}}
  token.dash: {description: move at a run, params: {token: token}, optional: {to: object, from: tile}}
  token.sneak: {params: {token: token}, optional: {to: object}}
  chat.say: {params: {speaker: token}, optional: {listener: token, topic: text}}
  chat.whisper: {params: {speaker: token}, optional: {listener: token}}
  chat.shout: {params: {speaker: token}, optional: {listener: token}}
  chat.ask: {params: {speaker: token}, optional: {listener: token, topic: text}}
  loot.take: {params: {token: token, item: prop}, optional: {from: object}}
  roll.attack: {params: {token: token}, optional: {foe: object, weapon: prop}}
  roll.perception: {description: 'look, listen or search', params: {token: token}, optional: {at: object}}
  gm.sound: {description: a noise plays at the table, optional: {sound: text}}
  gm.weather: {optional: {kind: text}}
