types: {human: actor, creature: actor, portal: prop, seat: prop, vehicle: prop, weapon: prop, food: prop}
actions:
  Locomotion: {params: {performer: actor}, optional: {destination: object, pace: [slow, normal, fast]}}
  Approach: {params: {performer: actor}, optional: {target: object}}
  Entrance: {params: {performer: actor}, optional: {into: object}}
  Departure: {params: {performer: actor}, optional: {from: object}}
  Following: {params: {performer: actor}, optional: {leader: actor}}
  Climbing: {params: {performer: actor}, optional: {surface: object, direction: [up, down]}}
  Jumping: {params: {performer: actor}, optional: {destination: object}}
  Flight: {params: {performer: actor}, optional: {destination: object}}
  Riding: {params: {performer: actor}, optional: {mount: object, destination: location}}
  Halt: {params: {performer: actor}}
  Turning: {params: {performer: actor}, optional: {toward: object}}
  Falling: {params: {performer: object}}
  Hiding: {params: {performer: actor}, optional: {cover: object}}
  Sitting: {params: {performer: actor}, optional: {seat: object}}
  Rising: {params: {performer: actor}}
  Reclining: {params: {performer: actor}, optional: {surface: object}}
  Kneeling: {params: {performer: actor}}
  Leaning: {params: {performer: actor}, optional: {toward: object}}
  Sleeping: {params: {performer: actor}}
  Waking: {params: {performer: actor}}
  Dialogue: {params: {speaker: actor}, optional: {listener: actor, topic: text}}
  Question: {params: {speaker: actor}, optional: {listener: actor}}
  Exclamation: {params: {speaker: actor}, optional: {listener: actor}}
  Whispering: {params: {speaker: actor}, optional: {listener: actor}}
  Singing: {params: {performer: actor}}
  Gaze: {params: {performer: actor}, optional: {target: object}}
  Listening: {params: {performer: actor}, optional: {source: object}}
  Searching: {params: {performer: actor}, optional: {area: object, sought: object}}
  Reading: {params: {performer: actor}, optional: {material: prop}}
  Writing: {params: {performer: actor}, optional: {material: prop}}
  Pickup: {params: {performer: actor, item: object}, optional: {source: object}}
  Placement: {params: {performer: actor, item: prop}, optional: {surface: object}}
  Handover: {params: {giver: actor}, optional: {item: prop, receiver: actor}}
  Throwing: {params: {performer: actor}, optional: {item: prop, target: object}}
  Carrying: {params: {performer: actor, load: object}, optional: {destination: object}}
  Pushing: {params: {performer: actor}, optional: {target: object}}
  Pulling: {params: {performer: actor}, optional: {target: object}}
  Opening: {params: {performer: actor}, optional: {item: prop}}
  Closing: {params: {performer: actor}, optional: {item: prop}}
  Dressing: {params: {performer: actor}, optional: {garment: prop}}
  Eating: {params: {performer: actor}, optional: {meal: object}}
  Drinking: {params: {performer: actor}, optional: {beverage: prop}}
  Touching: {params: {performer: actor}, optional: {target: object, with: [hand, foot, head, mouth]}}
  Embrace: {params: {performer: actor}, optional: {partner: actor}}
  Kiss: {params: {performer: actor}, optional: {partner: actor}}
  Strike: {params: {attacker: actor}, optional: {victim: object, weapon: prop}}
  Gunshot: {params: {attacker: actor}, optional: {victim: object, weapon: weapon}}
  Death: {params: {performer: actor}}
  Nod: {params: {performer: actor}}
  Headshake: {params: {performer: actor}}
  Shrug: {params: {performer: actor}}
  Waving: {params: {performer: actor}, optional: {toward: actor}}
  Pointing: {params: {performer: actor}, optional: {target: object}}
  Bow: {params: {performer: actor}, optional: {toward: actor}}
  Smile: {params: {performer: actor}, optional: {toward: actor}}
  Frown: {params: {performer: actor}}
  Laughter: {params: {performer: actor}}
  Weeping: {params: {performer: actor}}
  Sigh: {params: {performer: actor}}
  Trembling: {params: {performer: actor}}
  Expression: {params: {performer: actor}, optional: {mood: [joy, sorrow, anger, fear, surprise, disgust]}}
  Noise: {optional: {source: object, sound: text}}
  Fadeout: {optional: {scene: location}}
