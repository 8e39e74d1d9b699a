types: {grownup: figure, child: figure, critter: figure, oddling: figure}
actions:
  walkTo: {description: goes or comes somewhere, params: {a: figure}, optional: {where: object}}
  dashTo: {description: runs, params: {a: figure}, optional: {where: object}}
  goAway: {description: sets off or departs, params: {a: figure}, optional: {leaving: object}}
  popIn: {description: goes into something, params: {a: figure}, optional: {inside: object}}
  popOut: {description: comes out of something, params: {a: figure}, optional: {outOf: object}}
  climbOn: {params: {a: figure}, optional: {'on': object}}
  getDown: {params: {a: figure}, optional: {'off': object}}
  hop: {params: {a: figure}, optional: {onto: object}}
  flap: {description: flies, params: {a: figure}, optional: {where: object}}
  splash: {description: 'swims, dives or wades', params: {a: figure}, optional: {water: object}}
  topple: {description: falls, params: {a: object}, optional: {into: object}}
  chase: {params: {a: figure}, optional: {b: figure}}
  sitDown: {params: {a: figure}, optional: {'on': object}}
  snooze: {description: lies down or sleeps, params: {a: figure}, optional: {'on': object}}
  wakeUp: {params: {a: figure}}
  talk: {description: a speech bubble, params: {a: figure}, optional: {b: figure}}
  yell: {description: a jagged speech bubble, params: {a: figure}, optional: {b: figure}}
  giggle: {params: {a: figure}}
  sob: {params: {a: figure}}
  dance: {params: {a: figure}, optional: {b: figure}}
  peek: {description: looks or sees, params: {a: figure}, optional: {at: object}}
  grab: {description: takes or catches, params: {a: figure, it: object}, optional: {outOf: object}}
  pinch: {description: steals, params: {a: figure, it: object}, optional: {owner: figure}}
  handOver: {params: {a: figure}, optional: {it: object, b: figure}}
  setDown: {description: puts something somewhere, params: {a: figure, it: object}, optional: {where: object}}
  toss: {params: {a: figure, it: object}, optional: {where: object}}
  lug: {description: carries or drags, params: {a: figure, it: object}, optional: {where: object}}
  tuckAway: {description: 'hides something, or hides oneself when nothing is given', params: {a: figure}, optional: {it: object, where: object}}
  munch: {description: eats, params: {a: figure}, optional: {it: object}}
  slurp: {description: drinks or laps, params: {a: figure}, optional: {it: object}}
  openUp: {params: {a: figure, it: object}}
  shutUp: {description: closes something, params: {a: figure, it: object}}
  ratTat: {description: knocks, params: {a: figure}, optional: {it: object}}
  bonk: {description: hits, params: {a: figure}, optional: {b: object, using: cutout}}
  cuddle: {params: {a: figure}, optional: {b: figure}}
  tidy: {description: sweeps or washes, params: {a: figure}, optional: {it: object}}
  sparkle: {description: a magic change, params: {a: object}}
  turnPage: {}
