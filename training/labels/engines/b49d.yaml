types: {person: character, creature: character, document: item, weapon: item, furniture: item, door: item, vehicle: item}
actions:
  walk-to: {description: go somewhere on foot, params: {who: character}, optional: {where: object}}
  stroll: {description: wander or pace about, params: {who: character}, optional: {where: object}}
  rush-to: {description: run or hurry, params: {who: character}, optional: {where: object}}
  creep: {description: move stealthily or crawl, params: {who: character}, optional: {where: object}}
  enter: {description: come or go in, params: {who: character}, optional: {place: location}}
  exit: {description: go out or away, params: {who: character}, optional: {place: location}}
  return-to: {description: come or go back, params: {who: character}, optional: {where: object}}
  travel: {description: journey by vehicle or mount, params: {who: character}, optional: {to: location, by: object}}
  tail: {description: follow or chase someone, params: {quarry: character, who: character}}
  escort: {description: lead or accompany someone, params: {who: character, companion: character}, optional: {to: object}}
  climb: {description: go up or down something, params: {who: character}, optional: {what: object}}
  stop: {description: 'halt, pause or wait', params: {who: character}, optional: {seconds: number}}
  sit: {description: take a seat, params: {who: character}, optional: {'on': object}}
  stand: {description: get up, params: {who: character}}
  kneel: {description: 'kneel, stoop or bend', params: {who: character}}
  lie-down: {description: lie down or fall asleep, params: {who: character}, optional: {'on': object}}
  collapse: {description: fall down, params: {who: character}}
  turn: {description: turn round or toward, params: {who: character}, optional: {to: object}}
  hide: {description: conceal oneself, params: {who: character}, optional: {in: object}}
  say: {description: make a remark, params: {speaker: character}, optional: {listener: character}}
  question: {description: ask something, params: {speaker: character}, optional: {listener: character}}
  answer: {description: reply, params: {speaker: character}, optional: {listener: character}}
  whisper: {description: speak softly, params: {speaker: character}, optional: {listener: character}}
  shout: {description: 'exclaim, call or scream', params: {speaker: character}, optional: {listener: character}}
  order: {description: command someone, params: {speaker: character}, optional: {listener: character}}
  explain: {description: give an account or tell a story, params: {speaker: character}, optional: {listener: character}}
  accuse: {description: blame or scold someone, params: {suspect: character, speaker: character}}
  greet: {description: 'say hello or goodbye, shake hands', params: {speaker: character}, optional: {listener: character}}
  look-at: {description: direct the eyes, params: {who: character}, optional: {target: object}}
  stare: {description: watch steadily, params: {who: character}, optional: {target: object, seconds: number}}
  examine: {description: inspect closely, params: {clue: object, who: character}}
  notice: {description: catch sight of or find, params: {who: character}, optional: {what: object}}
  search: {description: look for something, params: {who: character}, optional: {where: object, for: object}}
  listen: {description: listen or overhear, params: {who: character}, optional: {to: object}}
  read: {description: read something, params: {who: character}, optional: {text: item}}
  write: {description: write or draw, params: {who: character}, optional: {text: item}}
  take: {description: pick up or take hold of a thing, params: {who: character, item: item}, optional: {from: object}}
  produce: {description: draw out or show a thing, params: {who: character, item: item}, optional: {from: object}}
  put: {description: set a thing down or in, params: {who: character, item: item}, optional: {'on': object}}
  pocket: {description: stow a thing on oneself, params: {who: character, item: item}}
  give: {description: hand over, params: {item: item, giver: character}, optional: {recipient: character}}
  throw: {description: toss or drop, params: {who: character, item: item}, optional: {at: object}}
  open: {description: open something, params: {who: character, what: item}}
  close: {description: shut something, params: {who: character, what: item}}
  unlock: {description: undo a lock, params: {who: character, what: item}, optional: {key: item}}
  knock: {description: 'knock, tap or ring', params: {who: character}, optional: {'on': item, times: number}}
  wear: {description: put on clothes, params: {who: character, clothing: item}}
  light: {description: 'light a lamp, fire or pipe', params: {who: character, what: item}}
  drink: {description: drink, params: {who: character}, optional: {what: item}}
  eat: {description: eat, params: {who: character}, optional: {what: object}}
  pay: {description: pay or bribe, params: {who: character}, optional: {to: character, amount: number}}
  hit: {description: strike a blow, params: {attacker: character, victim: object}, optional: {with: item}}
  shoot: {description: fire a gun, params: {attacker: character}, optional: {victim: object, shots: number}}
  seize: {description: grab or arrest someone, params: {captive: character, who: character}}
  push: {description: 'shove, pull or drag', params: {who: character, what: object}}
  touch: {description: 'touch, pat or stroke', params: {who: character, what: object}}
  embrace: {description: hug or kiss, params: {who: character, other: character}}
  nod: {description: nod or bow, params: {who: character}, optional: {to: character}}
  shake-head: {description: shake the head, params: {who: character}}
  point: {description: 'point, wave or beckon', params: {who: character}, optional: {at: object}}
  smile: {description: smile or grin, params: {who: character}, optional: {at: character}}
  laugh: {description: laugh or chuckle, params: {who: character}}
  weep: {description: shed tears, params: {who: character}}
  sigh: {description: 'sigh, groan or gasp', params: {who: character}}
  dust-for-prints: {description: lift fingerprints, params: {surface: item, who: character}}
