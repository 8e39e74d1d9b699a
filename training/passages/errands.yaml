# Quest steps for a small RPG.
actions:
  GoTo: {params: {actor: Character, destination: Location}}
  TalkTo: {params: {actor: Character, npc: Character}}
  PickUp: {params: {actor: Character, item: Item}}
  Drop: {params: {actor: Character, item: Item}}
  GiveItem: {params: {giver: Character, item: Item, receiver: Character}}
  PayGold: {params: {payer: Character, payee: Character, amount: number}}
  Attack: {params: {attacker: Character, target: Character}, optional: {weapon: Item}}
  Kill: {params: {killer: Character, victim: Character}}
  Unlock: {params: {actor: Character, lock: Openable}, optional: {key: Item}}
  Open: {params: {actor: Character, target: Openable}}
  Drink: {params: {actor: Character, potion: Item}}
  Equip: {params: {actor: Character, item: Item}}
  Read: {params: {actor: Character, item: Item}}
  Sleep: {params: {actor: Character}, optional: {hours: number}}
