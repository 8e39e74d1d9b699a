types: {}
actions:
  move.walk: {description: go somewhere at a normal pace, params: {sim: sim}, optional: {to: object, steps: number}}
  move.stroll: {description: wander or walk at leisure, params: {sim: sim}, optional: {to: object}}
  move.march: {description: stride with purpose or stomp, params: {sim: sim}, optional: {to: object}}
  move.run: {description: 'run, hurry or flee', params: {sim: sim}, optional: {to: object}}
  move.travel: {description: 'ride, drive, sail or fly', params: {sim: sim}, optional: {to: object, by: object}}
  move.enter: {description: come in or arrive, params: {sim: sim}, optional: {lot: lot}}
  move.leave: {description: go out or away, params: {sim: sim}, optional: {lot: lot}}
  move.follow: {description: go after another, params: {sim: sim}, optional: {leader: sim}}
  talk.say: {description: speak in a normal voice, params: {sim: sim}, optional: {to: sim}}
  talk.whisper: {description: 'speak low, murmur or mutter', params: {sim: sim}, optional: {to: sim}}
  talk.shout: {description: 'call, cry out or scream', params: {sim: sim}, optional: {to: sim}}
  talk.ask: {description: put a question or a request, params: {sim: sim}, optional: {to: sim}}
  talk.answer: {description: reply to another, params: {sim: sim}, optional: {to: sim}}
  eyes.look: {description: 'look at, see or examine', params: {sim: sim}, optional: {at: object}}
  eyes.glance: {description: a quick look, params: {sim: sim}, optional: {at: object}}
  eyes.stare: {description: a long look or watch, params: {sim: sim}, optional: {at: object}}
  body.sit: {description: sit down or up, params: {sim: sim}, optional: {'on': object}}
  body.stand: {description: get up, params: {sim: sim}}
  body.lie: {description: lie down, params: {sim: sim}, optional: {'on': object}}
  body.fall: {description: fall or collapse, params: {sim: sim}}
  body.jump: {description: jump or hop, params: {sim: sim}, optional: {times: number}}
  body.sleep: {description: go to sleep, params: {sim: sim}, optional: {hours: number}}
  body.wait: {description: pause or stay idle, params: {sim: sim}, optional: {seconds: number}}
  hands.take: {description: pick up or take out, params: {sim: sim}, optional: {item: item, from: object, count: number}}
  hands.put: {description: 'set down, put away or drop', params: {sim: sim}, optional: {item: item, 'on': object}}
  hands.give: {description: give or pay, params: {sim: sim}, optional: {item: item, to: sim, amount: number}}
  hands.open: {description: open something, params: {sim: sim}, optional: {item: item}}
  hands.close: {description: shut something, params: {sim: sim}, optional: {item: item}}
  hands.use: {description: work with an object, params: {sim: sim}, optional: {item: item}}
  need.eat: {description: eat something, params: {sim: sim}, optional: {food: item}}
  need.drink: {description: drink something, params: {sim: sim}, optional: {drink: item}}
  need.wash: {description: bathe or clean, params: {sim: sim}, optional: {what: object}}
  home.cook: {description: prepare food, params: {sim: sim}, optional: {dish: item}}
  fun.read: {description: read or study, params: {sim: sim}, optional: {item: item}}
  social.hug: {description: 'hug, kiss or caress', params: {sim: sim}, optional: {other: sim}}
  social.fight: {description: hit or attack, params: {sim: sim}, optional: {other: sim, with: item}}
  mood.laugh: {description: laugh or chuckle, params: {sim: sim}}
  mood.smile: {description: smile or grin, params: {sim: sim}, optional: {at: sim}}
  mood.cry: {description: weep, params: {sim: sim}}
  world.sound: {description: a noise is heard, optional: {source: object, times: number}}
  world.weather: {description: 'rain, snow, wind or thunder sets in', optional: {lot: lot}}
  world.door: {description: a door opens or shuts by itself, params: {door: item}}
