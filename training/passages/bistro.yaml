# Tasks in a restaurant simulator.
actions:
  walk_to: {description: Move to a station or room., params: {who: person, spot: station}}
  fetch: {description: Pick up food or a utensil., params: {who: person, what: object}, optional: {from: station}}
  chop: {description: Cut an ingredient into pieces., params: {cook: person, ingredient: food}, optional: {tool: utensil}}
  fry: {description: Cook in hot fat., params: {cook: person, ingredient: food}, optional: {minutes: number}}
  boil: {description: Cook in hot water., params: {cook: person, ingredient: food}, optional: {minutes: number}}
  stir: {description: Stir or mix food., params: {cook: person, dish: food}, optional: {tool: utensil}}
  wash: {description: Clean food or a utensil., params: {who: person, what: object}}
  order: {description: A guest asks for a dish., params: {guest: person, dish: food}}
  serve: {description: Bring a dish to a guest., params: {server: person, dish: food, guest: person}}
  eat: {description: Eat or taste food., params: {who: person, dish: food}}
  pay: {description: Hand over money for the bill or as a tip., params: {guest: person, dollars: number}, optional: {to: person}}
  throw_away: {description: Put something in the trash., params: {who: person, what: object}}
  wait: {description: Do nothing for a while., params: {who: person}, optional: {minutes: number}}
