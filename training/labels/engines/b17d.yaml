types: {character: subject, creature: subject, subject: element, prop: element, vehicle: prop, furniture: prop, costume: prop, setting: element}
actions:
  Movement: {description: any going from one spot to another, params: {subject: subject}, optional: {destination: element, speed: [slow, normal, fast]}}
  Running: {description: running or rushing, params: {subject: subject}, optional: {destination: element}}
  Entrance: {description: coming in or arriving, params: {subject: subject}, optional: {setting: setting}}
  Departure: {description: going out or away, params: {subject: subject}, optional: {origin: element}}
  Pursuit: {description: following or chasing, params: {pursuer: subject}, optional: {quarry: subject}}
  Escape: {description: fleeing or backing away, params: {subject: subject}, optional: {threat: element}}
  Climbing: {description: going up or down something, params: {subject: subject}, optional: {obstacle: element, direction: [up, down]}}
  Leap: {description: jumping, params: {subject: subject}, optional: {destination: element}}
  Riding: {description: travelling on an animal or in a vehicle, params: {subject: subject}, optional: {mount: element, destination: element}}
  Flight: {description: flying through the air, params: {subject: subject}, optional: {destination: element}}
  Halt: {description: stopping or waiting, params: {subject: subject}}
  Turning: {description: turning round or toward something, params: {subject: subject}, optional: {toward: element}}
  Hiding: {description: concealing oneself, params: {subject: subject}, optional: {cover: element}}
  Sitting: {description: sitting down, params: {subject: subject}, optional: {seat: element}}
  Rising: {description: getting up, params: {subject: subject}}
  Crouching: {description: 'kneeling, bending or leaning', params: {subject: subject}}
  Reclining: {description: lying down or going to sleep, params: {subject: subject}, optional: {surface: element}}
  Awakening: {description: waking up, params: {subject: subject}}
  Fall: {description: falling or collapsing, params: {subject: subject}, optional: {surface: element}}
  Death: {description: dying, params: {subject: subject}}
  Dialogue: {description: any speech, params: {speaker: subject}, optional: {listener: subject, topic: text}}
  Question: {description: asking, params: {speaker: subject}, optional: {listener: subject, topic: text}}
  Shouting: {description: loud speech or a scream, params: {speaker: subject}, optional: {listener: subject}}
  Whispering: {description: quiet speech, params: {speaker: subject}, optional: {listener: subject}}
  Singing: {description: song or music-making, params: {subject: subject}, optional: {name: text}}
  Thinking: {description: 'a thought balloon: pondering or wondering', params: {subject: subject}, optional: {topic: text}}
  Gaze: {description: looking at or seeing, params: {subject: subject}, optional: {target: element}}
  Searching: {description: looking for or examining, params: {subject: subject}, optional: {target: element}}
  Listening: {description: listening or hearing, params: {subject: subject}, optional: {source: element}}
  Reading: {description: reading, params: {subject: subject}, optional: {document: prop}}
  Writing: {description: writing or drawing, params: {subject: subject}, optional: {document: prop}}
  Smile: {description: smiling, params: {subject: subject}, optional: {toward: subject}}
  Laughter: {description: laughing, params: {subject: subject}}
  Weeping: {description: crying, params: {subject: subject}}
  Reaction: {description: any other close-up of a feeling, params: {subject: subject}, optional: {mood: [anger, fear, surprise, sorrow, joy, disgust, shame]}}
  Nodding: {description: a nod or bow, params: {subject: subject}, optional: {toward: subject}}
  Pointing: {description: pointing at or showing, params: {subject: subject}, optional: {target: element}}
  Gesture: {description: any other movement of the body, params: {subject: subject}, optional: {part: [head, hand, arm, shoulders, leg, eyes]}}
  Embrace: {description: hugging or kissing, params: {subject: subject, partner: subject}}
  Touching: {description: 'patting, stroking or holding hands', params: {subject: subject, target: element}}
  Taking: {description: picking up or taking out, params: {subject: subject, prop: prop}, optional: {origin: element}}
  Placing: {description: 'putting down, away or dropping', params: {subject: subject, prop: prop}, optional: {surface: element}}
  Handover: {description: giving, params: {giver: subject}, optional: {gift: prop, recipient: subject}}
  Carrying: {description: carrying or bringing, params: {subject: subject, load: element}, optional: {destination: element}}
  Throwing: {description: throwing, params: {subject: subject, prop: prop}, optional: {target: element}}
  Shoving: {description: pushing or pulling, params: {subject: subject, target: element}}
  Opening: {description: opening something, params: {subject: subject, prop: prop}}
  Closing: {description: shutting or locking something, params: {subject: subject, prop: prop}}
  Breaking: {description: 'smashing, tearing or cutting', params: {subject: subject, prop: prop}}
  Handling: {description: any other use of a thing, params: {subject: subject, prop: prop}}
  Dressing: {description: putting on or taking off clothes, params: {subject: subject}, optional: {garment: prop}}
  Eating: {description: eating, params: {subject: subject}, optional: {food: prop}}
  Drinking: {description: drinking, params: {subject: subject}, optional: {drink: prop}}
  Smoking: {description: lighting up or smoking tobacco, params: {subject: subject}, optional: {prop: prop}}
  Labour: {description: 'any chore or craft: cooking, cleaning, building, digging', params: {subject: subject}, optional: {object: element}}
  Attack: {description: hitting or fighting, params: {attacker: subject}, optional: {victim: element, weapon: prop}}
  Shooting: {description: firing a weapon, params: {attacker: subject}, optional: {victim: element, weapon: prop}}
  Capture: {description: seizing or tying someone, params: {captor: subject, captive: subject}}
  Dancing: {description: dancing, params: {subject: subject}, optional: {partner: subject}}
  Noise: {description: a lettered sound effect or animal cry, optional: {source: element, sound: text}}
  Weather: {description: 'rain, wind or snow begins', optional: {setting: setting, name: text}}
  Explosion: {description: a blast, optional: {source: element}}
  Montage: {description: a run of quick panels, optional: {name: text}}
