# Jobs of a settler in a colony simulation.
actions:
  gotoCell: {description: "walk, run or otherwise go somewhere"}
  fleeThreat: {description: "run away from danger"}
  followLeader: {description: "go behind or after someone"}
  leaveMap: {description: "go away from the place"}
  driveVehicle: {}
  holdPosition: {description: "stop or wait in place"}
  seekShelter: {description: "hide or take cover"}
  fetchItem: {description: "pick up or take a thing"}
  haulLoad: {description: "carry, drag or cart something"}
  stowItem: {description: "put a thing down or away"}
  deliverItem: {description: "give a thing to someone"}
  tradeGoods: {}
  donApparel: {}
  stripApparel: {}
  toggleDoor: {description: "open, shut, lock or unlock"}
  raiseStructure: {description: "build or erect"}
  craftGoods: {description: "make a thing by hand"}
  patchUp: {description: "mend or maintain"}
  wreckTarget: {description: "break, tear or demolish"}
  excavateSoil: {}
  chopStuff: {description: "cut with an axe or a knife"}
  sowField: {}
  reapYield: {description: "harvest or gather"}
  drawWater: {description: "fill or pour liquid"}
  prepMeal: {}
  stokeFire: {description: "light or feed a fire"}
  douseFire: {}
  scrubFilth: {description: "wash, sweep or clean"}
  tendLivestock: {description: "feed, groom or herd animals"}
  huntGame: {}
  slaughterTarget: {description: "kill an animal or a person"}
  tendPatient: {}
  ingestMeal: {description: "eat"}
  ingestDrink: {}
  takeRest: {description: "sit or lie down"}
  sleepNow: {}
  wakeUp: {description: "wake or get up"}
  socialChat: {description: "talk, ask or answer"}
  issueOrder: {description: "command someone"}
  hurlInsult: {description: "scold, mock or quarrel"}
  raiseAlarm: {description: "shout or warn"}
  surveyArea: {description: "look, watch or search"}
  studyText: {description: "read or write"}
  enjoyLeisure: {description: "play, sing or dance"}
  meleeFoe: {description: "hit or fight"}
  fireWeapon: {}
  captureTarget: {description: "seize, trap or tie up"}
  freeCaptive: {}
  mentalBreak: {description: "weep, wail or rage"}
  goDown: {description: "fall, faint or die"}
  rechargeDrone: {}
  scanOre: {}
