types: {human: sim, pet: sim, car: stuff, phone: stuff, seat: stuff}
actions:
  WalkTo: {params: {sim: sim}, optional: {dest: object}}
  RunTo: {params: {sim: sim}, optional: {dest: object}}
  Leave: {params: {sim: sim}, optional: {place: lot}}
  Drive: {params: {sim: sim}, optional: {car: car, dest: lot}}
  Chat: {description: 'say, ask or tell anything', params: {speaker: sim}, optional: {listener: sim, about: object}}
  Call: {description: ring someone, params: {caller: sim}, optional: {callee: sim, phone: phone}}
  Text: {params: {sender: sim}, optional: {receiver: sim}}
  LookAt: {params: {sim: sim}, optional: {target: object}}
  Take: {params: {sim: sim, thing: stuff}, optional: {from: object}}
  Put: {params: {sim: sim, thing: stuff}, optional: {where: object}}
  Give: {params: {giver: sim}, optional: {gift: stuff, recipient: sim}}
  Open: {params: {sim: sim, thing: stuff}, optional: {tool: stuff}}
  Close: {params: {sim: sim, thing: stuff}}
  Lock: {params: {sim: sim, thing: stuff}}
  Switch: {params: {sim: sim, device: stuff, state: ['on', 'off']}}
  Cook: {params: {sim: sim}, optional: {food: stuff}}
  Eat: {params: {sim: sim}, optional: {food: stuff, utensil: stuff}}
  Drink: {params: {sim: sim}, optional: {drink: stuff}}
  Clean: {description: 'wash, wipe or sweep', params: {sim: sim}, optional: {target: object, tool: stuff}}
  Repair: {params: {sim: sim, thing: stuff}, optional: {tool: stuff}}
  Read: {params: {sim: sim}, optional: {thing: stuff}}
  Buy: {params: {sim: sim}, optional: {thing: stuff, price: number}}
  Sit: {params: {sim: sim}, optional: {seat: seat}}
  StandUp: {params: {sim: sim}}
  Sleep: {description: lie down or fall asleep, params: {sim: sim}}
  Wake: {params: {sim: sim}}
  Hug: {params: {sim: sim}, optional: {other: sim}}
  Kiss: {params: {sim: sim}, optional: {other: sim}}
  Pet: {params: {sim: sim, animal: pet}}
  Shove: {params: {sim: sim}, optional: {other: sim}}
  Wave: {params: {sim: sim}, optional: {at: sim}}
  Nod: {params: {sim: sim}}
  Smile: {params: {sim: sim}, optional: {at: sim}}
  Laugh: {params: {sim: sim}}
  Cry: {params: {sim: sim}}
  Dance: {params: {sim: sim}, optional: {partner: sim}}
