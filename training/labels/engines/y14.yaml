types: {}
actions:
  Open: {description: open normally, params: {bot: cook, item: ware}}
  ForceOpen: {description: prise or break something open, params: {bot: cook, item: ware}, optional: {tool: ware}}
  Pour: {description: tip a liquid, params: {bot: cook, what: ware}, optional: {into: ware}}
  Stir: {description: mix, params: {bot: cook, what: ware}, optional: {tool: ware}}
  StirFry: {description: toss in hot oil, params: {bot: cook, what: ware}}
  Slice: {description: cut up, params: {bot: cook, what: ware}, optional: {tool: ware}}
