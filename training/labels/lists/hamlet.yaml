# Villager and livestock behaviours of a village life simulation.
types: {person: character, animal: character, character: agent, tool: item, item: resource, place: lot, agent: simObject, resource: simObject, lot: simObject}
actions:
  walkPath:
    description: default locomotion toward any destination
    params: {villager: agent}
    optional: {toLot: lot, toAgent: agent}
  runPath:
    params: {villager: agent}
    optional: {toLot: lot, toAgent: agent}
  wanderArea:
    params: {villager: agent}
    optional: {atLot: lot}
  returnHome:
    params: {villager: agent}
    optional: {toLot: lot}
  enterBuilding:
    params: {villager: agent}
    optional: {toLot: lot}
  leaveLot:
    params: {villager: agent}
    optional: {fromLot: lot}
  followAgent:
    description: trail or chase another agent
    params: {villager: agent}
    optional: {other: agent}
  fleeThreat:
    params: {villager: agent}
    optional: {other: agent, fromLot: lot, toLot: lot}
  climbObstacle:
    params: {villager: agent}
    optional: {obj: simObject}
  rideCart:
    description: drive or ride any vehicle or mount
    params: {villager: agent}
    optional: {res: resource, toLot: lot}
  haltMovement:
    params: {villager: agent}
    optional: {atLot: lot}
  waitTurn:
    description: stand about idle until something happens
    params: {villager: agent}
    optional: {atLot: lot}
  takeSeat:
    params: {villager: agent}
    optional: {atLot: lot}
  leaveSeat:
    description: get up from sitting or lying
    params: {villager: agent}
  takeNap:
    description: lie down or sleep
    params: {villager: agent}
    optional: {atLot: lot}
  endSleep:
    params: {villager: agent}
  loseBalance:
    params: {villager: agent}
    optional: {atLot: lot}
  grabItem:
    params: {villager: agent}
    optional: {res: resource, fromLot: lot}
  placeItem:
    params: {villager: agent}
    optional: {res: resource, toLot: lot}
  haulGoods:
    description: carry, drag or fetch a load
    params: {villager: agent}
    optional: {load: simObject, toLot: lot, toAgent: agent}
  giveGift:
    description: hand anything over
    params: {villager: agent}
    optional: {res: resource, other: agent}
  stealGoods:
    params: {villager: agent}
    optional: {res: resource, other: agent}
  tradeGoods:
    description: buy, sell or pay
    params: {villager: agent}
    optional: {res: resource, other: agent}
  tossItem:
    params: {villager: agent}
    optional: {res: resource, toLot: lot}
  openLatch:
    description: open a door, window or container
    params: {villager: agent}
    optional: {obj: simObject}
  closeLatch:
    params: {villager: agent}
    optional: {obj: simObject}
  knockDoor:
    params: {villager: agent}
    optional: {obj: simObject}
  changeOutfit:
    description: put on or take off clothes, or dress someone
    params: {villager: agent}
    optional: {res: resource, other: agent}
  eatMeal:
    params: {villager: agent}
    optional: {food: simObject}
  drinkWater:
    params: {villager: agent}
    optional: {res: resource, atLot: lot}
  cookMeal:
    params: {villager: agent}
    optional: {res: resource}
  tendFire:
    params: {villager: agent}
    optional: {atLot: lot}
  tillSoil:
    description: dig, hoe or plough
    params: {villager: agent}
    optional: {atLot: lot, withTool: resource}
  sowSeeds:
    params: {villager: agent}
    optional: {atLot: lot}
  harvestCrop:
    params: {villager: agent}
    optional: {res: resource, atLot: lot}
  chopWood:
    params: {villager: agent}
    optional: {obj: simObject, withTool: resource}
  milkCow:
    params: {villager: agent}
    optional: {other: agent}
  feedAnimal:
    params: {villager: agent}
    optional: {other: agent, res: resource}
  craftItem:
    description: make or mend something
    params: {villager: agent}
    optional: {res: resource, withTool: resource}
  doChore:
    description: fallback for work with no behaviour of its own
    params: {villager: agent}
    optional: {obj: simObject, atLot: lot}
  washBody:
    params: {villager: agent}
    optional: {atLot: lot}
  greetNeighbor:
    params: {villager: agent}
    optional: {other: agent}
  chatNeighbor:
    description: say anything in a normal voice
    params: {villager: agent}
    optional: {other: agent}
  askQuestion:
    params: {villager: agent}
    optional: {other: agent}
  askFavor:
    description: request, beg or pray
    params: {villager: agent}
    optional: {other: agent}
  raiseVoice:
    description: shout or call; animals bark, howl or bray
    params: {villager: agent}
    optional: {other: agent}
  scoldNeighbor:
    params: {villager: agent}
    optional: {other: agent}
  praiseNeighbor:
    description: compliment or thank
    params: {villager: agent}
    optional: {other: agent}
  singTune:
    params: {villager: agent}
  makeGesture:
    description: nod, wave, point, bow or shrug
    params: {villager: agent}
    optional: {other: agent}
  showAffection:
    description: hug, kiss or pet
    params: {villager: agent}
    optional: {other: agent}
  watchTarget:
    params: {villager: agent}
    optional: {obj: simObject}
  noticeTarget:
    description: see or find something for the first time
    params: {villager: agent}
    optional: {obj: simObject}
  searchArea:
    params: {villager: agent}
    optional: {obj: simObject, atLot: lot}
  hearNoise:
    params: {villager: agent}
    optional: {other: agent}
  readBook:
    params: {villager: agent}
    optional: {res: resource}
  ponderIdea:
    params: {villager: agent}
  hitTarget:
    params: {villager: agent}
    optional: {obj: simObject, withTool: resource}
  startBrawl:
    params: {villager: agent}
    optional: {other: agent}
  catchCreature:
    description: seize or trap an animal or a person
    params: {villager: agent}
    optional: {other: agent, withTool: resource}
  slayCreature:
    params: {villager: agent}
    optional: {other: agent, withTool: resource}
  showJoy:
    description: smile or laugh
    params: {villager: agent}
  shedTears:
    params: {villager: agent}
  showAnger:
    params: {villager: agent}
    optional: {other: agent}
  showFear:
    params: {villager: agent}
    optional: {other: agent}
  castVote:
    params: {villager: agent}
    optional: {other: agent}
  endLife:
    description: the agent dies
    params: {villager: agent}
