# A planning domain for a hotel's service robot and its staff. Every parameter is required.
types:
  robot: agent
  guest: agent
  clerk: agent
actions:
  go:
    params: {a: agent, from: location, to: location}
  ride-lift:
    params: {a: agent, from: location, to: location}
  guide-guest:
    params: {a: agent, g: guest, from: location, to: location}
  grasp:
    params: {a: agent, o: object, l: location}
  set-down:
    params: {a: agent, o: object, l: location}
  hand-to:
    params: {a: agent, o: object, receiver: agent, l: location}
  press-button:
    params: {a: agent, b: button, l: location}
  knock-at:
    params: {a: agent, d: door, l: location}
  clean-floor:
    params: {a: agent, l: location}
  make-bed:
    params: {a: agent, b: bed, l: location}
  greet:
    params: {a: agent, other: agent, l: location}
  check-in:
    params: {clerk: agent, g: guest, l: location}
  settle-bill:
    params: {g: guest, amount: number, l: location}
  dock:
    params: {r: robot, l: location}
