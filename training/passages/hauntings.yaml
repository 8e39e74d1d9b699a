# Behaviours of a haunted-house game, for the living and the dead.
types:
  Living: Presence
  Spectre: Presence
actions:
  roamTo:
    description: walk, glide or drift
    params: {presence: Presence}
    optional: {fromChamber: Chamber, chamber: Chamber}
  bolt:
    description: run in fright
    params: {presence: Presence}
    optional: {fromChamber: Chamber, chamber: Chamber}
  manifest:
    description: become visible
    params: {ghost: Presence}
    optional: {chamber: Chamber, onlooker: Presence}
  fadeOut:
    params: {ghost: Presence}
    optional: {chamber: Chamber}
  passThrough:
    params: {ghost: Presence, barrier: Furnishing}
  rattle:
    params: {presence: Presence, possession: Furnishing}
  rapOn:
    params: {presence: Presence}
    optional: {possession: Furnishing, knocks: number}
  hurlObject:
    params: {presence: Presence, possession: Furnishing}
    optional: {onlooker: Presence}
  wail:
    description: moan, shriek or howl
    params: {presence: Presence}
  beckonTo:
    params: {presence: Presence}
    optional: {onlooker: Presence}
  pointOut:
    params: {presence: Presence}
    optional: {possession: Furnishing, chamber: Chamber}
  chillTouch:
    description: lay a hand on someone
    params: {presence: Presence, mortal: Presence}
  snuffLight:
    params: {presence: Presence, possession: Furnishing}
  strikeLight:
    params: {presence: Presence, possession: Furnishing}
  openFixture:
    params: {presence: Presence, possession: Furnishing}
  shutFixture:
    params: {presence: Presence, possession: Furnishing}
  holdItem:
    description: take up
    params: {presence: Presence, possession: Furnishing}
  releaseItem:
    params: {presence: Presence, possession: Furnishing}
    optional: {chamber: Chamber}
  passItem:
    params: {presence: Presence, possession: Furnishing, companion: Presence}
  unearth:
    description: dig up or uncover
    params: {presence: Presence}
    optional: {possession: Furnishing, chamber: Chamber, implement: Furnishing}
  inter:
    description: bury
    params: {presence: Presence, possession: Furnishing}
    optional: {chamber: Chamber}
  glimpse:
    params: {presence: Presence}
    optional: {seen: Presence, possession: Furnishing}
  harken:
    params: {presence: Presence}
    optional: {heard: Presence}
  shiver:
    params: {presence: Presence}
  swoon:
    params: {presence: Presence}
  sayPrayers:
    params: {presence: Presence}
  chuckle:
    params: {presence: Presence}
  cowerIn:
    description: hide
    params: {presence: Presence}
    optional: {chamber: Chamber}
  settleIn:
    description: sit or lie down
    params: {presence: Presence}
    optional: {chamber: Chamber}
  drowse:
    params: {presence: Presence}
    optional: {chamber: Chamber}
  rouse:
    description: wake or get up
    params: {presence: Presence}
  utter:
    params: {presence: Presence}
    optional: {companion: Presence}
  peruse:
    description: read
    params: {presence: Presence, possession: Furnishing}
  lashOut:
    description: strike at someone
    params: {presence: Presence}
    optional: {companion: Presence, implement: Furnishing}
