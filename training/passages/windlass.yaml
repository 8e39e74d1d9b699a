# The commands of a cruising yacht simulator.
actions:
  go-to:
    description: Move to a part of the boat.
    params: {sailor: crew, berth: deckspace}
  take-gear:
    description: Pick something up.
    params: {sailor: crew, thing: tackle}
  talk-to:
    description: Speak or call out.
    params: {sailor: crew}
    optional: {shipmate: crew}
  board-boat:
    description: Get aboard.
    params: {sailor: crew, craft: hull}
  go-ashore:
    description: Leave the boat for land.
    params: {sailor: crew}
    optional: {waters: mark}
  cast-off:
    description: Let go the mooring lines.
    params: {sailor: crew}
    optional: {craft: hull}
  moor-boat:
    description: Make the boat fast.
    params: {sailor: crew}
    optional: {craft: hull, waters: mark}
  hoist-sail:
    description: Raise a sail.
    params: {sailor: crew, canvas: sail}
  lower-sail:
    description: Bring a sail down.
    params: {sailor: crew, canvas: sail}
  reef-sail:
    description: Make a sail smaller.
    params: {sailor: crew, canvas: sail}
    optional: {reefs: number}
  trim-sail:
    description: Adjust a sail to the wind.
    params: {sailor: crew, canvas: sail}
  steer-course:
    description: Guide the boat.
    params: {sailor: crew}
    optional: {craft: hull, waters: mark, heading: number}
  tack-boat:
    description: Turn the bow through the wind.
    params: {sailor: crew}
    optional: {craft: hull}
  drop-anchor:
    description: Let the anchor go.
    params: {sailor: crew}
    optional: {waters: mark}
  weigh-anchor:
    description: Bring the anchor up.
    params: {sailor: crew}
  bail-water:
    description: Get water out of the boat.
    params: {sailor: crew}
    optional: {thing: tackle}
  sight-object:
    description: Catch sight of something.
    params: {sailor: crew, sight: object}
  write-log:
    description: Record something in the logbook.
    params: {sailor: crew}
    optional: {entry: text}
  row-boat:
    description: Move a boat with oars.
    params: {sailor: crew}
    optional: {craft: hull, waters: mark}
  eat-meal:
    description: Eat.
    params: {sailor: crew}
  sleep:
    description: Go to sleep.
    params: {sailor: crew}
    optional: {berth: deckspace}
