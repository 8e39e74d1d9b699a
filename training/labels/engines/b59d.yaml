types: {}
actions:
  say: {params: {speaker: role}, optional: {listener: role}}
  ask: {params: {speaker: role}, optional: {listener: role}}
  answer: {params: {speaker: role}, optional: {listener: role}}
  exclaim: {description: 'shout, call or cry out', params: {speaker: role}, optional: {listener: role}}
  murmur: {description: whisper or mutter, params: {speaker: role}, optional: {listener: role}}
  order: {description: tell someone to do something, params: {listener: role, speaker: role}}
  plead: {description: beg, params: {speaker: role}, optional: {listener: role}}
  agree: {description: say yes, params: {speaker: role}, optional: {listener: role}}
  object: {description: protest or refuse, params: {speaker: role}, optional: {listener: role}}
  explain: {description: recount or set out at length, params: {speaker: role}, optional: {listener: role}}
  greet: {description: say hello or goodbye, params: {speaker: role}, optional: {listener: role}}
  thank: {params: {listener: role, speaker: role}}
  threaten: {params: {listener: role, speaker: role}}
  interrupt: {description: cut into another's speech, params: {speaker: role}, optional: {listener: role}}
  pause: {description: 'stop, wait or hesitate', params: {who: role}, optional: {seconds: number}}
  listen: {params: {who: role}, optional: {to: object}}
  sing: {params: {who: role}}
  laugh: {params: {who: role}}
  weep: {params: {who: role}}
  sigh: {description: 'sigh, groan or gasp', params: {who: role}}
  smile: {params: {who: role}, optional: {at: role}}
  frown: {description: 'frown, scowl or glare', params: {who: role}, optional: {at: role}}
  blush: {description: change colour, params: {who: role}}
  wince: {description: 'flinch, start or shudder', params: {who: role}}
  nod: {params: {who: role}, optional: {times: number}}
  headshake: {params: {who: role}}
  shrug: {params: {who: role}}
  wave: {description: make a sign with the hand, params: {who: role}, optional: {at: object}}
  point: {params: {who: role}, optional: {at: object}}
  bow: {params: {who: role}, optional: {to: role}}
  look: {description: 'look at, watch or see', params: {who: role}, optional: {at: object}}
  study: {description: examine or search, params: {subject: object, who: role}}
  turn: {params: {who: role}, optional: {toward: object}}
  enter: {description: come in or arrive, params: {who: role}, optional: {into: object}}
  exit: {description: go out or away, params: {who: role}, optional: {from: object}}
  cross: {description: walk or travel somewhere, params: {who: role}, optional: {to: object}}
  rush: {description: run or hurry, params: {who: role}, optional: {to: object}}
  follow: {params: {leader: role, who: role}}
  sit: {params: {who: role}, optional: {'on': object}}
  rise: {params: {who: role}}
  lean: {description: lean or bend, params: {who: role}, optional: {toward: object}}
  kneel: {params: {who: role}}
  lie: {description: lie down or sleep, params: {who: role}, optional: {'on': object}}
  fall: {params: {who: role}}
  touch: {params: {other: object, who: role}}
  embrace: {params: {other: role, who: role}}
  kiss: {params: {other: role, who: role}}
  seize: {description: grab or drag someone, params: {other: role, who: role}}
  strike: {description: 'hit, stab or shoot', params: {victim: object, who: role}}
  take: {description: pick up or take out, params: {prop: prop, who: role}, optional: {count: number}}
  put: {description: set down or drop, params: {prop: prop, who: role}, optional: {'on': object}}
  give: {params: {giver: role, prop: prop}, optional: {recipient: role, amount: number}}
  throw: {params: {who: role, prop: prop}, optional: {at: object}}
  open: {params: {prop: prop, who: role}}
  close: {params: {prop: prop, who: role}}
  read: {params: {who: role}, optional: {prop: prop}}
  write: {params: {who: role}, optional: {prop: prop}}
  eat: {params: {who: role}, optional: {prop: prop}}
  drink: {params: {who: role}, optional: {prop: prop}}
  die: {params: {who: role}}
