types: {}
actions:
  walkTo: {params: {npc: villager}, optional: {dest: object, steps: number}}
  strollTo: {params: {npc: villager}, optional: {dest: object}}
  marchTo: {params: {npc: villager}, optional: {dest: object}}
  runTo: {params: {npc: villager}, optional: {dest: object}}
  sneakTo: {params: {npc: villager}, optional: {dest: object}}
  rideTo: {params: {npc: villager}, optional: {dest: object, mount: object}}
  flyTo: {params: {npc: villager}, optional: {dest: object}}
  swim: {params: {npc: villager}, optional: {in: object}}
  climb: {params: {npc: villager}, optional: {onto: object}}
  jump: {params: {npc: villager}, optional: {times: number}}
  enterPlace: {params: {npc: villager}, optional: {place: plot}}
  leavePlace: {params: {npc: villager}, optional: {place: plot}}
  follow: {params: {npc: villager}, optional: {leader: villager}}
  stopMoving: {params: {npc: villager}}
  turnToward: {params: {npc: villager}, optional: {target: object}}
  waitIdle: {params: {npc: villager}, optional: {seconds: number}}
  sitDown: {params: {npc: villager}, optional: {'on': object}}
  standUp: {params: {npc: villager}}
  lieDown: {params: {npc: villager}, optional: {'on': object}}
  bendDown: {params: {npc: villager}}
  fallOver: {params: {npc: villager}}
  sleep: {params: {npc: villager}, optional: {hours: number}}
  wakeUp: {params: {npc: villager}}
  say: {params: {speaker: villager}, optional: {listener: villager}}
  whisper: {params: {speaker: villager}, optional: {listener: villager}}
  shout: {params: {speaker: villager}, optional: {listener: villager}}
  ask: {params: {speaker: villager}, optional: {listener: villager}}
  answer: {params: {speaker: villager}, optional: {listener: villager}}
  greet: {params: {speaker: villager}, optional: {listener: villager}}
  grumble: {params: {speaker: villager}, optional: {listener: villager}}
  sing: {params: {npc: villager}}
  animalCall: {params: {npc: villager}, optional: {times: number}}
  ponder: {params: {npc: villager}}
  lookAt: {params: {npc: villager}, optional: {target: object}}
  glanceAt: {params: {npc: villager}, optional: {target: object}}
  stareAt: {params: {npc: villager}, optional: {target: object}}
  searchFor: {params: {npc: villager}, optional: {target: object}}
  listenTo: {params: {npc: villager}, optional: {target: object}}
  nod: {params: {npc: villager}}
  shakeHead: {params: {npc: villager}}
  shrug: {params: {npc: villager}}
  wave: {params: {npc: villager}, optional: {target: object}}
  pointAt: {params: {npc: villager}, optional: {target: object}}
  smile: {params: {npc: villager}, optional: {target: villager}}
  frown: {params: {npc: villager}}
  laugh: {params: {npc: villager}}
  weep: {params: {npc: villager}}
  sigh: {params: {npc: villager}}
  shiver: {params: {npc: villager}}
  hug: {params: {npc: villager}, optional: {other: villager}}
  pat: {params: {npc: villager}, optional: {other: villager}}
  hit: {params: {npc: villager}, optional: {target: object, tool: goods}}
  pickUp: {params: {npc: villager}, optional: {item: goods, from: object, count: number}}
  putDown: {params: {npc: villager}, optional: {item: goods, 'on': object}}
  carry: {params: {npc: villager}, optional: {item: object, dest: object}}
  throwItem: {params: {npc: villager}, optional: {item: goods, target: object}}
  giveGift: {params: {giver: villager}, optional: {gift: goods, recipient: villager, count: number}}
  buy: {params: {npc: villager}, optional: {item: goods, price: number}}
  sell: {params: {npc: villager}, optional: {item: goods, price: number}}
  openThing: {params: {npc: villager}, optional: {item: goods}}
  closeThing: {params: {npc: villager}, optional: {item: goods}}
  useTool: {params: {npc: villager}, optional: {tool: goods, 'on': object}}
  eat: {params: {npc: villager}, optional: {food: goods}}
  drink: {params: {npc: villager}, optional: {item: goods}}
  cook: {params: {npc: villager}, optional: {dish: goods}}
  cleanUp: {params: {npc: villager}, optional: {target: object}}
  readText: {params: {npc: villager}, optional: {item: goods}}
  digSoil: {params: {npc: villager}, optional: {plot: object}}
  plantSeed: {params: {npc: villager}, optional: {seed: goods, count: number}}
  waterCrop: {params: {npc: villager}, optional: {crop: goods}}
  harvest: {params: {npc: villager}, optional: {crop: goods, amount: number}}
  chopWood: {params: {npc: villager}, optional: {tree: goods}}
  feedAnimal: {params: {npc: villager}, optional: {animal: villager, food: goods}}
  milkCow: {params: {npc: villager}, optional: {cow: villager}}
  goFishing: {params: {npc: villager}, optional: {spot: plot}}
  buildOrMend: {params: {npc: villager}, optional: {item: object}}
