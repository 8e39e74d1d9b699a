types: {avatar: entity, pet: avatar, bot: avatar, prop: entity, seat: prop, portal: prop, snack: prop, zone: entity}
actions:
  walk: {description: go somewhere at a normal pace, params: {user: avatar}, optional: {dest: entity, from: entity, steps: number}}
  stroll: {description: wander or amble slowly, params: {user: avatar}, optional: {dest: entity}}
  dash: {description: run or hurry, params: {user: avatar}, optional: {dest: entity, from: entity}}
  leaveZone: {description: go out of a place or go away, params: {user: avatar}, optional: {zone: zone}}
  say: {description: speak in a normal voice, params: {speaker: avatar}, optional: {listener: avatar}}
  whisper: {description: 'speak softly, murmur or mutter', params: {speaker: avatar}, optional: {listener: avatar}}
  shout: {description: 'call out, yell or scream', params: {speaker: avatar}, optional: {listener: avatar}}
  ask: {description: put a question, params: {speaker: avatar}, optional: {listener: avatar}}
  answer: {description: reply to somebody, params: {speaker: avatar}, optional: {listener: avatar}}
  lookAt: {description: turn the gaze on something, params: {user: avatar}, optional: {target: entity, seconds: number}}
  grab: {description: pick up or take hold of a prop, params: {user: avatar}, optional: {item: prop, from: entity}}
  release: {description: put down or drop a prop, params: {user: avatar}, optional: {item: prop, onto: entity}}
  offer: {description: hand something over, params: {giver: avatar}, optional: {gift: prop, recipient: avatar}}
  sitDown: {description: take a seat, params: {user: avatar}, optional: {'on': entity}}
  standUp: {description: get to one's feet, params: {user: avatar}}
  smile: {description: smile or grin, params: {user: avatar}, optional: {at: avatar}}
  laugh: {description: 'laugh, chuckle or giggle', params: {user: avatar}}
  wave: {description: wave or gesture with a hand, params: {user: avatar}, optional: {at: avatar, count: number}}
  hug: {description: embrace or kiss, params: {user: avatar}, optional: {partner: avatar}}
  boop: {description: 'touch, pat or tap', params: {user: avatar}, optional: {target: entity, count: number}}
  consume: {description: eat or drink, params: {user: avatar}, optional: {item: prop, amount: number}}
  takeSelfie: {description: snap a picture, params: {user: avatar}, optional: {with: avatar}}
  playSound: {description: a noise is heard, optional: {source: entity, count: number}}
  setWeather: {description: the weather changes, params: {kind: [rain, snow, wind, storm, sun, fog]}}
  portalOpens: {description: a door opens by itself, optional: {portal: prop}}
