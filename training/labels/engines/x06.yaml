types: {}
actions:
  advance: {description: walk forward, params: {u: unit}, optional: {goal: object, steps: number}}
  retreat: {params: {u: unit}, optional: {steps: number}}
  run: {params: {u: unit}, optional: {goal: object, laps: number, seconds: number}}
  turn: {params: {u: unit, degrees: number}}
  jump: {params: {u: unit}, optional: {over: object, times: number}}
  strike: {params: {u: unit}, optional: {foe: object, arm: kit, blows: number, damage: number}}
  shoot: {params: {u: unit}, optional: {foe: object, arm: kit, shots: number, range: number}}
  heal: {params: {u: unit, hp: number}, optional: {ally: unit}}
  lift: {params: {u: unit, load: kit}, optional: {kilos: number, reps: number}}
  throw: {params: {u: unit, what: kit}, optional: {at: object, metres: number}}
  knock: {params: {u: unit}, optional: {'on': kit, times: number}}
  roll: {description: roll dice, params: {u: unit, result: number}}
  wait: {params: {u: unit, seconds: number}}
  bow: {params: {u: unit}, optional: {to: unit, times: number}}
  shout: {params: {u: unit}, optional: {to: unit}}
  fall: {params: {u: unit}}
