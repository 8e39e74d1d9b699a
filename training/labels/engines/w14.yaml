types: {food: item, tool: item, vessel: item}
actions:
  MoveBase: {params: {station: object}}
  Grasp: {params: {target: item}, optional: {source: object, quantity: number}}
  Release: {description: put down or put in, params: {target: item}, optional: {destination: object}}
  OpenDoor: {description: 'open a door, drawer or lid', params: {target: item}}
  CloseDoor: {params: {target: item}}
  Slice: {params: {target: item}, optional: {tool: item, pieces: number}}
  Stir: {optional: {target: item, tool: item}}
  Pour: {params: {target: item}, optional: {destination: item}}
  Heat: {params: {target: item}, optional: {minutes: number}}
  Rinse: {params: {target: item}}
  Serve: {params: {target: item}, optional: {diner: user}}
