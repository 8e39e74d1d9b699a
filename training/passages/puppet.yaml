# The twelve motions of a glove puppet booth.
actions:
  pop_up:
    description: appear
    params: {p: puppet}
  pop_down:
    description: disappear
    params: {p: puppet}
  bonk:
    description: hit
    params: {p: puppet, q: puppet}
    optional: {x: thing, n: number}
  kiss:
    params: {p: puppet, q: puppet}
  squeak:
    description: talk
    params: {p: puppet}
    optional: {q: puppet}
  look:
    params: {p: puppet}
    optional: {q: puppet, x: thing}
  hold:
    description: take hold of
    params: {p: puppet, x: thing}
  fling:
    params: {p: puppet, x: thing}
  hand:
    params: {p: puppet, q: puppet, x: thing}
  chase:
    params: {p: puppet, q: puppet}
  jig:
    description: dance
    params: {p: puppet}
  flop:
    description: fall over or lie down
    params: {p: puppet}
