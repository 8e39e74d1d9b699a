types: {hero: unit, monster: unit, weapon: loot, container: loot}
actions:
  Travel: {params: {unit: unit}, optional: {to: object, from: zone}}
  Sneak: {params: {unit: unit}, optional: {to: object}}
  Flee: {params: {unit: unit}, optional: {from: object}}
  Climb: {params: {unit: unit}, optional: {what: object}}
  Talk: {params: {unit: unit}, optional: {with: unit}}
  Attack: {params: {unit: unit}, optional: {foe: unit, weapon: loot, damage: number}}
  Cast: {params: {unit: unit}, optional: {spell: text, target: unit}}
  Heal: {params: {unit: unit}, optional: {patient: unit, points: number}}
  Die: {params: {unit: unit}}
  Loot: {description: take or pick up, params: {unit: unit, item: loot}, optional: {from: object, count: number}}
  Drop: {params: {unit: unit, item: loot}}
  Trade: {description: 'give, sell or pay', params: {giver: unit}, optional: {goods: loot, taker: unit, count: number}}
  Equip: {description: draw a weapon or put on gear, params: {unit: unit, item: loot}}
  Open: {params: {unit: unit, what: loot}, optional: {tool: loot}}
  Unlock: {params: {unit: unit, what: loot}, optional: {tool: loot}}
  Smash: {params: {unit: unit, what: loot}, optional: {tool: loot}}
  Search: {description: examine or search, params: {unit: unit}, optional: {where: object}}
  Consume: {params: {unit: unit}, optional: {item: loot}}
  Ignite: {params: {unit: unit, what: loot}, optional: {tool: loot}}
  Rest: {params: {unit: unit}, optional: {hours: number}}
  RollDice: {params: {unit: unit}, optional: {result: number}}
