types: {human: character, creature: character, small_item: object_cg, document: small_item, food: small_item, garment: small_item, fixture: object_cg, transport: object_cg}
actions:
  enter: {description: come into the scene, params: {chara: character}, optional: {bg: background}}
  exit: {description: leave the scene, params: {chara: character}, optional: {bg: background}}
  walk: {description: go somewhere on foot, params: {chara: character}, optional: {to: object, speed: [slow, normal, fast]}}
  run: {description: run or rush, params: {chara: character}, optional: {to: object}}
  approach: {description: come closer to someone or something, params: {chara: character}, optional: {target: object}}
  step_back: {description: back away, params: {chara: character}, optional: {steps: number}}
  follow: {description: go after someone, params: {chara: character}, optional: {target: character}}
  travel: {description: 'ride, drive, sail or fly', params: {chara: character}, optional: {by: object, to: object}}
  climb: {description: climb something, params: {chara: character}, optional: {'on': object, direction: [up, down]}}
  jump: {description: leap, params: {chara: character}, optional: {to: object}}
  turn: {description: turn the body or head, params: {chara: character}, optional: {to: object, direction: [toward, away, around]}}
  pause: {description: 'stop, wait or hesitate', params: {chara: character}, optional: {seconds: number}}
  sit: {description: sit down or sit up, params: {chara: character}, optional: {'on': object}}
  stand: {description: get up, params: {chara: character}}
  kneel: {description: kneel or crouch, params: {chara: character}}
  lie_down: {description: lie down, params: {chara: character}, optional: {'on': object}}
  lean: {description: lean or bend, params: {chara: character}, optional: {'on': object}}
  fall: {description: fall or faint, params: {chara: character}}
  sleep: {description: fall asleep, params: {chara: character}}
  wake: {description: wake up, params: {chara: character}}
  say: {description: speak a line, params: {speaker: character}, optional: {listener: character}}
  ask: {description: ask a question, params: {speaker: character}, optional: {listener: character}}
  whisper: {description: speak very softly, params: {speaker: character}, optional: {listener: character}}
  shout: {description: shout or scream, params: {speaker: character}, optional: {listener: character}}
  think: {description: an inner line that is quoted, params: {chara: character}}
  look: {description: look at or notice, params: {chara: character}, optional: {at: object}}
  stare: {description: gaze or glare, params: {chara: character}, optional: {at: object}}
  look_away: {description: avert or lower the eyes, params: {chara: character}}
  listen: {description: listen or hear, params: {chara: character}, optional: {to: object}}
  smile: {description: smile or grin, params: {chara: character}, optional: {at: character}}
  laugh: {description: laugh or giggle, params: {chara: character}}
  frown: {description: 'frown, scowl or pout', params: {chara: character}}
  cry: {description: shed tears, params: {chara: character}}
  blush: {description: turn red or pale, params: {chara: character}}
  sigh: {description: sigh or groan, params: {chara: character}}
  gasp: {description: gasp or start in surprise, params: {chara: character}}
  blink: {description: 'blink, wink or close the eyes', params: {chara: character}, optional: {times: number}}
  tremble: {description: shiver or shake, params: {chara: character}}
  show_mood: {description: take on an expression, params: {chara: character, mood: [happy, sad, angry, afraid, puzzled]}}
  nod: {description: nod the head, params: {chara: character}}
  shake_head: {description: shake the head, params: {chara: character}}
  shrug: {description: shrug the shoulders, params: {chara: character}}
  bow: {description: bow or curtsy, params: {chara: character}, optional: {to: character}}
  wave: {description: wave or beckon, params: {chara: character}, optional: {at: character}}
  point: {description: point at something, params: {chara: character}, optional: {at: object}}
  raise: {description: lift or hold out a body part, params: {chara: character, part: [hand, arm, head, eyebrow]}}
  touch: {description: 'pat, stroke or rub', params: {chara: character}, optional: {target: object}}
  hold_hands: {description: take or shake a hand, params: {chara: character}, optional: {partner: character}}
  hug: {description: embrace, params: {chara: character}, optional: {partner: character}}
  kiss: {description: kiss someone, params: {chara: character}, optional: {partner: character}}
  take: {description: pick up or take out, params: {chara: character}, optional: {item: object_cg, from: object, count: number}}
  put: {description: 'put down, drop or put away', params: {chara: character}, optional: {item: object_cg, 'on': object}}
  give: {description: hand over, params: {giver: character}, optional: {item: object_cg, receiver: character}}
  show_item: {description: hold up for someone to see, params: {chara: character}, optional: {item: object_cg, to: character}}
  carry: {description: carry or drag, params: {chara: character}, optional: {load: object, to: object}}
  throw: {description: throw something, params: {chara: character}, optional: {item: object_cg, at: object}}
  open: {description: open something, params: {chara: character}, optional: {item: object_cg}}
  close: {description: close or lock something, params: {chara: character}, optional: {item: object_cg}}
  knock: {description: knock or ring, params: {chara: character}, optional: {'on': object_cg, times: number}}
  read: {description: read something, params: {chara: character}, optional: {item: document}}
  write: {description: write something, params: {chara: character}, optional: {item: document}}
  eat: {description: eat something, params: {chara: character}, optional: {item: object}}
  drink: {description: drink something, params: {chara: character}, optional: {item: food}}
  dress: {description: put on or take off clothes, params: {chara: character}, optional: {item: garment}}
  search: {description: hunt or rummage, params: {chara: character}, optional: {target: object}}
  grab: {description: seize or pull, params: {chara: character}, optional: {target: object}}
  push: {description: shove or press, params: {chara: character}, optional: {target: object}}
  attack: {description: 'hit, stab or shoot', params: {chara: character}, optional: {target: object, weapon: object_cg}}
  die: {description: die, params: {chara: character}}
