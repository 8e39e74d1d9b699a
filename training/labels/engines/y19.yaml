types: {}
actions:
  farm.water: {params: {a: hand, x: object}}
  farm.fetch_water: {params: {a: hand}, optional: {src: object}}
  farm.plant: {params: {a: hand, x: crop}, optional: {at: plot}}
  farm.pull_plant: {params: {a: hand, x: crop}}
  farm.feed: {params: {a: hand, beast: stock}, optional: {food: crop}}
