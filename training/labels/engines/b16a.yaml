types: {}
actions:
  WLK: {description: walk or travel to a goal, params: {a: ag}, optional: {goal: object}}
  AMBL: {description: stroll or wander without hurry, params: {a: ag}, optional: {area: object}}
  RSH: {description: run or hurry, params: {a: ag}, optional: {goal: object}}
  EVAC: {description: flee or leave, params: {a: ag}, optional: {from: object}}
  IDL: {description: stop and wait, params: {a: ag}, optional: {secs: number}}
  GZ: {description: look or turn toward something, params: {a: ag}, optional: {at: object}}
  ST: {description: sit or lie down, params: {a: ag}, optional: {'on': object}}
  vx1: {description: talk at a normal volume, params: {a: ag}, optional: {b: ag}}
  vx2: {description: 'shout, call or scream', params: {a: ag}, optional: {b: ag}}
  vx3: {description: whisper or mutter, params: {a: ag}, optional: {b: ag}}
  ev_snd: {description: a noise sounds in the world, optional: {src: object, reps: number}}
  ev_boom: {description: an explosion, optional: {at: object}}
