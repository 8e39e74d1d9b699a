types: {}
actions:
  Walking: {description: go somewhere at ordinary pace, params: {a: fighter}, optional: {dest: object, direction: [forward, back, up, down]}}
  Dash: {description: run or hurry, params: {a: fighter}, optional: {dest: object}}
  Sneaking: {params: {a: fighter}, optional: {dest: object}}
  Jump: {params: {a: fighter}, optional: {onto: object}}
  Climbing: {params: {a: fighter}, optional: {'on': object}}
  Crawling: {params: {a: fighter}, optional: {dest: object}}
  Swimming: {params: {a: fighter}, optional: {dest: object}}
  Flight: {description: move through the air, params: {a: fighter}, optional: {dest: object}}
  Riding: {description: travel by mount or vehicle, params: {a: fighter}, optional: {mount: object, dest: object}}
  Arrival: {description: enter or appear, params: {a: fighter}, optional: {stage: stage}}
  Departure: {description: leave, params: {a: fighter}, optional: {stage: stage}}
  Retreat: {description: flee or back away, params: {a: fighter}, optional: {from: object}}
  Pursuit: {description: chase or follow, params: {a: fighter}, optional: {target: fighter}}
  Halt: {description: stop moving, params: {a: fighter}}
  Turning: {params: {a: fighter}, optional: {toward: object}}
  Crouch: {description: 'duck, kneel or bend', params: {a: fighter}}
  Sitting: {params: {a: fighter}, optional: {'on': object}}
  Lying: {params: {a: fighter}, optional: {'on': object}}
  Getup: {description: rise to the feet, params: {a: fighter}}
  Fall: {params: {a: fighter}, optional: {onto: object}}
  Stagger: {description: 'reel, flinch or shake', params: {a: fighter}}
  Dodge: {params: {a: fighter}, optional: {from: object}}
  Block: {params: {a: fighter}, optional: {foe: fighter, with: pickup}}
  Punch: {description: a blow with the hand, params: {a: fighter}, optional: {target: object, part: [head, body, arm, leg]}}
  Kick: {params: {a: fighter}, optional: {target: object, part: [head, body, arm, leg]}}
  Slash: {description: cut or stab, params: {a: fighter}, optional: {target: object, weapon: pickup}}
  Clubbing: {description: hit with something blunt, params: {a: fighter}, optional: {target: object, weapon: pickup}}
  Shooting: {params: {a: fighter}, optional: {target: object, weapon: pickup}}
  Aiming: {params: {a: fighter}, optional: {target: object, weapon: pickup}}
  Bite: {params: {a: fighter}, optional: {target: object}}
  Grapple: {description: seize or hold someone, params: {a: fighter}, optional: {target: fighter}}
  Shove: {params: {a: fighter}, optional: {target: object}}
  Dragging: {description: pull something or someone, params: {a: fighter}, optional: {target: object, dest: object}}
  Release: {description: let go or set free, params: {a: fighter}, optional: {target: object}}
  Brawling: {description: fight or attack in no stated way, params: {a: fighter}, optional: {foe: fighter}}
  Finisher: {description: kill, params: {a: fighter}, optional: {victim: fighter, weapon: pickup}}
  Death: {params: {a: fighter}}
  Combo: {params: {a: fighter}, optional: {target: fighter}}
  Powerup: {description: cast a spell or special move, params: {a: fighter}, optional: {name: text}}
  Smashing: {description: break something, params: {a: fighter}, optional: {target: pickup}}
  Throw: {params: {a: fighter}, optional: {item: object, target: object}}
  Pickup: {description: take or draw an item, params: {a: fighter}, optional: {item: pickup, from: object}}
  Drop: {description: 'put down, stow or let fall', params: {a: fighter}, optional: {item: pickup, onto: object}}
  Carrying: {params: {a: fighter}, optional: {load: object, dest: object}}
  Giving: {params: {a: fighter}, optional: {item: pickup, to: fighter}}
  Equipping: {description: put on or take off gear, params: {a: fighter}, optional: {item: pickup}}
  Opening: {params: {a: fighter}, optional: {item: pickup}}
  Closing: {params: {a: fighter}, optional: {item: pickup}}
  Usage: {description: operate or handle an item, params: {a: fighter}, optional: {item: pickup}}
  Eating: {description: eat or drink, params: {a: fighter}, optional: {item: pickup}}
  Healing: {params: {a: fighter}, optional: {patient: fighter}}
  Searching: {params: {a: fighter}, optional: {for: object, in: object}}
  Looking: {params: {a: fighter}, optional: {at: object}}
  Listening: {params: {a: fighter}, optional: {to: object}}
  Hiding: {params: {a: fighter}, optional: {behind: object}}
  Idling: {description: wait, params: {a: fighter}}
  Sleeping: {params: {a: fighter}}
  Talk: {description: any ordinary speech, params: {speaker: fighter}, optional: {listener: fighter, topic: text}}
  Shout: {params: {speaker: fighter}, optional: {listener: fighter}}
  Taunt: {description: mock or threaten, params: {speaker: fighter}, optional: {listener: fighter}}
  Grunt: {description: a wordless vocal noise, params: {a: fighter}, optional: {sound: text}}
  Laughing: {params: {a: fighter}}
  Expression: {description: the face shows a feeling, params: {a: fighter, mood: [happy, sad, angry, afraid, surprised]}}
  Gesture: {description: 'nod, wave, point or shrug', params: {a: fighter}, optional: {toward: object, part: [head, hand, shoulders]}}
  Hug: {params: {a: fighter}, optional: {partner: fighter}}
  Surrender: {params: {a: fighter}, optional: {to: fighter}}
  StageChange: {optional: {stage: stage}}
  SoundEffect: {description: a noise is heard, optional: {sound: text, source: object}}
  Explosion: {optional: {at: object}}
  Storm: {description: 'rain, wind, snow or thunder', optional: {stage: stage}}
  GateOpening: {description: a door opens by itself, params: {gate: pickup}}
