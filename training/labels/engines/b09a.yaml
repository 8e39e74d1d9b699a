types: {villager: npc, critter: npc, tool: goods, produce: goods}
actions:
  move.walk: {description: go somewhere at an ordinary pace, params: {npc: npc}, optional: {dest: object}}
  move.stroll: {params: {npc: npc}, optional: {dest: object}}
  move.run: {params: {npc: npc}, optional: {dest: object}}
  talk.say: {description: speak in an ordinary voice, params: {npc: npc}, optional: {to: npc, topic: text}}
  talk.ask: {params: {npc: npc}, optional: {to: npc, topic: text}}
  talk.shout: {params: {npc: npc}, optional: {to: npc}}
  item.take: {description: pick something up or receive it, params: {npc: npc, goods: goods}, optional: {from: object}}
  item.put: {params: {npc: npc, goods: goods}, optional: {'on': object}}
  item.gift: {description: hand something to somebody, params: {giver: npc}, optional: {gift: goods, recipient: npc}}
  body.sit: {params: {npc: npc}, optional: {'on': object}}
  body.eat: {description: eat or drink, params: {npc: npc}, optional: {food: goods}}
  body.look: {params: {npc: npc}, optional: {at: object}}
  farm.tend: {description: 'dig, sow, water or harvest', params: {npc: npc}, optional: {plot: object, tool: tool}}
  world.weather: {description: 'rain, wind, snow or thunder sets in', optional: {kind: text}}
  world.sound: {description: a noise is heard, optional: {sound: text}}
  world.nextDay: {}
