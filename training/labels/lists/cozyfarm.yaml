# Villager tasks of a cosy farming game.
actions:
  strollTo: {description: "walk to a place or a person"}
  hurryTo: {}
  headHome: {description: "go back where one came from"}
  goIndoors: {}
  leaveArea: {}
  tagAlong: {description: "follow or accompany someone"}
  driveCart: {description: "travel by cart, horse or other vehicle"}
  rowBoat: {}
  hopOver: {}
  takeSeat: {}
  takeNap: {description: "lie down or sleep"}
  wakeUp: {}
  idleAround: {description: "stop, wait or linger"}
  grabItem: {}
  placeItem: {description: "set a thing down or put it away"}
  haulLoad: {description: "carry, fetch or drag something"}
  giftItem: {}
  tossItem: {}
  buyGoods: {}
  sellGoods: {}
  openLatch: {description: "open a door, gate or box"}
  shutLatch: {}
  tillSoil: {description: "dig, hoe or plough"}
  sowSeeds: {}
  waterCrops: {}
  harvestCrop: {description: "reap, pick or gather"}
  chopWood: {}
  castLine: {description: "fish"}
  netCritter: {description: "catch an animal"}
  feedAnimal: {}
  petAnimal: {}
  milkCow: {}
  tetherAnimal: {}
  cookMeal: {}
  eatSnack: {}
  sipDrink: {}
  lightFire: {}
  tidyUp: {description: "wash, sweep or wipe"}
  craftItem: {description: "make, build, sew or mend"}
  changeOutfit: {}
  inspectThing: {description: "look at or notice something"}
  forageAround: {description: "search for things or find them"}
  chatWith: {}
  askFavor: {}
  greetNeighbor: {}
  scoldNeighbor: {}
  giveHug: {}
  writeLetter: {}
  readBook: {}
  humTune: {}
  emoteHappy: {description: "smile, laugh or clap"}
  emoteSad: {}
  upgradeBarn: {}
  shipCrate: {}
