# The tasks of a bakery and restaurant game.
actions:
  goToStation:
    description: Walk to a part of the premises.
    params: {cook: staffer, station: spot}
  fetchItem:
    description: Take an ingredient or a utensil.
    params: {cook: staffer, article: object}
    optional: {station: spot}
  putItem:
    description: Set something down.
    params: {cook: staffer, article: object}
    optional: {station: spot}
  sayLine:
    description: Speak.
    params: {cook: staffer}
    optional: {guest: staffer}
  chopFood:
    description: Cut food up.
    params: {cook: staffer, food: edible}
    optional: {utensil: ware, pieces: number}
  peelFood:
    description: Remove the skin or shell.
    params: {cook: staffer, food: edible}
    optional: {utensil: ware}
  whiskFood:
    description: Beat or stir.
    params: {cook: staffer, food: edible}
    optional: {vessel: ware}
  kneadDough:
    description: Work dough by hand.
    params: {cook: staffer, food: edible}
    optional: {minutes: number}
  bakeFood:
    description: Cook in the oven.
    params: {cook: staffer, food: edible}
    optional: {minutes: number}
  fryFood:
    description: Cook in hot fat.
    params: {cook: staffer, food: edible}
    optional: {vessel: ware}
  boilFood:
    description: Cook in hot water.
    params: {cook: staffer, food: edible}
    optional: {vessel: ware, minutes: number}
  addIngredient:
    description: Put one food into or onto another.
    params: {cook: staffer, food: edible}
    optional: {base: edible}
  tasteFood:
    description: Try a little.
    params: {cook: staffer, food: edible}
  pipeMessage:
    description: Write on food in icing.
    params: {cook: staffer, food: edible}
    optional: {lettering: text}
  serveDish:
    description: Bring food to a diner.
    params: {cook: staffer, food: edible}
    optional: {guest: staffer}
  eatDish:
    description: Eat a portion.
    params: {cook: staffer, food: edible}
  washWare:
    description: Clean a pot or a tool.
    params: {cook: staffer, utensil: ware}
  binFood:
    description: Throw food away.
    params: {cook: staffer, food: edible}
