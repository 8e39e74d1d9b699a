types: {}
actions:
  moveTo: {params: {who: creature}, optional: {dest: object, speed: [sneak, walk, sprint]}}
  fleeFrom: {params: {who: creature}, optional: {threat: object}}
  followTarget: {params: {who: creature}, optional: {target: creature}}
  climbOn: {params: {who: creature}, optional: {onto: object}}
  swimTo: {params: {who: creature}, optional: {dest: object}}
  jumpOver: {params: {who: creature}, optional: {obstacle: object}}
  takeCover: {params: {who: creature}, optional: {behind: object}}
  setPosture: {params: {who: creature, pose: [stand, sit, crouch, lie]}}
  sleepAt: {params: {who: creature}, optional: {bed: object}}
  wakeUp: {params: {who: creature}}
  pickUp: {params: {who: creature, item: resource}, optional: {from: object}}
  dropItem: {params: {who: creature, item: resource}, optional: {at: object}}
  giveItem: {params: {who: creature}, optional: {item: resource, to: creature}}
  throwItem: {params: {who: creature, item: resource}, optional: {at: object}}
  haulLoad: {params: {who: creature, load: object}, optional: {dest: object}}
  equipItem: {params: {who: creature, item: resource}}
  openContainer: {params: {who: creature, container: resource}}
  interactWith: {params: {who: creature, target: object}}
  craftItem: {params: {who: creature}, optional: {product: resource, tool: resource}}
  buildShelter: {params: {who: creature}, optional: {at: site}}
  chopOrCut: {params: {who: creature}, optional: {target: resource, tool: resource}}
  digGround: {params: {who: creature}, optional: {at: object}}
  lightFire: {params: {who: creature}, optional: {fuel: resource}}
  cookFood: {params: {who: creature}, optional: {food: resource}}
  eatFood: {params: {who: creature}, optional: {food: resource}}
  drinkWater: {params: {who: creature}, optional: {source: object}}
  treatWound: {params: {who: creature}, optional: {patient: creature}}
  meleeAttack: {params: {attacker: creature}, optional: {victim: object, weapon: resource}}
  shootAt: {params: {attacker: creature}, optional: {victim: object, weapon: resource}}
  captureCreature: {params: {who: creature}, optional: {prey: creature}}
  dieNow: {params: {who: creature}}
  lookAt: {params: {who: creature}, optional: {target: object}}
  searchArea: {params: {who: creature}, optional: {area: object, for: object}}
  talkTo: {params: {who: creature}, optional: {listener: creature}}
  callOut: {params: {who: creature}, optional: {listener: creature}}
  nodHead: {params: {who: creature}}
  shakeHead: {params: {who: creature}}
  pointAt: {params: {who: creature}, optional: {target: object}}
  makeGesture: {params: {who: creature}, optional: {part: [head, arm, hand, leg, body]}}
  showFace: {params: {who: creature}, optional: {mood: [happy, sad, angry, afraid, surprised, pain]}}
  waitIdle: {params: {who: creature}}
