types: {human: sim, pet: sim, food: item, furniture: item, clothing: item, vehicle: item, room: lot}
actions:
  go-here: {description: walk or travel somewhere, params: {sim: sim}, optional: {target: object}}
  run-here: {description: run or hurry somewhere, params: {sim: sim}, optional: {target: object}}
  go-inside: {description: enter a place, params: {sim: sim}, optional: {lot: lot}}
  go-away: {description: leave a place, params: {sim: sim}, optional: {lot: lot}}
  follow-sim: {description: follow or chase someone, params: {sim: sim}, optional: {other: sim}}
  take-ride: {description: 'drive, ride or sail', params: {sim: sim}, optional: {ride: object, lot: lot}}
  climb-on: {description: climb up or down, params: {sim: sim}, optional: {target: object}}
  jump-around: {description: jump or leap, params: {sim: sim}, optional: {target: object}}
  go-swimming: {description: swim, params: {sim: sim}, optional: {lot: lot}}
  stand-by: {description: stop or wait, params: {sim: sim}, optional: {minutes: number}}
  turn-to: {description: turn round, params: {sim: sim}, optional: {target: object}}
  sit-on: {description: sit down, params: {sim: sim}, optional: {seat: object}}
  get-up: {description: stand up, params: {sim: sim}}
  bend-down: {description: 'kneel, crouch or stoop', params: {sim: sim}}
  go-to-sleep: {description: lie down or sleep, params: {sim: sim}, optional: {bed: object, hours: number}}
  wake-up: {description: wake, params: {sim: sim}}
  fall-over: {description: fall or faint, params: {sim: sim}}
  talk-to: {description: say something, params: {sim: sim}, optional: {other: sim, topic: text}}
  ask-question: {description: ask something, params: {sim: sim}, optional: {other: sim, topic: text}}
  yell-at: {description: 'shout, exclaim or scream', params: {sim: sim}, optional: {other: sim}}
  whisper-to: {description: speak in a low voice, params: {sim: sim}, optional: {other: sim}}
  sing-song: {description: sing or hum, params: {sim: sim}, optional: {song: text}}
  make-noise: {description: 'bark, roar or make another wordless sound', params: {sim: sim}, optional: {sound: text}}
  think-about: {description: ponder or remember, params: {sim: sim}, optional: {topic: text}}
  view: {description: 'look at, watch or see', params: {sim: sim}, optional: {target: object}}
  listen-to: {description: listen, params: {sim: sim}, optional: {target: object}}
  look-for: {description: search, params: {sim: sim}, optional: {target: object}}
  nod-head: {description: nod or bow, params: {sim: sim}}
  shake-head: {description: shake the head, params: {sim: sim}}
  shrug: {description: shrug the shoulders, params: {sim: sim}}
  wave-at: {description: 'wave, point or beckon', params: {sim: sim}, optional: {target: object}}
  smile: {description: smile or grin, params: {sim: sim}}
  frown: {description: 'frown, scowl or glare', params: {sim: sim}}
  laugh: {description: laugh or giggle, params: {sim: sim}}
  cry: {description: weep, params: {sim: sim}}
  sigh: {description: 'sigh, groan or yawn', params: {sim: sim}}
  hug: {description: embrace, params: {sim: sim}, optional: {other: sim}}
  kiss: {description: kiss, params: {sim: sim}, optional: {other: sim}}
  pat: {description: 'touch, stroke or hold', params: {sim: sim}, optional: {target: object}}
  attack: {description: hit or otherwise hurt, params: {sim: sim}, optional: {target: object, with: item}}
  pick-up: {description: take or lift, params: {sim: sim}, optional: {item: object, count: number}}
  put-down: {description: place or drop, params: {sim: sim}, optional: {item: object, target: object}}
  give-gift: {description: hand over, params: {giver: sim}, optional: {gift: item, recipient: sim, count: number}}
  toss: {description: throw, params: {sim: sim}, optional: {item: item, target: object}}
  open-up: {description: open something, params: {sim: sim}, optional: {item: item}}
  shut: {description: close something, params: {sim: sim}, optional: {item: item}}
  eat-meal: {description: eat, params: {sim: sim}, optional: {meal: object}}
  have-drink: {description: drink, params: {sim: sim}, optional: {drink: item}}
  cook-meal: {description: prepare food, params: {sim: sim}, optional: {meal: item}}
  clean-up: {description: wash or tidy, params: {sim: sim}, optional: {target: object}}
  get-dressed: {description: put on or take off clothes, params: {sim: sim}, optional: {outfit: item}}
  read-book: {description: read, params: {sim: sim}, optional: {item: item}}
  write-note: {description: write or draw, params: {sim: sim}, optional: {item: item}}
  tinker: {description: 'build, repair or operate something', params: {sim: sim}, optional: {item: item}}
  buy: {description: buy or pay for, params: {sim: sim}, optional: {item: item, price: number}}
  dance: {description: dance, params: {sim: sim}, optional: {other: sim}}
  pay-bills: {description: settle the household bills, params: {sim: sim}, optional: {amount: number}}
