# A planning domain for a crane in a builder's yard. Every parameter is required, and there is no actor.
types:
  beam: cargo
  pallet: cargo
  container: cargo
actions:
  slew:
    description: swing the empty hook
    params: {from: bay, to: bay}
  hoist:
    description: lift a load off the ground
    params: {c: cargo, at: bay}
  lower:
    description: set a load on the ground
    params: {c: cargo, at: bay}
  shift:
    description: carry a load across
    params: {c: cargo, from: bay, to: bay}
  stack:
    params: {c: cargo, under: cargo}
  unstack:
    params: {c: cargo, under: cargo}
  strap-down:
    params: {c: cargo, at: bay}
  cut-straps:
    params: {c: cargo, at: bay}
  weigh-load:
    params: {c: cargo}
  cover:
    params: {c: cargo, at: bay}
