types: {weapon: prop}
actions:
  Walking: {params: {a: fighter}, optional: {dest: object}}
  Dash: {params: {a: fighter}, optional: {dest: object}}
  Approach: {params: {goal: object, a: fighter}}
  Retreat: {description: backing or running away, params: {a: fighter}, optional: {from: object}}
  Entrance: {optional: {area: stage}, params: {a: fighter}}
  Exit: {optional: {area: stage}, params: {a: fighter}}
  Pursuit: {params: {quarry: fighter, a: fighter}}
  Leap: {params: {a: fighter}, optional: {dest: object}}
  Climbing: {params: {a: fighter}, optional: {surface: object, direction: [up, down]}}
  Crawling: {params: {a: fighter}, optional: {dest: object}}
  Flight: {description: moving through the air, params: {a: fighter}, optional: {dest: object}}
  Turning: {params: {a: fighter}, optional: {toward: object}}
  Stopping: {params: {a: fighter}}
  Crouch: {description: 'ducking, stooping or kneeling', params: {a: fighter}}
  Sitting: {params: {a: fighter}, optional: {seat: object}}
  Rising: {params: {a: fighter}}
  Lying: {params: {a: fighter}, optional: {surface: object}}
  Leaning: {params: {a: fighter}, optional: {'on': object}}
  Falling: {params: {a: fighter}, optional: {onto: object}}
  Stagger: {params: {a: fighter}}
  Hiding: {params: {a: fighter}, optional: {cover: object}}
  Speech: {params: {speaker: fighter}, optional: {hearer: fighter, tone: [calm, angry, soft, cheerful]}}
  Question: {params: {speaker: fighter}, optional: {hearer: fighter}}
  Yell: {params: {speaker: fighter}, optional: {hearer: fighter}}
  Taunt: {description: mocking or threatening words, optional: {hearer: fighter}, params: {speaker: fighter}}
  Grunt: {description: 'a groan, growl or other wordless noise', params: {a: fighter}}
  Gaze: {params: {a: fighter}, optional: {focus: object}}
  Glare: {params: {a: fighter}, optional: {focus: object}}
  Listening: {params: {a: fighter}, optional: {focus: object}}
  Smile: {params: {a: fighter}, optional: {at: fighter}}
  Laughter: {params: {a: fighter}}
  Frown: {params: {a: fighter}}
  Crying: {params: {a: fighter}}
  Sigh: {params: {a: fighter}}
  Gasp: {params: {a: fighter}}
  Blinking: {description: 'a blink, a wink or closing the eyes', params: {a: fighter}}
  Flush: {description: the face changes colour, params: {a: fighter}}
  Trembling: {params: {a: fighter}}
  Flinch: {description: a start or wince, params: {a: fighter}}
  Nod: {params: {a: fighter}, optional: {at: fighter}}
  Headshake: {params: {a: fighter}}
  Shrug: {params: {a: fighter}}
  Bowing: {params: {a: fighter}, optional: {at: fighter}}
  Waving: {params: {a: fighter}, optional: {at: fighter}}
  Pointing: {params: {focus: object, a: fighter}}
  LimbRaise: {description: lifting or stretching out a body part, params: {a: fighter, part: [hand, arm, head, leg, eyebrow]}}
  Touch: {description: 'a pat, stroke or rub', params: {target: object, a: fighter}}
  Hug: {params: {a: fighter, partner: fighter}}
  Pickup: {params: {item: prop, a: fighter}, optional: {src: object}}
  Dropping: {description: putting down or letting go, params: {item: prop, a: fighter}, optional: {onto: object}}
  Handover: {params: {item: prop, giver: fighter}, optional: {taker: fighter}}
  Carrying: {params: {load: object, a: fighter}, optional: {dest: object}}
  Throwing: {params: {a: fighter, missile: object}, optional: {target: object}}
  Opening: {params: {item: prop, a: fighter}}
  Closing: {params: {item: prop, a: fighter}}
  Snacking: {description: eating or drinking, params: {a: fighter}, optional: {food: object}}
  Punch: {params: {a: fighter}, optional: {target: object, part: [head, face, body, arm, leg]}}
  Kick: {params: {a: fighter}, optional: {target: object}}
  WeaponStrike: {params: {a: fighter}, optional: {arm: prop, target: object}}
  Shooting: {params: {a: fighter}, optional: {arm: prop, target: object}}
  Grab: {params: {target: object, a: fighter}}
  Shove: {params: {target: object, a: fighter}}
  Pulling: {params: {target: object, a: fighter}}
  Smashing: {params: {item: prop, a: fighter}}
  Dodge: {params: {a: fighter}, optional: {threat: object}}
  Finisher: {description: a killing blow, params: {victim: fighter, a: fighter}}
  Knockout: {description: fainting or dying, params: {a: fighter}}
