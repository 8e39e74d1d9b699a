types: {vehicle: item, container: item, door: item}
actions:
  move: {params: {agent: agent, from: location, to: location}}
  carry: {params: {agent: agent, obj: object, from: location, to: location}}
  drive: {params: {driver: agent, vehicle: vehicle, from: location, to: location}}
  board: {params: {agent: agent, vehicle: vehicle}}
  debark: {params: {agent: agent, vehicle: vehicle}}
  pick-up: {params: {agent: agent, obj: item}}
  put-down: {params: {agent: agent, obj: item}}
  stack: {description: put one thing on another, params: {agent: agent, obj: item, onto: item}}
  unstack: {description: take one thing off another, params: {agent: agent, obj: item, from: item}}
  put-in: {params: {agent: agent, obj: item, container: container}}
  take-out: {params: {agent: agent, obj: item, container: container}}
  load: {params: {agent: agent, obj: item, vehicle: vehicle}}
  unload: {params: {agent: agent, obj: item, vehicle: vehicle}}
  hand-over: {params: {giver: agent, receiver: agent, obj: item}}
  open: {params: {agent: agent, obj: item}}
  close: {params: {agent: agent, obj: item}}
  unlock: {params: {agent: agent, obj: item}, optional: {key: item}}
  climb-up: {params: {agent: agent, obj: item}}
  climb-down: {params: {agent: agent, obj: item}}
  pour: {params: {agent: agent, source: item, dest: item}}
  switch-on: {params: {agent: agent, device: item}}
  switch-off: {params: {agent: agent, device: item}}
  repair: {params: {agent: agent, obj: item}, optional: {tool: item}}
  clean: {params: {agent: agent, obj: object}, optional: {tool: item}}
  destroy: {params: {agent: agent, obj: item}}
  inspect: {params: {agent: agent, obj: object}}
  communicate: {params: {sender: agent}, optional: {receiver: agent}}
  wait: {params: {agent: agent}}
