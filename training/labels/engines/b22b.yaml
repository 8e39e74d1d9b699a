types: {}
actions:
  move.walk: {description: 'go somewhere on foot, or by any ordinary means', params: {char: character}, optional: {to: object, speed: [slow, normal, fast]}}
  move.stroll: {description: wander about at leisure, params: {char: character}, optional: {to: object}}
  move.march: {description: stride or stamp along with purpose, params: {char: character}, optional: {to: object}}
  move.run: {description: 'run, rush or flee', params: {char: character}, optional: {to: object}}
  move.hop: {description: jump or leap, params: {char: character}, optional: {onto: object}}
  move.leave: {description: 'go away, off the page', params: {char: character}, optional: {from: object}}
  move.fly: {description: travel through the air, params: {char: character}, optional: {to: object}}
  body.sit: {description: sit down, params: {char: character}, optional: {'on': object}}
  body.stand: {description: get up on one's feet, params: {char: character}}
  body.lie: {description: lie down or go to sleep, params: {char: character}, optional: {'on': object}}
  body.tumble: {description: fall over, params: {char: character}}
  body.turn: {description: turn round or to face something, params: {char: character}, optional: {toward: object}}
  body.shiver: {description: tremble or shudder, params: {char: character}}
  talk.say: {description: speak in an ordinary voice, params: {char: character}, optional: {to: character}}
  talk.whisper: {description: speak softly or mutter, params: {char: character}, optional: {to: character}}
  talk.shout: {description: 'cry out, call or scream', params: {char: character}, optional: {to: character}}
  talk.ask: {description: put a question, params: {char: character}, optional: {to: character}}
  talk.answer: {description: reply to someone, params: {char: character}, optional: {to: character}}
  face.look: {description: 'look at, watch or notice something', params: {char: character}, optional: {at: object}}
  face.smile: {description: smile or grin, params: {char: character}, optional: {at: character}}
  face.laugh: {description: laugh or giggle, params: {char: character}}
  face.cry: {description: weep or sob, params: {char: character}}
  face.show: {description: pull a face that shows a mood, params: {char: character, mood: [cross, surprised, scared, sad, puzzled]}}
  face.sigh: {description: 'sigh, gasp or take a deep breath', params: {char: character}}
  gesture.nod: {description: nod or bow, params: {char: character}, optional: {to: character}}
  gesture.shrug: {description: shrug the shoulders, params: {char: character}}
  gesture.wiggle: {description: 'shake, wave or raise a part of the body', params: {char: character}, optional: {part: [head, hand, arm, foot, tail]}}
  gesture.point: {description: point at something, params: {char: character}, optional: {at: object}}
  hands.take: {description: pick up or take out a thing, params: {char: character}, optional: {item: item, from: object}}
  hands.put: {description: put down or drop a thing, params: {char: character}, optional: {item: item, 'on': object}}
  hands.give: {description: hand a thing to someone, params: {giver: character}, optional: {gift: item, recipient: character}}
  hands.open: {description: 'open a door, box or book', params: {char: character}, optional: {item: item}}
  friend.cuddle: {description: 'hug, kiss, pat or hold hands', params: {char: character}, optional: {friend: character}}
  play.bump: {description: 'hit, push or kick', params: {char: character}, optional: {target: object}}
  snack.munch: {description: eat or drink, params: {char: character}, optional: {food: item}}
  magic.sparkle: {description: cast a spell with a shower of stars, params: {char: character}, optional: {'on': object}}
