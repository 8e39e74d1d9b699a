types: {human: voice, creature: voice, door: prop, weapon: prop, vehicle: prop, paper: prop, vessel: prop}
actions:
  footsteps: {description: someone walks or runs, params: {source: voice}, optional: {toward: object, pace: [slow, normal, fast]}}
  entrance: {description: someone comes in or arrives, params: {source: voice}, optional: {into: location}}
  exit: {description: someone goes out or away, params: {source: voice}, optional: {from: location}}
  clamber: {description: climbing up or down, params: {source: voice}, optional: {'on': object}}
  leap: {description: a jump and landing, params: {source: voice}}
  thud: {description: a body falls, params: {source: voice}}
  sit: {description: someone sits or lies down, params: {source: voice}, optional: {'on': object}}
  rise: {description: someone gets up, params: {source: voice}}
  rustle: {description: 'any other movement of the body: turning, leaning, kneeling, reaching', params: {source: voice}}
  hoofbeats: {description: riding or galloping, params: {source: voice}, optional: {toward: object}}
  drive: {description: travelling in a vehicle, params: {source: voice}, optional: {vehicle: vehicle, toward: object}}
  splash: {description: swimming or plunging in water, params: {source: voice}}
  flap: {description: wings in flight, params: {source: voice}}
  speech: {description: any spoken line, params: {speaker: voice}, optional: {listener: voice, mood: [calm, angry, sad, glad, afraid]}}
  whisper: {description: a hushed or muttered line, params: {speaker: voice}, optional: {listener: voice}}
  shout: {description: a loud call or cry, params: {speaker: voice}, optional: {listener: voice}}
  scream: {description: a shriek of fear or pain, params: {source: voice}}
  song: {description: 'singing, humming or whistling', params: {source: voice}}
  laugh: {description: laughter or a chuckle, params: {source: voice}}
  sob: {description: weeping, params: {source: voice}}
  sigh: {description: a long breath out, params: {source: voice}}
  gasp: {description: 'a sharp breath, panting or a start', params: {source: voice}}
  groan: {description: a moan or grunt, params: {source: voice}}
  cough: {description: 'a cough, sneeze or cleared throat', params: {source: voice}}
  snore: {description: sleeping or yawning, params: {source: voice}}
  growl: {description: any animal cry, params: {source: voice}}
  smile: {description: a bright sting for a smile, params: {source: voice}}
  frown: {description: a dark sting for a frown or glare, params: {source: voice}}
  nod: {description: a tick for a nod or bow, params: {source: voice}}
  gesture: {description: a swish for any other gesture, params: {source: voice}, optional: {part: [head, hand, shoulders, foot]}}
  glance: {description: a sting for a look, params: {source: voice}, optional: {at: object}}
  kiss: {description: a kiss or embrace, params: {source: voice}, optional: {partner: voice}}
  pat: {description: a light touch, params: {source: voice}, optional: {'on': object}}
  handle: {description: any other handling of a thing, params: {source: voice}, optional: {prop: prop}}
  grab: {description: a thing is picked up or drawn out, params: {source: voice}, optional: {prop: prop, from: object}}
  clunk: {description: a thing is set down or dropped, params: {source: voice}, optional: {prop: prop, 'on': object}}
  pass: {description: a thing changes hands, params: {source: voice}, optional: {prop: prop, to: voice}}
  whoosh: {description: a thing is thrown, params: {source: voice}, optional: {prop: prop, at: object}}
  creak: {description: 'a door, gate, window or lid is opened', params: {source: voice}, optional: {door: door}}
  slam: {description: 'a door, gate, window or lid is shut', params: {source: voice}, optional: {door: door}}
  knock: {description: knocking or tapping, params: {source: voice}, optional: {'on': prop}}
  scribble: {description: writing, params: {source: voice}, optional: {paper: paper}}
  pages: {description: reading or leafing through, params: {source: voice}, optional: {paper: paper}}
  munch: {description: eating, params: {source: voice}, optional: {food: prop}}
  gulp: {description: drinking, params: {source: voice}, optional: {from: vessel}}
  pour: {description: liquid is poured, params: {source: voice}, optional: {into: vessel}}
  blow: {description: 'a punch, kick, stab or shove', params: {source: voice}, optional: {victim: object, weapon: weapon}}
  gunshot: {description: a weapon is fired, params: {source: voice}, optional: {at: object, weapon: weapon}}
  smash: {description: something is broken or torn, params: {source: voice}, optional: {prop: prop}}
  bell: {description: 'a bell, clock or telephone rings', optional: {prop: prop}}
  weather: {description: the weather is heard, params: {kind: [rain, wind, thunder]}}
  noise: {description: any other sound, optional: {source: object}}
