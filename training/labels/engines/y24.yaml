types: {lamp: belonging, chair: belonging, car: belonging}
actions:
  Visit: {description: your sim heads somewhere, params: {sim: sim}, optional: {venue: venue}}
  Collect: {description: your sim takes an object, params: {sim: sim, obj: belonging}}
  Leave_Item: {description: your sim puts an object down, params: {sim: sim, obj: belonging}, optional: {spot: object}}
  Present: {description: your sim gives an object to another, params: {sim: sim, obj: belonging, friend: sim}}
  Wash: {description: your sim cleans something, params: {sim: sim, obj: object}, optional: {tool: belonging}}
  Switch_On: {description: your sim turns something on, params: {sim: sim, obj: belonging}}
  Sit_On: {description: your sim sits, params: {sim: sim}, optional: {obj: belonging}}
  Snack: {description: your sim eats, params: {sim: sim}, optional: {obj: belonging}}
  Paint: {description: your sim paints, params: {sim: sim, obj: belonging}, optional: {tool: belonging}}
  Chat: {description: your sim talks, params: {sim: sim}, optional: {friend: sim}}
  Smile: {description: your sim smiles, params: {sim: sim}}
  Dance: {description: your sim dances, params: {sim: sim}}
  Clap: {description: your sim applauds, params: {sim: sim}}
