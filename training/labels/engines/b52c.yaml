types: {villager: creature, livestock: creature, food: goods, tool: goods, furniture: goods, vehicle: goods, building: site, field: site}
actions:
  walking: {params: {doer: creature}, optional: {destination: object}}
  running: {params: {doer: creature}, optional: {destination: object}}
  arrival: {params: {doer: creature}, optional: {site: site}}
  departure: {params: {doer: creature}, optional: {site: site}}
  riding: {params: {doer: creature}, optional: {mount: object, destination: site}}
  following: {params: {doer: creature}, optional: {leader: creature}}
  jumping: {params: {doer: creature}, optional: {onto: object}}
  movement: {params: {doer: creature}, optional: {destination: object}}
  waiting: {params: {doer: creature}, optional: {minutes: number}}
  sitting: {params: {doer: creature}, optional: {seat: object}}
  rising: {params: {doer: creature}}
  sleeping: {params: {doer: creature}, optional: {bed: object, hours: number}}
  waking: {params: {doer: creature}}
  tumble: {params: {doer: creature}}
  conversation: {params: {doer: creature}, optional: {partner: creature}}
  question: {params: {doer: creature}, optional: {partner: creature}}
  shouting: {params: {doer: creature}, optional: {partner: creature}}
  greeting: {params: {doer: creature}, optional: {partner: creature}}
  singing: {params: {doer: creature}}
  watching: {params: {doer: creature}, optional: {sight: object}}
  searching: {params: {doer: creature}, optional: {sought: object}}
  reading: {params: {doer: creature}, optional: {book: goods}}
  laughter: {params: {doer: creature}}
  weeping: {params: {doer: creature}}
  gesture: {params: {doer: creature}, optional: {partner: creature}}
  hug: {params: {doer: creature}, optional: {partner: creature}}
  pickup: {params: {doer: creature}, optional: {goods: goods, count: number}}
  placement: {params: {doer: creature}, optional: {goods: goods, spot: object}}
  gift: {params: {doer: creature}, optional: {goods: goods, recipient: creature, count: number}}
  carrying: {params: {doer: creature}, optional: {load: object, destination: object}}
  opening: {params: {doer: creature}, optional: {goods: goods}}
  closing: {params: {doer: creature}, optional: {goods: goods}}
  handling: {params: {doer: creature}, optional: {goods: object}}
  eating: {params: {doer: creature}, optional: {meal: object}}
  drinking: {params: {doer: creature}, optional: {drink: goods}}
  cooking: {params: {doer: creature}, optional: {meal: goods}}
  washing: {params: {doer: creature}, optional: {target: object}}
  dressing: {params: {doer: creature}, optional: {garment: goods}}
  purchase: {params: {doer: creature}, optional: {goods: goods, price: number}}
  sale: {params: {doer: creature}, optional: {goods: goods, price: number}}
  planting: {params: {doer: creature}, optional: {crop: goods, plot: site}}
  harvest: {params: {doer: creature}, optional: {crop: goods, count: number}}
  feeding: {params: {doer: creature}, optional: {animal: creature, fodder: goods}}
  milking: {params: {doer: creature}, optional: {animal: livestock}}
  chopping: {params: {doer: creature}, optional: {target: goods, tool: tool}}
  fishing: {params: {doer: creature}, optional: {water: site}}
  chore: {params: {doer: creature}}
  fighting: {params: {doer: creature}, optional: {foe: creature}}
  rainfall: {optional: {site: site}}
  wind: {optional: {site: site}}
  sunrise: {}
  nightfall: {}
  noise: {optional: {source: object}}
