# Orders and deeds of an age-of-sail game. Ships act as well as their crews.
types:
  seaman: soul
  beast: soul
  blade: kit
  shooter: kit
  canvas: kit
  plunder: kit
  victuals: kit
actions:
  goTo:
    params: {hand: soul}
    optional: {whither: station, mate: soul}
  goAloft:
    description: climb the rigging
    params: {hand: soul}
    optional: {whither: station}
  goBelow:
    description: go down inside the ship
    params: {hand: soul}
    optional: {whither: station}
  hoistSail:
    description: raise or unfurl a sail or a flag
    params: {hand: soul, sail: canvas}
  strikeSail:
    description: lower or furl a sail or a flag
    params: {hand: soul, sail: canvas}
  dropAnchor:
    params: {hand: soul}
    optional: {berth: station}
  weighAnchor:
    params: {hand: soul}
  takeHelm:
    description: steer
    params: {hand: soul}
    optional: {ship: hull, whither: station}
  sailTo:
    description: the ship makes way
    params: {ship: hull}
    optional: {whither: station, knots: number}
  founder:
    description: the ship sinks
    params: {ship: hull}
  ramShip:
    params: {ship: hull, prize: hull}
  soundDepth:
    params: {hand: soul}
    optional: {fathoms: number}
  swabDeck:
    params: {hand: soul}
    optional: {berth: station}
  pumpBilge:
    params: {hand: soul}
  rowBoat:
    params: {hand: soul}
    optional: {ship: hull, whence: station, whither: station}
  swimTo:
    params: {hand: soul}
    optional: {whither: station}
  jumpOverboard:
    params: {hand: soul}
  sight:
    description: catch sight of something
    params: {hand: soul}
    optional: {prize: hull, foe: soul, berth: station, gear: kit}
  studyChart:
    params: {hand: soul}
    optional: {gear: kit}
  loadGun:
    params: {hand: soul, piece: shooter}
  fireGun:
    params: {hand: soul}
    optional: {piece: shooter, prize: hull, foe: soul, rounds: number}
  boardShip:
    params: {hand: soul, prize: hull}
  unsheathe:
    params: {hand: soul, blade: blade}
  cutAt:
    params: {hand: soul, foe: soul}
    optional: {blade: blade}
  parryBlow:
    params: {hand: soul}
    optional: {foe: soul, blade: blade}
  yield:
    params: {hand: soul}
    optional: {foe: soul}
  clapInIrons:
    description: bind or chain
    params: {hand: soul, captive: soul}
    optional: {berth: station}
  maroon:
    params: {hand: soul, captive: soul}
    optional: {berth: station}
  heaveOverboard:
    params: {hand: soul}
    optional: {gear: kit, captive: soul}
  digUp:
    params: {hand: soul}
    optional: {gear: kit, berth: station}
  bury:
    params: {hand: soul, gear: kit}
    optional: {berth: station}
  seize:
    params: {hand: soul, gear: kit}
    optional: {foe: soul}
  lug:
    params: {hand: soul, gear: kit}
    optional: {whence: station, whither: station}
  handTo:
    params: {hand: soul, gear: kit, mate: soul}
  shareOut:
    description: pay out a share
    params: {hand: soul}
    optional: {mate: soul, coins: number}
  carouse:
    description: drink
    params: {hand: soul}
    optional: {gear: kit}
  messDown:
    description: eat
    params: {hand: soul}
    optional: {gear: kit}
  singShanty:
    params: {hand: soul}
  hail:
    description: shout
    params: {hand: soul}
    optional: {mate: soul, prize: hull}
  parley:
    description: talk
    params: {hand: soul}
    optional: {mate: soul}
  curse:
    params: {hand: soul}
    optional: {foe: soul}
