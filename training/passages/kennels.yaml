# A pet care game.
actions:
  feed: {params: {keeper: human, pet: pet}, optional: {food: supply}}
  bathe: {params: {keeper: human, pet: pet}}
  brush: {params: {keeper: human, pet: pet}}
  stroke: {params: {keeper: human, pet: pet}}
  scold: {params: {keeper: human, pet: pet}}
  adopt: {params: {owner: human, pet: pet}}
  name_pet: {params: {owner: human, pet: pet, new_name: text}}
  buy: {params: {buyer: human, goods: supply}, optional: {coins: number}}
  throw_toy: {params: {keeper: human, toy: supply}}
  go_to: {params: {who: creature, area: area}}
  bark: {params: {pet: pet}, optional: {at: creature}}
  bite: {params: {pet: pet, victim: creature}}
  chew: {params: {pet: pet, thing: supply}}
  nap: {params: {who: creature}, optional: {minutes: number}}
types: {human: creature, pet: creature}
