types: {Villager: Mob, Livestock: Mob, Sprite: Mob}
actions:
  WalkTo: {params: {actor: Mob, tile: Tile}}
  Plant: {params: {actor: Mob, crop: Good}, optional: {count: number}}
  Water: {params: {actor: Mob, crop: Good}, optional: {tool: Good}}
  Harvest: {params: {actor: Mob, crop: Good}, optional: {count: number}}
  Feed: {params: {actor: Mob, animal: Mob}, optional: {food: Good}}
  Eat: {params: {actor: Mob, food: Good}}
  Sell: {params: {actor: Mob, good: Good}, optional: {buyer: Mob, price: number}}
  Sleep: {params: {actor: Mob}, optional: {hours: number}}
  Chop: {params: {actor: Mob, good: Good}, optional: {tool: Good}}
  Wave: {params: {actor: Mob}, optional: {at: Mob}}
  Talk: {params: {actor: Mob}, optional: {to: Mob, text: text}}
