types: {folk: body, stock: body}
actions:
  Walk: {params: {worker: body}, optional: {to: object, miles: number}}
  Buy: {params: {buyer: folk, goods: object}, optional: {quantity: number, price: number, seller: folk}}
  Sell: {params: {seller: folk, goods: object}, optional: {quantity: number, price: number, buyer: folk}}
  Pay: {params: {payer: folk, amount: number}, optional: {payee: folk}}
  Harvest: {description: 'pick, gather or reap', params: {worker: folk, crop: goods}, optional: {count: number, tool: goods}}
  Plant: {params: {worker: folk, crop: goods}, optional: {rows: number, count: number}}
  Water: {params: {worker: folk, crop: object}, optional: {tool: goods}}
  Feed: {params: {worker: folk, animal: stock}, optional: {food: goods}}
  Bake: {params: {worker: folk, food: goods}, optional: {count: number, minutes: number}}
  Slice: {params: {worker: folk, food: goods, pieces: number}, optional: {tool: goods}}
  Eat: {params: {eater: body}, optional: {food: goods, count: number}}
  Give: {params: {giver: folk, goods: goods}, optional: {count: number, to: body}}
  Take: {params: {worker: body, goods: goods}, optional: {count: number, from: object}}
  Ring: {params: {worker: folk, bell: goods}, optional: {times: number}}
  Rest: {params: {worker: body, hours: number}}
  Talk: {params: {speaker: folk}, optional: {listener: body}}
  Wave: {params: {worker: folk}, optional: {at: body}}
