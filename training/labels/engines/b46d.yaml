types: {}
actions:
  walking: {params: {subject: subject}, optional: {goal: object, pace: [slow, normal, brisk]}}
  strolling: {params: {subject: subject}, optional: {goal: object}}
  marching: {params: {subject: subject}, optional: {goal: object}}
  running: {params: {subject: subject}, optional: {goal: object}}
  creeping: {params: {subject: subject}, optional: {goal: object}}
  staggering: {params: {subject: subject}, optional: {goal: object}}
  entrance: {optional: {site: site}, params: {subject: subject}}
  departure: {optional: {site: site}, params: {subject: subject}}
  pursuit: {params: {quarry: subject, subject: subject}}
  retreat: {params: {subject: subject}, optional: {from: object}}
  halt: {params: {subject: subject}}
  waiting: {params: {subject: subject}}
  turning: {params: {subject: subject}, optional: {toward: object}}
  jumping: {params: {subject: subject}, optional: {goal: object}}
  climbing: {params: {subject: subject}, optional: {surface: object, direction: [up, down]}}
  riding: {optional: {mount: object, goal: object}, params: {subject: subject}}
  swimming: {params: {subject: subject}, optional: {goal: object}}
  sitting: {params: {subject: subject}, optional: {seat: object}}
  rising: {params: {subject: subject}}
  lying: {params: {subject: subject}, optional: {surface: object}}
  kneeling: {params: {subject: subject}}
  leaning: {params: {subject: subject}, optional: {toward: object}}
  falling: {params: {subject: subject}}
  sleeping: {params: {subject: subject}}
  waking: {params: {subject: subject}}
  trembling: {params: {subject: subject}}
  dancing: {params: {subject: subject}}
  speech: {params: {speaker: subject}, optional: {hearer: subject}}
  question: {params: {speaker: subject}, optional: {hearer: subject}}
  reply: {params: {speaker: subject}, optional: {hearer: subject}}
  shouting: {params: {speaker: subject}, optional: {hearer: subject}}
  whispering: {params: {speaker: subject}, optional: {hearer: subject}}
  singing: {params: {speaker: subject}}
  looking: {optional: {target: object}, params: {subject: subject}}
  glance: {optional: {target: object}, params: {subject: subject}}
  staring: {optional: {target: object}, params: {subject: subject}}
  reading: {params: {subject: subject}, optional: {text: thing}}
  nodding: {params: {subject: subject}}
  headshake: {params: {subject: subject}}
  shrugging: {params: {subject: subject}}
  waving: {params: {subject: subject}, optional: {toward: object}}
  pointing: {params: {target: object, subject: subject}}
  bowing: {params: {subject: subject}, optional: {toward: subject}}
  expression: {params: {mood: [joy, sadness, anger, fear, surprise, disgust], subject: subject}}
  smiling: {params: {subject: subject}}
  laughter: {params: {subject: subject}}
  weeping: {params: {subject: subject}}
  sighing: {params: {subject: subject}}
  pickup: {params: {item: thing, subject: subject}, optional: {source: object}}
  placement: {params: {item: thing, subject: subject}, optional: {surface: object}}
  handover: {params: {giver: subject, item: thing, recipient: subject}}
  throwing: {params: {item: thing, subject: subject}, optional: {target: object}}
  carrying: {params: {load: object, subject: subject}, optional: {goal: object}}
  opening: {params: {item: thing, subject: subject}}
  closing: {params: {item: thing, subject: subject}}
  eating: {params: {subject: subject}, optional: {food: thing}}
  drinking: {params: {subject: subject}, optional: {drink: thing}}
  embrace: {params: {subject: subject, partner: subject}}
  touching: {params: {target: object, subject: subject}}
  striking: {params: {target: object, subject: subject}, optional: {weapon: thing}}
  shooting: {params: {subject: subject}, optional: {target: object, weapon: thing}}
  death: {params: {subject: subject}}
