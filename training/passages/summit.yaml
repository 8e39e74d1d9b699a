# A planning domain for a mountain expedition. Every parameter is required.
actions:
  climb-to:
    params: {c: climber, from: spot, to: spot}
  descend-to:
    params: {c: climber, from: spot, to: spot}
  traverse:
    description: move across on the level
    params: {c: climber, from: spot, to: spot}
  fall-from:
    params: {c: climber, from: spot, to: spot}
  rope-up:
    params: {c: climber, mate: climber, at: spot}
  belay:
    description: hold the rope for a partner
    params: {c: climber, mate: climber, at: spot}
  lower-climber:
    params: {c: climber, mate: climber, from: spot, to: spot}
  fix-gear:
    description: attach a rope, a ladder or a piton to the mountain
    params: {c: climber, k: kit, at: spot}
  pitch-tent:
    params: {c: climber, at: spot}
  strike-camp:
    params: {c: climber, at: spot}
  cache:
    description: leave supplies
    params: {c: climber, k: kit, at: spot}
  fetch:
    description: pick supplies up
    params: {c: climber, k: kit, at: spot}
  give:
    params: {c: climber, k: kit, mate: climber, at: spot}
  melt-snow:
    params: {c: climber, at: spot}
  have-meal:
    params: {c: climber, k: kit, at: spot}
  sleep:
    params: {c: climber, at: spot}
  dig-out:
    params: {c: climber, mate: climber, at: spot}
  radio-base:
    params: {c: climber, at: spot}
  plant-flag:
    params: {c: climber, at: spot}
