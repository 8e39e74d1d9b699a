types: {}
actions:
  moveTo: {description: any movement from one place to another, params: {unit: unit}, optional: {waypoint: object, origin: object}}
  doubleTime: {description: run, params: {unit: unit}, optional: {waypoint: object}}
  follow: {params: {unit: unit}, optional: {leader: unit}}
  halt: {params: {unit: unit}}
  takeCover: {description: hide or duck, params: {unit: unit}, optional: {behind: object}}
  setStance: {params: {unit: unit, stance: [stand, sit, kneel, crouch, prone]}}
  mount: {description: get on or into a vehicle or animal, params: {unit: unit}, optional: {vehicle: object}}
  communicate: {description: any speech, params: {sender: unit}, optional: {receiver: unit, topic: text}}
  issueOrder: {description: command somebody to do something, params: {sender: unit}, optional: {receiver: unit}}
  query: {description: ask a question, params: {sender: unit}, optional: {receiver: unit, topic: text}}
  observe: {description: 'look at, watch or spot', params: {unit: unit}, optional: {target: object}}
  searchArea: {params: {unit: unit}, optional: {area: object, for: object}}
  faceToward: {params: {unit: unit}, optional: {target: object}}
  pickUp: {params: {unit: unit}, optional: {gear: equipment, source: object}}
  putDown: {params: {unit: unit}, optional: {gear: equipment, at: object}}
  transfer: {description: give something to another, params: {unit: unit}, optional: {gear: equipment, receiver: unit}}
  interact: {description: any other handling of an object, params: {unit: unit}, optional: {with: object}}
  openEntry: {params: {unit: unit}, optional: {entry: equipment}}
  engage: {description: any attack, params: {attacker: unit}, optional: {target: object, weapon: equipment}}
  fireWeapon: {params: {attacker: unit}, optional: {target: object, weapon: equipment}}
  detain: {description: 'seize, hold or tie somebody', params: {unit: unit}, optional: {suspect: unit}}
  becomeCasualty: {description: 'fall, collapse or die', params: {unit: unit}}
  giveFirstAid: {params: {medic: unit}, optional: {casualty: unit}}
  salute: {params: {unit: unit}, optional: {to: unit}}
  nod: {params: {unit: unit}, optional: {to: unit}}
  shakeHead: {params: {unit: unit}}
  pointAt: {params: {unit: unit}, optional: {target: object}}
  gesture: {description: any other small body movement or signal, params: {unit: unit}, optional: {to: unit}}
  showExpression: {description: a look on the face, params: {unit: unit, face: [smile, frown, laugh, cry, fear, surprise]}}
  audioCue: {description: a noise is heard, optional: {sound: text, source: object}}
