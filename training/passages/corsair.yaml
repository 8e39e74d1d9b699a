# Orders of a sailing adventure game.
types:
  sailor: hand
  passenger: hand
  sea_beast: hand
  arm: object
  cargo: object
  tackle: object
  ship: vessel
  boat: vessel
actions:
  go:
    description: move about on deck or ashore
    params: {hand: hand}
    optional: {whither: spot, mate: hand}
  go-aloft:
    description: climb the rigging or any height
    params: {hand: hand}
    optional: {whither: spot}
  go-below:
    description: descend a hatch or ladder
    params: {hand: hand}
    optional: {whither: spot}
  embark:
    params: {hand: hand, craft: vessel}
    optional: {whence: spot}
  disembark:
    params: {hand: hand}
    optional: {craft: vessel, whither: spot}
  sail:
    params: {hand: hand}
    optional: {craft: vessel, whence: spot, whither: spot}
  row:
    params: {hand: hand}
    optional: {craft: vessel, whither: spot}
  steer:
    description: take the helm
    params: {hand: hand}
    optional: {craft: vessel, whither: spot}
  drop-anchor:
    params: {hand: hand}
    optional: {craft: vessel, where: spot}
  weigh-anchor:
    params: {hand: hand}
    optional: {craft: vessel}
  hoist:
    description: raise a sail, flag or load
    params: {hand: hand, obj: object}
  lower:
    params: {hand: hand}
    optional: {obj: object, craft: vessel}
  haul-on:
    params: {hand: hand, obj: object}
  make-fast:
    description: tie, lash or moor
    params: {hand: hand}
    optional: {obj: object, mate: hand, craft: vessel}
  cut-away:
    params: {hand: hand, obj: object}
    optional: {blade: object}
  bail:
    description: pump or scoop out water
    params: {hand: hand}
    optional: {craft: vessel, obj: object}
  dive:
    description: leap into the water
    params: {hand: hand}
    optional: {whence: spot, whither: spot}
  swim:
    params: {hand: hand}
    optional: {whither: spot}
  go-overboard:
    description: fall or be swept into the sea
    params: {hand: hand}
    optional: {whence: spot}
  fish-out:
    description: pull from the water
    params: {hand: hand}
    optional: {mate: hand, obj: object}
  sight:
    description: catch sight of or watch
    params: {hand: hand}
    optional: {craft: vessel, where: spot, mate: hand, obj: object}
  hail:
    description: shout across a distance
    params: {hand: hand}
    optional: {mate: hand}
  give-order:
    params: {hand: hand}
    optional: {mate: hand}
  parley:
    description: ordinary talk
    params: {hand: hand}
    optional: {mate: hand}
  load-gun:
    params: {hand: hand, gun: object}
  fire-gun:
    params: {hand: hand}
    optional: {gun: object, enemy: hand, craft: vessel}
  fight:
    params: {hand: hand, enemy: hand}
    optional: {blade: object}
  surrender:
    params: {hand: hand}
    optional: {enemy: hand}
  clap-in-irons:
    description: lock up as a prisoner
    params: {hand: hand, mate: hand}
    optional: {where: spot}
  take:
    params: {hand: hand, obj: object}
    optional: {whence: spot}
  stow:
    params: {hand: hand, obj: object}
    optional: {where: spot}
  jettison:
    description: throw over the side
    params: {hand: hand, obj: object}
  hand-over:
    params: {hand: hand, obj: object, mate: hand}
  dig:
    params: {hand: hand}
    optional: {where: spot, obj: object}
  mess:
    description: eat or drink
    params: {hand: hand}
    optional: {obj: object}
  turn-in:
    description: go to sleep
    params: {hand: hand}
    optional: {where: spot}
