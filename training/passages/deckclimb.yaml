# Combat and map commands of a deck-building roguelike.
actions:
  DrawCards: {description: Take cards from the deck into the hand., params: {unit: Combatant}, optional: {n: number}}
  PlayCard: {description: Play a card from the hand., params: {unit: Combatant, card: Card}, optional: {tgt: Combatant}}
  Discard: {description: Throw a card away., params: {unit: Combatant, card: Card}}
  Shuffle: {description: Mix the deck., params: {unit: Combatant}}
  Atk: {description: Attack for some damage., params: {src: Combatant, tgt: Combatant}, optional: {dmg: number}}
  Block: {description: Defend against the next hit., params: {unit: Combatant}, optional: {amt: number}}
  Heal: {description: Get hit points back., params: {unit: Combatant}, optional: {hp: number}}
  Poison: {description: Put poison on a target., params: {src: Combatant, tgt: Combatant}}
  Stun: {description: Make a target lose its turn., params: {src: Combatant, tgt: Combatant}}
  Summon: {description: Call a minion into the fight., params: {src: Combatant, minion: Combatant}}
  UsePotion: {description: Drink a potion., params: {unit: Combatant, potion: Potion}}
  Upgrade: {description: Improve a card., params: {unit: Combatant, card: Card}}
  LootRelic: {description: Pick up a relic., params: {unit: Combatant, relic: Relic}}
  EnterNode: {description: Move to a room on the map., params: {unit: Combatant, node: MapNode}}
  Flee: {description: Run from the fight., params: {unit: Combatant}}
  Die: {description: Be removed at zero HP., params: {unit: Combatant}}
  EndTurn: {description: Finish the turn., params: {unit: Combatant}}
