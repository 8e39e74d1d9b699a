types: {}
actions:
  walkTo: {description: go somewhere on foot, params: {npc: villager}, optional: {dest: object, pace: [slow, normal, fast]}}
  goInside: {params: {npc: villager}, optional: {building: plot}}
  goAway: {description: leave a place or a person, params: {npc: villager}, optional: {from: object}}
  goHome: {params: {npc: villager}}
  tagAlong: {description: follow or accompany someone, params: {npc: villager}, optional: {leader: villager}}
  rideTo: {description: 'travel by animal, cart or any vehicle', params: {npc: villager}, optional: {mount: object, dest: object}}
  climb: {params: {npc: villager}, optional: {'on': object, direction: [up, down]}}
  hop: {params: {npc: villager}, optional: {onto: object}}
  turnToward: {params: {npc: villager}, optional: {target: object}}
  standStill: {description: stop or wait, params: {npc: villager}, optional: {seconds: number}}
  sitDown: {params: {npc: villager}, optional: {seat: object}}
  getUp: {params: {npc: villager}}
  stoop: {description: 'bend, kneel or crouch', params: {npc: villager}}
  tumble: {description: trip or fall down, params: {npc: villager}}
  goToBed: {description: lie down or sleep, params: {npc: villager}, optional: {bed: goods}}
  wake: {params: {npc: villager}}
  chat: {description: say anything, params: {speaker: villager}, optional: {listener: villager, topic: text}}
  askAbout: {description: put a question or make a request, params: {speaker: villager}, optional: {listener: villager, topic: text}}
  holler: {description: shout or scream, params: {speaker: villager}, optional: {listener: villager}}
  greet: {params: {speaker: villager}, optional: {listener: villager}}
  thank: {params: {speaker: villager}, optional: {listener: villager}}
  scold: {params: {speaker: villager}, optional: {listener: villager}}
  singSong: {params: {npc: villager}, optional: {name: text}}
  makeNoise: {description: an animal call or other wordless sound, params: {npc: villager}, optional: {sound: text}}
  emote: {description: show a feeling on the face, params: {npc: villager, mood: [happy, sad, angry, scared, surprised, shy]}}
  nod: {params: {npc: villager}}
  waveAt: {params: {npc: villager}, optional: {target: villager}}
  cuddle: {description: 'hug, kiss or pet', params: {npc: villager, target: villager}}
  dance: {params: {npc: villager}, optional: {partner: villager}}
  watch: {description: look at or see, params: {npc: villager}, optional: {target: object}}
  lookFor: {params: {npc: villager}, optional: {target: object}}
  takeItem: {description: pick up or take out, params: {npc: villager, item: goods}, optional: {from: object, count: number}}
  putItem: {description: 'set down, store or drop', params: {npc: villager, item: goods}, optional: {at: object}}
  giveGift: {description: hand over anything, params: {giver: villager}, optional: {gift: goods, recipient: villager, count: number}}
  carryItem: {params: {npc: villager, item: object}, optional: {dest: object}}
  tossItem: {params: {npc: villager, item: goods}, optional: {at: object}}
  tug: {description: pull or push, params: {npc: villager, target: object}}
  openThing: {params: {npc: villager, thing: goods}}
  closeThing: {params: {npc: villager, thing: goods}}
  knockDoor: {params: {npc: villager}, optional: {door: goods, times: number}}
  useTool: {description: work with any tool or device, params: {npc: villager, tool: goods}, optional: {'on': object}}
  wear: {params: {npc: villager, garment: goods}}
  eat: {params: {npc: villager}, optional: {food: goods}}
  drink: {params: {npc: villager}, optional: {beverage: goods}}
  cook: {params: {npc: villager}, optional: {dish: goods}}
  wash: {description: 'wash, wipe or tidy', params: {npc: villager}, optional: {target: object}}
  readMail: {description: read anything, params: {npc: villager}, optional: {paper: goods}}
  writeLetter: {params: {npc: villager}, optional: {paper: goods}}
  buy: {description: buy or pay, params: {buyer: villager}, optional: {item: goods, seller: villager, amount: number}}
  sell: {params: {seller: villager}, optional: {item: goods, buyer: villager, amount: number}}
  tillSoil: {description: dig or plough, params: {npc: villager}, optional: {field: plot}}
  plantSeed: {params: {npc: villager}, optional: {seed: goods, field: plot}}
  waterCrop: {params: {npc: villager}, optional: {crop: goods}}
  harvest: {description: pick or reap, params: {npc: villager}, optional: {crop: goods, count: number}}
  feedAnimal: {params: {npc: villager}, optional: {animal: villager, fodder: goods}}
  milkAnimal: {params: {npc: villager}, optional: {animal: villager}}
  goFishing: {description: fish with a rod or a net, params: {npc: villager}, optional: {water: plot}}
  buildOrMend: {description: make or repair something, params: {npc: villager}, optional: {thing: object}}
  whack: {description: hit or attack, params: {npc: villager}, optional: {target: object, with: goods}}
