# Acts and mishaps of a travelling-circus game.
types:
  artiste: body
  trained_animal: body
  spectator: body
actions:
  enterRing:
    params: {artiste: body}
    optional: {ring_spot: pitch}
  exitRing:
    params: {artiste: body}
    optional: {ring_spot: pitch}
  crossLot:
    description: walk or run anywhere outside an act
    params: {artiste: body}
    optional: {ring_spot: pitch, assistant: body}
  announce:
    description: address the whole audience
    params: {artiste: body}
  patter:
    description: speak to one person
    params: {artiste: body}
    optional: {assistant: body}
  takeBow:
    params: {artiste: body}
  juggle:
    params: {artiste: body}
    optional: {loose_item: kit, balls: number}
  balance:
    description: walk a rope, or stand on something unsteady
    params: {artiste: body}
    optional: {apparatus: kit}
  shinUp:
    description: climb
    params: {artiste: body}
    optional: {apparatus: kit, ring_spot: pitch}
  swing:
    params: {artiste: body}
    optional: {apparatus: kit}
  vault:
    description: jump
    params: {artiste: body}
    optional: {launch: pitch, landing: pitch}
  somersault:
    params: {artiste: body}
  catchFlyer:
    description: catch a person in the air
    params: {artiste: body, assistant: body}
  pratfall:
    description: fall, on purpose or not
    params: {artiste: body}
    optional: {landing: pitch}
  slapstick:
    description: hit or kick
    params: {artiste: body, butt: body}
    optional: {loose_item: kit}
  drench:
    description: throw or squirt water on someone
    params: {artiste: body, butt: body}
    optional: {loose_item: kit}
  pelt:
    params: {artiste: body, loose_item: kit}
    optional: {butt: body}
  liftWeight:
    params: {artiste: body}
    optional: {loose_item: kit, assistant: body}
  rideBareback:
    params: {artiste: body, steed: trained_animal}
  crackWhip:
    params: {artiste: body}
  feedAnimal:
    params: {artiste: body, animal: trained_animal}
    optional: {loose_item: kit}
  cageAnimal:
    params: {artiste: body, animal: trained_animal}
    optional: {ring_spot: pitch}
  breakLoose:
    params: {animal: trained_animal}
    optional: {ring_spot: pitch}
  roar:
    description: any animal noise
    params: {animal: trained_animal}
  vanishTrick:
    description: make something or someone disappear
    params: {artiste: body}
    optional: {loose_item: kit, volunteer: body}
  produceTrick:
    description: make something or someone appear
    params: {artiste: body}
    optional: {loose_item: kit, volunteer: body}
  playBand:
    params: {artiste: body}
    optional: {apparatus: kit}
  getIntoCostume:
    params: {artiste: body}
    optional: {loose_item: kit}
  grabProp:
    params: {artiste: body, loose_item: kit}
  handProp:
    params: {artiste: body, loose_item: kit, assistant: body}
  spectate:
    description: watch
    params: {viewer: body}
    optional: {artiste: body}
  applaud:
    params: {viewer: body}
  guffaw:
    params: {viewer: body}
  boo:
    params: {viewer: body}
  shriek:
    params: {viewer: body}
  blubber:
    params: {viewer: body}
