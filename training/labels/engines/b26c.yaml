types: {}
actions:
  move.go: {params: {npc: villager}, optional: {dest: object, pace: [slow, normal, fast]}}
  move.enter: {params: {place: plot, npc: villager}}
  move.leave: {params: {npc: villager}, optional: {place: plot}}
  move.follow: {params: {npc: villager, leader: villager}}
  move.ride: {description: 'by horse, cart, boat or any vehicle', optional: {mount: object, dest: plot}, params: {npc: villager}}
  move.climb: {params: {npc: villager}, optional: {dir: [up, down], 'on': object}}
  move.halt: {params: {npc: villager}}
  move.turn: {params: {npc: villager}, optional: {toward: object}}
  body.sit: {params: {npc: villager}, optional: {seat: object}}
  body.stand: {params: {npc: villager}}
  body.rest: {description: lie down or sleep, params: {npc: villager}, optional: {bed: object}}
  body.wake: {params: {npc: villager}}
  body.stoop: {description: 'bend, kneel or crouch', params: {npc: villager}}
  body.tumble: {params: {npc: villager}}
  body.dance: {params: {npc: villager}}
  talk.chat: {params: {speaker: villager}, optional: {listener: villager, topic: text}}
  talk.ask: {params: {speaker: villager}, optional: {listener: villager, topic: text}}
  talk.call: {description: shout or cry out, params: {speaker: villager}, optional: {listener: villager}}
  talk.greet: {params: {speaker: villager, listener: villager}}
  talk.sing: {params: {singer: villager}, optional: {song: text}}
  mood.show: {description: 'smile, weep, scowl and the like', params: {mood: [happy, sad, angry, afraid, surprised], npc: villager}}
  mood.laugh: {params: {npc: villager}}
  sign.gesture: {description: 'nod, wave, point or shrug', params: {npc: villager}, optional: {part: [head, hand, shoulders]}}
  sense.look: {params: {npc: villager}, optional: {target: object}}
  sense.listen: {params: {npc: villager}, optional: {target: object}}
  item.take: {params: {item: goods, npc: villager}, optional: {from: object}}
  item.put: {params: {item: goods, npc: villager}, optional: {where: object}}
  item.carry: {params: {item: object, npc: villager}, optional: {dest: object}}
  item.give: {params: {giver: villager, gift: goods, recipient: villager}}
  item.throw: {params: {item: goods, npc: villager}, optional: {at: object}}
  item.open: {params: {item: goods, npc: villager}}
  item.close: {params: {item: goods, npc: villager}}
  home.eat: {params: {npc: villager}, optional: {food: goods}}
  home.drink: {params: {npc: villager}, optional: {drink: goods}}
  home.cook: {params: {npc: villager}, optional: {food: goods}}
  home.clean: {description: 'wash, wipe or sweep', params: {npc: villager}, optional: {what: object}}
  home.read: {params: {npc: villager}, optional: {what: goods}}
  farm.dig: {params: {npc: villager}, optional: {where: object}}
  farm.plant: {params: {seed: goods, npc: villager}}
  farm.water: {params: {npc: villager}, optional: {crop: object}}
  farm.harvest: {params: {crop: goods, npc: villager}}
  farm.feed: {params: {animal: villager, npc: villager}, optional: {food: goods}}
  shop.trade: {description: 'buy, sell or pay', params: {npc: villager}, optional: {item: goods, with: villager}}
  social.embrace: {description: 'hug, kiss or pat', params: {npc: villager, other: villager}}
  social.hit: {params: {target: object, npc: villager}, optional: {tool: goods}}
  world.noise: {params: {sound: text}, optional: {source: object}}
