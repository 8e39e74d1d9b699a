types: {}
actions:
  go: {params: {actor: creature}, optional: {dest: object}}
  take: {params: {actor: creature, noun: thing}, optional: {source: object}}
  drop: {params: {actor: creature, noun: thing}}
  put: {params: {actor: creature, noun: thing}, optional: {dest: object}}
  give: {params: {actor: creature, noun: thing}, optional: {recipient: creature}}
  open: {params: {actor: creature, noun: thing}, optional: {instrument: thing}}
  close: {params: {actor: creature, noun: thing}}
  lock: {params: {actor: creature, noun: thing}, optional: {instrument: thing}}
  unlock: {params: {actor: creature, noun: thing}, optional: {instrument: thing}}
  examine: {description: look at, params: {actor: creature}, optional: {noun: object}}
  read: {params: {actor: creature}, optional: {noun: thing}}
  push: {params: {actor: creature, noun: object}}
  pull: {params: {actor: creature, noun: object}}
  cut: {params: {actor: creature, noun: thing}, optional: {instrument: thing}}
  break: {params: {actor: creature, noun: thing}, optional: {instrument: thing}}
  hit: {params: {actor: creature}, optional: {victim: object, instrument: thing}}
  throw: {params: {actor: creature, noun: thing}, optional: {target: object}}
  eat: {params: {actor: creature}, optional: {noun: thing}}
  drink: {params: {actor: creature}, optional: {noun: thing}}
  wear: {params: {actor: creature, noun: thing}}
  light: {params: {actor: creature, noun: thing}, optional: {instrument: thing}}
  tell: {description: 'say, ask or tell', params: {actor: creature}, optional: {listener: creature, topic: object}}
  climb: {params: {actor: creature}, optional: {noun: object}}
  knock: {params: {actor: creature}, optional: {noun: thing, times: number}}
  sit: {params: {actor: creature}, optional: {noun: thing}}
  wait: {params: {actor: creature}, optional: {minutes: number}}
  sleep: {params: {actor: creature}}
