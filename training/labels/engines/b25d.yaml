types: {survivor: creature, wildlife: creature, tool: item, food: item, clothing: item, structure: item, vehicle: item}
actions:
  Travel: {description: going anywhere on foot, params: {actor: creature}, optional: {dest: object, pace: [slow, normal, fast]}}
  Departure: {description: leaving a place, params: {actor: creature}, optional: {from: object}}
  Escape: {params: {actor: creature}, optional: {from: object}}
  Tracking: {description: following or chasing, params: {actor: creature}, optional: {quarry: creature}}
  Climbing: {params: {actor: creature}, optional: {surface: object, direction: [up, down]}}
  Jumping: {params: {actor: creature}, optional: {dest: object}}
  Swimming: {params: {actor: creature}, optional: {dest: object}}
  Flying: {params: {actor: creature}, optional: {dest: object}}
  Riding: {description: 'going by boat, vehicle or mount', params: {actor: creature}, optional: {ride: object, dest: object}}
  Halt: {description: stopping or waiting, params: {actor: creature}, optional: {minutes: number}}
  Sitting: {params: {actor: creature}, optional: {'on': object}}
  Standing: {description: getting to the feet, params: {actor: creature}}
  Crouching: {description: stooping or kneeling, params: {actor: creature}}
  Resting: {description: lying down, params: {actor: creature}, optional: {'on': object}}
  Sleep: {params: {actor: creature}, optional: {hours: number}}
  Waking: {params: {actor: creature}}
  Fall: {params: {actor: creature}, optional: {onto: object}}
  Concealment: {description: hiding oneself, params: {actor: creature}, optional: {cover: object}}
  Conversation: {description: saying or asking anything, params: {speaker: creature}, optional: {listener: creature, topic: text}}
  Shouting: {params: {speaker: creature}, optional: {listener: creature}}
  AnimalCall: {description: 'a bark, roar, growl or chirp', params: {actor: creature}, optional: {sound: text}}
  Signal: {description: 'a wave, point, nod, shrug or other gesture', params: {actor: creature}, optional: {to: object, part: [hand, head, shoulders]}}
  Emotion: {description: a visible show of feeling, params: {actor: creature, mood: [happy, sad, angry, afraid, surprised]}}
  Observation: {description: looking at or seeing, params: {actor: creature}, optional: {target: object}}
  Listening: {params: {actor: creature}, optional: {target: object}}
  Sniffing: {params: {actor: creature}, optional: {target: object}}
  Scavenging: {description: searching, params: {actor: creature}, optional: {place: object, wanted: object}}
  Reading: {params: {actor: creature}, optional: {item: item}}
  Gathering: {description: picking up or taking, params: {actor: creature}, optional: {item: item, source: object, count: number}}
  Placement: {description: putting down or dropping, params: {actor: creature}, optional: {item: item, spot: object}}
  Stashing: {description: putting away, params: {actor: creature}, optional: {item: item, container: object}}
  Gift: {description: handing over, params: {giver: creature}, optional: {item: item, receiver: creature}}
  Hauling: {description: carrying or dragging, params: {actor: creature}, optional: {load: object, dest: object}}
  Pushing: {params: {actor: creature}, optional: {target: object}}
  Throw: {params: {actor: creature}, optional: {item: item, target: object}}
  Opening: {params: {actor: creature}, optional: {item: item}}
  Closing: {params: {actor: creature}, optional: {item: item}}
  Dressing: {description: putting on, params: {actor: creature}, optional: {garment: clothing}}
  Undressing: {params: {actor: creature}, optional: {garment: clothing}}
  Eating: {params: {actor: creature}, optional: {meal: object}}
  Drinking: {params: {actor: creature}, optional: {liquid: item}}
  Cooking: {params: {actor: creature}, optional: {meal: food}}
  Firelighting: {description: 'lighting a fire, lamp or pipe', params: {actor: creature}, optional: {fuel: item}}
  Crafting: {description: making something, params: {actor: creature}, optional: {product: item, count: number}}
  Construction: {params: {actor: creature}, optional: {building: object}}
  Repair: {params: {actor: creature}, optional: {item: item}}
  Chopping: {description: cutting anything, params: {actor: creature}, optional: {target: object, tool: tool}}
  Digging: {params: {actor: creature}, optional: {ground: object, tool: tool}}
  Fishing: {params: {actor: creature}, optional: {water: terrain}}
  Tying: {params: {actor: creature}, optional: {target: object, cord: item}}
  Pouring: {description: pouring or filling, params: {actor: creature}, optional: {liquid: item, into: object}}
  Washing: {description: washing or wiping, params: {actor: creature}, optional: {target: object}}
  FirstAid: {params: {actor: creature}, optional: {patient: creature}}
  Comforting: {description: 'a hug, kiss or friendly touch', params: {actor: creature}, optional: {other: creature}}
  Capture: {description: seizing or catching, params: {actor: creature}, optional: {prey: object}}
  Melee: {description: 'a blow, stab or bite', params: {actor: creature}, optional: {target: object, weapon: tool}}
  Shot: {params: {actor: creature}, optional: {target: object, weapon: tool}}
  Demolition: {description: breaking or tearing, params: {actor: creature}, optional: {target: item}}
  Shivering: {params: {actor: creature}}
  Death: {params: {actor: creature}}
