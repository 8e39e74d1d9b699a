types: {Hero: Unit, Pet: Unit, Foe: Unit}
actions:
  MoveTo: {description: go somewhere at any pace, params: {unit: Unit, dest: Zone}}
  PickUp: {params: {unit: Unit, item: Item}}
  Attack: {params: {unit: Unit, target: Unit}, optional: {weapon: Item, times: number}}
  Open: {params: {unit: Unit, item: Item}, optional: {tool: Item}}
  Give: {params: {unit: Unit, item: Item, to: Unit}}
  Drink: {params: {unit: Unit, item: Item}}
  Wait: {params: {unit: Unit}, optional: {seconds: number}}
  Say: {params: {unit: Unit}, optional: {to: Unit, line: text}}
