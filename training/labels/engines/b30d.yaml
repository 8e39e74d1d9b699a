types: {personnel: entity, animal: entity, weapon: equipment, vehicle: equipment, hatch: equipment, document: equipment, ration: equipment, structure: terrain}
actions:
  Walking: {params: {unit: entity}, optional: {waypoint: object}}
  Marching: {params: {unit: entity}, optional: {waypoint: object}}
  Strolling: {params: {unit: entity}, optional: {waypoint: object}}
  Running: {params: {unit: entity}, optional: {waypoint: object}}
  Crawling: {params: {unit: entity}, optional: {waypoint: object}}
  Infiltration: {params: {unit: entity}, optional: {waypoint: object}}
  Approach: {params: {objective: object, unit: entity}}
  Withdrawal: {params: {unit: entity}, optional: {from: object}}
  Entry: {optional: {area: terrain}, params: {unit: entity}}
  Departure: {optional: {area: terrain}, params: {unit: entity}}
  Following: {params: {leader: entity, unit: entity}}
  Pursuit: {params: {quarry: entity, unit: entity}}
  Escorting: {params: {unit: entity, charge: entity}, optional: {waypoint: object}}
  Climbing: {params: {unit: entity}, optional: {obstacle: object}}
  Jumping: {params: {unit: entity}, optional: {waypoint: object}}
  Swimming: {params: {unit: entity}, optional: {waypoint: object}}
  Flight: {params: {unit: entity}, optional: {waypoint: object}}
  Riding: {params: {unit: entity}, optional: {transport: object, waypoint: object}}
  Halt: {params: {unit: entity}}
  Waiting: {params: {unit: entity}}
  Turning: {params: {unit: entity}, optional: {toward: object}}
  Concealment: {params: {unit: entity}, optional: {cover: object}}
  Sitting: {params: {unit: entity}, optional: {'on': object}}
  Rising: {params: {unit: entity}}
  Kneeling: {params: {unit: entity}}
  Leaning: {params: {unit: entity}, optional: {'on': object}}
  LyingDown: {params: {unit: entity}, optional: {'on': object}}
  Falling: {params: {unit: entity}}
  Sleeping: {params: {unit: entity}}
  Waking: {params: {unit: entity}}
  Speech: {params: {sender: entity}, optional: {receiver: entity}}
  Whispering: {params: {sender: entity}, optional: {receiver: entity}}
  Shouting: {params: {sender: entity}, optional: {receiver: entity}}
  Question: {params: {sender: entity}, optional: {receiver: entity}}
  Reply: {params: {sender: entity}, optional: {receiver: entity}}
  Order: {params: {receiver: entity, sender: entity}}
  RadioCall: {params: {sender: entity}, optional: {receiver: entity}}
  Observation: {params: {unit: entity}, optional: {target: object}}
  Detection: {params: {contact: object, unit: entity}}
  Inspection: {params: {target: object, unit: entity}}
  Searching: {params: {unit: entity}, optional: {area: object, target: object}}
  Listening: {params: {unit: entity}, optional: {target: object}}
  Reading: {optional: {doc: document}, params: {unit: entity}}
  Writing: {optional: {doc: document}, params: {unit: entity}}
  Pickup: {params: {item: equipment, unit: entity}, optional: {from: object}}
  Placement: {params: {item: equipment, unit: entity}, optional: {at: object}}
  Dropping: {params: {item: equipment, unit: entity}}
  Handover: {params: {item: equipment, giver: entity}, optional: {recipient: entity}}
  Carrying: {params: {load: object, unit: entity}, optional: {waypoint: object}}
  Throwing: {params: {item: equipment, unit: entity}, optional: {target: object}}
  Pushing: {params: {load: object, unit: entity}}
  Pulling: {params: {load: object, unit: entity}}
  Opening: {params: {item: equipment, unit: entity}}
  Closing: {params: {item: equipment, unit: entity}}
  Operation: {params: {item: equipment, unit: entity}}
  Donning: {params: {item: equipment, unit: entity}}
  Eating: {params: {unit: entity}, optional: {ration: ration}}
  Drinking: {params: {unit: entity}, optional: {ration: ration}}
  Aiming: {params: {unit: entity}, optional: {target: object, weapon: weapon}}
  Firing: {params: {unit: entity}, optional: {target: object, weapon: weapon}}
  Reloading: {params: {weapon: weapon, unit: entity}}
  Striking: {params: {target: object, unit: entity}, optional: {weapon: weapon}}
  Restraining: {params: {detainee: entity, unit: entity}}
  Demolition: {params: {target: object, unit: entity}}
  Surrender: {params: {unit: entity}}
  FirstAid: {params: {casualty: entity, unit: entity}}
  Death: {params: {unit: entity}}
  Salute: {params: {unit: entity}, optional: {to: entity}}
  Nodding: {params: {unit: entity}}
  HeadShake: {params: {unit: entity}}
  Shrugging: {params: {unit: entity}}
  Pointing: {params: {unit: entity}, optional: {target: object}}
  Waving: {params: {unit: entity}, optional: {to: entity}}
  Touching: {params: {target: object, unit: entity}}
  Smiling: {params: {unit: entity}}
  Laughter: {params: {unit: entity}}
  Frowning: {params: {unit: entity}}
  Weeping: {params: {unit: entity}}
  Sighing: {params: {unit: entity}}
  Trembling: {params: {unit: entity}}
