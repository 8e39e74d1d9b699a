# Behaviours of a crowd simulation's agents.
actions:
  seekGoal: {description: "walk to a destination"}
  hurryToGoal: {}
  wanderArea: {description: "roam with no destination"}
  followLeader: {}
  fleeThreat: {}
  enterVenue: {}
  exitVenue: {description: "go out or go away"}
  returnHome: {description: "go back where the agent came from"}
  useStairs: {description: "climb up or down"}
  boardVehicle: {description: "get on or ride any transport"}
  alightVehicle: {}
  joinQueue: {}
  formCluster: {description: "gather with other agents"}
  disperseGroup: {}
  idleInPlace: {description: "stand still, stop or wait"}
  takeSeat: {}
  standUp: {}
  lieProne: {}
  tripFall: {}
  jostleAgent: {}
  pickProp: {description: "take an object in hand"}
  setProp: {description: "put an object down"}
  passProp: {}
  haulProp: {}
  hurlProp: {}
  openPortal: {description: "open a door or gate"}
  closePortal: {}
  payVendor: {}
  eatSnack: {}
  sipDrink: {}
  gazeAt: {description: "look at or see something"}
  scanFor: {description: "search"}
  hearCue: {}
  greetAgent: {}
  chatWith: {description: "say something to another agent"}
  queryAgent: {description: "ask or request"}
  yellOut: {}
  cheerEvent: {}
  laughAloud: {}
  weepAloud: {}
  makeGesture: {description: "nod, wave, point or bow"}
  hugAgent: {}
  brawlWith: {description: "hit or fight"}
  detainAgent: {}
  assistAgent: {}
  doChore: {description: "any manual work"}
  checkPhone: {}
  napIdle: {}
