# Behaviours of the animals and keepers in a virtual pet game.
actions:
  trotOver: {}
  doZoomies: {description: "dash about at top speed"}
  hopUp: {}
  clamberOn: {}
  paddleAbout: {description: "swim or wade"}
  flapWings: {}
  slinkLow: {description: "creep along close to the ground"}
  comeInside: {}
  wanderOff: {}
  boltAway: {description: "run off in fright"}
  tagAlong: {description: "follow someone"}
  chaseTarget: {}
  stayPut: {}
  sitDown: {}
  standUp: {}
  flopDown: {description: "lie down"}
  takeNap: {}
  wakeUp: {}
  takeTumble: {}
  playDead: {}
  hideAway: {}
  grabItem: {description: "take a thing in the mouth, paw or hand"}
  dropItem: {description: "let go of a thing or set it down"}
  fetchItem: {description: "carry or bring a thing"}
  offerGift: {}
  tossToy: {description: "throw something"}
  tugRope: {description: "pull on something"}
  nudgeObject: {description: "push something"}
  shredThing: {description: "tear or break something"}
  digHole: {}
  munchFood: {}
  lapWater: {}
  fillBowl: {description: "feed an animal"}
  groomFur: {description: "wash, lick or brush"}
  nuzzleFriend: {}
  strokePet: {}
  nipAt: {}
  swatAt: {}
  pounceOn: {description: "leap on and catch"}
  sniffAround: {}
  perkEars: {description: "listen or hear"}
  stareAt: {}
  chatAway: {description: "say something in words"}
  makeNoise: {description: "bark, roar, crow or cry out"}
  begFor: {}
  whimperSoftly: {}
  shiverBody: {}
  wagTail: {}
  rompAround: {}
  dressUp: {}
  useLitter: {}
  evolveForm: {}
