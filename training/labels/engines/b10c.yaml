types: {}
actions:
  walk: {description: go on foot to a mark, params: {talent: talent}, optional: {mark: object}}
  run: {description: go fast on foot, params: {talent: talent}, optional: {mark: object}}
  move: {description: 'any other locomotion: crawl, swim, fly, travel', params: {talent: talent}, optional: {mark: object}}
  enter: {description: come into the set, optional: {set: set}, params: {talent: talent}}
  exit: {description: leave the set, optional: {set: set}, params: {talent: talent}}
  ride: {description: ride or drive, params: {vehicle: object, talent: talent}, optional: {mark: object}}
  climb: {description: 'climb up, down or over', params: {talent: talent}, optional: {over: object}}
  leap: {description: jump, params: {talent: talent}, optional: {mark: object}}
  chase: {description: follow or pursue someone, params: {quarry: talent, pursuer: talent}}
  hold: {description: 'stop, pause or wait', params: {talent: talent}}
  turn: {description: turn the body, params: {talent: talent}, optional: {toward: object}}
  look: {description: direct the eyes, params: {talent: talent}, optional: {eyeline: object}}
  sit: {description: sit down, params: {talent: talent}, optional: {seat: object}}
  rise: {description: get up, params: {talent: talent}}
  lie: {description: lie down or sleep, params: {talent: talent}, optional: {'on': object}}
  kneel: {description: 'kneel, crouch or stoop', params: {talent: talent}}
  fall: {description: fall or collapse, params: {talent: talent}}
  speak: {description: deliver a line; topic is for reported speech, params: {speaker: talent}, optional: {listener: talent, topic: text}}
  shout: {description: call out or scream, params: {speaker: talent}, optional: {listener: talent}}
  whisper: {description: speak under the breath, params: {speaker: talent}, optional: {listener: talent}}
  vocalize: {description: 'any wordless noise, or singing', params: {talent: talent}, optional: {sound: text}}
  laugh: {description: laugh or chuckle, params: {talent: talent}}
  smile: {description: smile or grin, params: {talent: talent}}
  cry: {description: weep, params: {talent: talent}}
  react: {description: any other facial expression or start, params: {talent: talent}}
  point: {description: point at something, params: {talent: talent, at: object}}
  gesture: {description: 'any other movement of head, hands or body', params: {talent: talent}, optional: {toward: object}}
  take: {description: pick up or take out a prop, params: {prop: dressing, talent: talent}, optional: {from: object}}
  place: {description: put down or drop a prop, params: {prop: dressing, talent: talent}, optional: {'on': object}}
  pass: {description: hand a prop over, params: {prop: dressing, giver: talent, recipient: talent}}
  throw: {description: throw a prop, params: {prop: dressing, talent: talent}, optional: {at: object}}
  carry: {description: carry or drag, params: {load: object, talent: talent}, optional: {mark: object}}
  open: {description: open a door or container, params: {prop: dressing, talent: talent}}
  close: {description: close a door or container, params: {prop: dressing, talent: talent}}
  handle: {description: any other business with a prop, params: {prop: dressing, talent: talent}}
  consume: {description: 'eat, drink or smoke', params: {talent: talent}, optional: {prop: dressing}}
  embrace: {description: hug or kiss, params: {talent: talent, partner: talent}}
  touch: {description: any other gentle contact with a person, params: {talent: talent, partner: talent}}
  grab: {description: seize or restrain, params: {victim: talent, aggressor: talent}}
  strike: {description: 'hit, stab or kick', params: {victim: object, aggressor: talent}, optional: {weapon: dressing}}
  shoot: {description: fire a weapon, params: {aggressor: talent}, optional: {victim: object, weapon: dressing}}
  die: {description: play a death, params: {talent: talent}}
  hide: {description: get out of sight, params: {talent: talent}, optional: {cover: object}}
  slate: {description: announce a take to the camera, params: {talent: talent}, optional: {name: text}}
