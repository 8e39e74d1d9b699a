types: {}
actions:
  Walking: {description: going anywhere in an ordinary way, params: {who: figure}, optional: {to: object, speed: [slow, normal, quick]}}
  Strolling: {params: {who: figure}, optional: {to: object}}
  Marching: {params: {who: figure}, optional: {to: object}}
  Running: {params: {who: figure}, optional: {to: object}}
  Jumping: {params: {who: figure}, optional: {to: object}}
  Climbing: {params: {who: figure}, optional: {'on': object, direction: [up, down]}}
  Arrival: {description: coming onto the page, params: {who: figure}, optional: {at: backdrop}}
  Departure: {description: going off the page, params: {who: figure}, optional: {from: backdrop}}
  Sitting: {params: {who: figure}, optional: {'on': object}}
  Standing: {description: getting up, params: {who: figure}}
  Napping: {description: lying down or sleeping, params: {who: figure}, optional: {'on': object}}
  Tumble: {description: falling over, params: {who: figure}}
  Talking: {params: {speaker: figure}, optional: {listener: figure}}
  Whispering: {params: {speaker: figure}, optional: {listener: figure}}
  Shouting: {params: {speaker: figure}, optional: {listener: figure}}
  Asking: {params: {speaker: figure}, optional: {listener: figure}}
  Answering: {params: {speaker: figure}, optional: {listener: figure}}
  Looking: {description: 'watching, seeing or finding', params: {who: figure}, optional: {at: object}}
  Smile: {params: {who: figure}}
  Giggle: {description: any laugh, params: {who: figure}}
  Tears: {params: {who: figure}}
  Grimace: {description: a face that shows a mood, params: {who: figure, mood: [grumpy, scared, surprised, sad]}}
  Nod: {description: a nod or bow, params: {who: figure}}
  Wave: {description: waving or pointing, params: {who: figure}, optional: {to: object}}
  Cuddle: {description: 'a hug, kiss or pat', params: {who: figure}, optional: {friend: figure}}
  Taking: {description: picking a thing up or getting it out, params: {who: figure}, optional: {toy: toy, from: object}}
  Placing: {description: putting down or dropping, params: {who: figure}, optional: {toy: toy, 'on': object}}
  Giving: {params: {giver: figure}, optional: {toy: toy, friend: figure}}
  Opening: {params: {who: figure}, optional: {toy: toy}}
  Snacking: {description: eating or drinking, params: {who: figure}, optional: {toy: toy}}
  Bonk: {description: hitting or pushing, params: {who: figure}, optional: {target: object}}
