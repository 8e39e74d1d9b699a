# Behaviours of the villagers and creatures of a block-building sandbox.
actions:
  pathTo: {description: "walk to a spot or a character"}
  wander: {}
  dash: {}
  hop: {}
  clamber: {}
  glide: {description: "fly"}
  paddle: {description: "swim or go by boat"}
  mount: {description: "get on or ride a beast or a cart"}
  sneak: {}
  backOff: {description: "shrink away or run from a threat"}
  tagAlong: {description: "follow or chase"}
  tumble: {description: "lose balance or fall"}
  spin: {description: "turn on the spot"}
  crouch: {description: "bend, kneel or sit"}
  idle: {description: "stop or stay still"}
  snooze: {}
  grabItem: {}
  placeItem: {}
  tossItem: {}
  offerItem: {}
  lug: {description: "carry, drag or push"}
  barter: {}
  equipGear: {}
  toggle: {description: "open, shut or switch on a door, a lid or a device"}
  leash: {description: "tie or fasten"}
  mineBlock: {description: "dig earth or stone"}
  chop: {description: "cut with an axe or a knife"}
  smash: {}
  craft: {description: "make, build or mend"}
  paint: {description: "colour or coat a surface"}
  farm: {description: "till, sow or harvest"}
  useBucket: {description: "fill, pour or wet"}
  scrub: {description: "wash or wipe"}
  ignite: {}
  cookFood: {}
  munch: {}
  gulp: {}
  feedMob: {}
  melee: {description: "strike, bite or fight at close quarters"}
  fireRanged: {}
  trap: {description: "catch or cage"}
  despawn: {description: "die or vanish"}
  heal: {}
  pet: {description: "stroke, hug or kiss"}
  lookAt: {}
  scribble: {}
  chat: {description: "speak in any ordinary way"}
  holler: {}
  mobSound: {description: "a creature's call"}
  chime: {description: "ring a bell or play an instrument"}
  emoteHappy: {}
  emoteSad: {}
  emoteAngry: {}
  gesture: {description: "nod, point, wave or make faces"}
  boogie: {}
