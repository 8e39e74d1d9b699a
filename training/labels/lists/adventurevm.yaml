# Actor opcodes of a virtual machine for point-and-click adventures.
actions:
  moveTo: {description: "walk, run, creep or ride to a spot"}
  changeRoom: {description: "go into or out of a place"}
  jumpTo: {}
  climbTo: {}
  flyTo: {}
  swimTo: {}
  trailActor: {description: "go along behind another actor"}
  pursueActor: {}
  escapeFrom: {}
  stopMoving: {}
  idleUntil: {description: "wait"}
  fallDown: {}
  poseSit: {}
  poseStand: {description: "rise to one's feet"}
  poseLie: {description: "lie down or sleep"}
  hideActor: {description: "get out of sight"}
  pickUp: {description: "take or gather a thing, honestly or not"}
  placeItem: {description: "put, drop or stow a thing"}
  giveTo: {}
  tradeWith: {}
  showTo: {}
  throwAt: {}
  pushObj: {}
  pullObj: {}
  openObj: {}
  closeObj: {description: "shut or lock"}
  knockOn: {}
  wearItem: {}
  useBlade: {description: "cut or chop"}
  useRope: {description: "tie or untie"}
  useShovel: {description: "dig or bury"}
  useLiquid: {description: "pour, fill or wash"}
  useFire: {description: "light, burn or cook"}
  smashObj: {}
  craftItem: {description: "build or repair"}
  eatItem: {}
  drinkItem: {}
  captureActor: {}
  strikeActor: {description: "hit, bite or otherwise attack"}
  fireWeapon: {}
  killActor: {}
  rescueActor: {description: "help, save or free someone"}
  lookAt: {}
  smellObj: {}
  searchArea: {}
  revealItem: {description: "find something"}
  sayLine: {description: "speak aloud, softly or loudly"}
  askAbout: {description: "put a question or a request"}
  thoughtBubble: {description: "think to oneself"}
  playMusic: {description: "sing or play an instrument"}
  emoteHappy: {description: "laugh, smile or dance"}
  emoteSad: {description: "weep or sigh"}
  animalSound: {}
  deathScene: {}
