types: {performer: source, animal: source, source: element, prop: element, door: prop, vehicle: prop, weapon: prop, paper: prop, ambience: element}
actions:
  foot-steps: {description: someone walks or runs, params: {by: source}, optional: {toward: element, pace: [slow, normal, fast]}}
  steps-arriving: {description: someone comes in, optional: {into: ambience}, params: {by: source}}
  steps-receding: {description: someone goes away, params: {by: source}, optional: {from: element}}
  steps-halt: {description: footsteps stop, params: {by: source}}
  stair-climb: {description: climbing or descending, params: {by: source}, optional: {direction: [up, down], 'on': element}}
  jump-land: {description: a leap, params: {by: source}, optional: {onto: element}}
  body-fall: {description: a body falls or drops down, params: {by: source}, optional: {onto: element}}
  seat-creak: {description: someone sits or lies down, optional: {seat: prop}, params: {by: source}}
  chair-scrape: {description: someone gets up, params: {by: source}}
  body-rustle: {description: 'any other movement of the body: nod, turn, bend, wave', params: {by: source}, optional: {part: [head, arm, hand, leg, whole]}}
  hoof-beats: {description: riding an animal, params: {rider: source}, optional: {mount: source, toward: element}}
  vehicle-pass: {description: 'a car, cart, boat or ship moves', params: {vehicle: prop}, optional: {driver: source}}
  water-splash: {description: 'swimming, wading or washing', params: {by: source}}
  voice-line: {description: any ordinary speech, params: {speaker: source}, optional: {listener: source}}
  voice-shout: {description: raised speech, params: {speaker: source}, optional: {listener: source}}
  voice-whisper: {description: whispered or muttered speech, params: {speaker: source}, optional: {listener: source}}
  voice-scream: {description: a wordless scream or yell, params: {by: source}}
  voice-laugh: {description: laughter or chuckling, params: {by: source}}
  voice-sob: {description: weeping, params: {by: source}}
  voice-breath: {description: a breath or throat noise, params: {by: source}, optional: {kind: [sigh, gasp, groan, cough, yawn, sniff]}}
  voice-song: {description: 'singing, humming, whistling or playing music', params: {by: source}}
  animal-call: {description: 'bark, roar, chirp or other creature cry', params: {by: source}}
  door-open: {description: 'a door, window or lid opens', params: {door: prop}, optional: {by: source}}
  door-shut: {description: 'a door, window or lid closes', params: {door: prop}, optional: {by: source}}
  door-knock: {description: knocking or tapping, params: {by: source}, optional: {'on': prop}}
  lock-turn: {description: locking or unlocking, params: {lock: prop, by: source}}
  bell-ring: {description: 'a bell, clock or telephone rings', optional: {bell: prop, by: source}}
  prop-lift: {description: a thing is picked up or taken out, params: {prop: prop, by: source}, optional: {from: element}}
  prop-down: {description: a thing is put down or dropped, params: {prop: prop, by: source}, optional: {'on': element}}
  prop-pass: {description: a thing changes hands, params: {prop: prop, giver: source}, optional: {recipient: source}}
  prop-whoosh: {description: a thing is thrown or swung, params: {prop: prop, by: source}, optional: {at: element}}
  prop-drag: {description: 'something is pushed, pulled or hauled', params: {load: element, by: source}}
  prop-smash: {description: something breaks or tears, params: {prop: prop}, optional: {by: source}}
  prop-handle: {description: any other handling of a thing, params: {by: source, prop: prop}}
  cloth-change: {description: dressing or undressing, params: {by: source}, optional: {garment: prop}}
  pen-scratch: {description: writing, params: {by: source}, optional: {paper: prop}}
  page-turn: {description: reading, params: {by: source}, optional: {paper: prop}}
  eat-drink: {description: chewing or swallowing, params: {by: source}, optional: {food: prop}}
  liquid-pour: {description: pouring, params: {by: source}, optional: {liquid: prop}}
  match-strike: {description: 'lighting a fire, lamp or pipe', params: {by: source}, optional: {lit: prop}}
  blow-impact: {description: 'a punch, kick or stab lands', params: {victim: element, attacker: source}, optional: {weapon: prop}}
  scuffle-grab: {description: seizing or wrestling, params: {victim: source, attacker: source}}
  gun-shot: {description: a shot is fired, params: {shooter: source}, optional: {target: element, gun: prop}}
  kiss-hug: {description: 'a kiss, embrace or pat', params: {by: source, partner: source}}
  weather-bed: {description: weather is heard, optional: {kind: [rain, wind, thunder]}}
  misc-noise: {description: any other noise, optional: {from: element}}
