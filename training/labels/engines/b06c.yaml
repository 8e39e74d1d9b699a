types: {}
actions:
  go-to: {description: travel by any means, params: {ch: mob}, optional: {dest: object, pace: [slow, normal, fast]}}
  go-away: {description: leave or flee, params: {ch: mob}, optional: {from: object}}
  go-after: {description: follow or chase, params: {leader: mob, ch: mob}}
  climb-on: {params: {ch: mob}, optional: {what: object, dir: [up, down]}}
  stop-moving: {params: {ch: mob}}
  turn-to: {params: {ch: mob}, optional: {target: object}}
  hide-self: {params: {ch: mob}, optional: {in: object}}
  set-position: {description: change posture, params: {ch: mob, pos: [stand, sit, kneel, lie]}, optional: {'on': object}}
  go-to-sleep: {params: {ch: mob}}
  wake-up: {params: {ch: mob}}
  fall-down: {params: {ch: mob}}
  say-to: {description: speak, params: {ch: mob}, optional: {vict: mob, volume: [quiet, loud]}}
  ask-about: {description: ask a question, params: {ch: mob}, optional: {vict: mob}}
  order-mob: {description: give a command, params: {vict: mob, ch: mob}}
  look-at: {description: 'look, watch or notice', params: {ch: mob}, optional: {target: object}}
  listen-to: {description: listen or hear, params: {ch: mob}, optional: {target: object}}
  search-for: {params: {ch: mob}, optional: {what: object, in: object}}
  read-text: {params: {ch: mob}, optional: {item: obj}}
  get-item: {description: take or pick up, params: {item: obj, ch: mob}, optional: {from: object}}
  put-item: {description: put or drop, params: {item: obj, ch: mob}, optional: {in: object}}
  give-item: {params: {item: obj, vict: mob, ch: mob}}
  throw-item: {params: {item: obj, ch: mob}, optional: {at: object}}
  open-door: {description: open anything, params: {door: obj, ch: mob}}
  close-door: {description: shut or lock anything, params: {door: obj, ch: mob}}
  wear-item: {params: {item: obj, ch: mob}}
  use-item: {description: operate or handle, params: {item: obj, ch: mob}, optional: {'on': object}}
  eat-drink: {params: {ch: mob}, optional: {item: object}}
  hit-mob: {description: any attack, params: {ch: mob, vict: object}, optional: {weapon: obj}}
  grab-mob: {description: seize or restrain, params: {ch: mob, vict: mob}}
  cast-spell: {params: {ch: mob}, optional: {vict: object}}
  social-smile: {params: {ch: mob}, optional: {vict: mob}}
  social-laugh: {params: {ch: mob}}
  social-cry: {params: {ch: mob}}
  social-frown: {description: 'frown, scowl or glare', params: {ch: mob}, optional: {vict: mob}}
  social-sigh: {params: {ch: mob}}
  social-nod: {params: {ch: mob}, optional: {vict: mob}}
  social-shake: {description: shake the head, params: {ch: mob}}
  social-shrug: {params: {ch: mob}}
  social-bow: {params: {ch: mob}, optional: {vict: mob}}
  social-wave: {description: 'wave, beckon or point', params: {ch: mob}, optional: {at: object}}
  social-touch: {description: 'pat, hug, kiss or hold hands', params: {vict: mob, ch: mob}}
