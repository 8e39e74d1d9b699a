types: {hero: figure, critter: figure, oddity: figure, snack: prop, furniture: prop, vehicle: prop, garment: prop}
actions:
  Walking: {description: the figure travels across the panel, params: {star: figure}, optional: {to: object, speed: [slow, normal, fast]}}
  Entrance: {description: the figure comes in or appears, params: {star: figure}, optional: {into: backdrop}}
  Exit: {description: the figure leaves the panel, params: {star: figure}, optional: {from: backdrop}}
  Leaping: {description: a jump or hop, params: {star: figure}, optional: {onto: object}}
  Tumble: {description: the figure falls over or down, params: {star: figure}}
  Sitting: {description: the figure sits or lies down, params: {star: figure}, optional: {'on': object}}
  Rising: {description: the figure gets up, params: {star: figure}}
  Balloon: {description: an ordinary speech balloon, params: {speaker: figure}, optional: {listener: figure, topic: text}}
  Question: {description: a balloon that asks something, params: {speaker: figure}, optional: {listener: figure, topic: text}}
  Yelling: {description: a jagged balloon for shouts and screams, params: {speaker: figure}, optional: {listener: figure}}
  Thought: {description: a thought cloud, params: {star: figure}, optional: {topic: text}}
  Glance: {description: an eye line to something seen or watched, params: {star: figure}, optional: {at: object}}
  Grabbing: {description: the figure takes or picks up a prop, params: {star: figure}, optional: {prop: prop, from: object}}
  Placing: {description: puts down or drops a prop, params: {star: figure}, optional: {prop: prop, 'on': object}}
  Handover: {description: a prop is given or shown to another, params: {giver: figure}, optional: {gift: prop, recipient: figure}}
  Tossing: {description: a throw with motion lines, params: {star: figure}, optional: {prop: prop, at: object}}
  Opening: {description: 'opens a door, box or letter', params: {star: figure}, optional: {prop: prop}}
  Munching: {description: eating or drinking, params: {star: figure}, optional: {food: snack}}
  Dressing: {description: puts on or takes off clothes, params: {star: figure}, optional: {clothes: garment}}
  Wallop: {description: a blow with impact stars, params: {star: figure}, optional: {victim: object, with: prop}}
  Embrace: {description: a hug or a kiss, params: {star: figure}, optional: {partner: figure}}
  Touching: {description: 'a pat, nudge or hold', params: {star: figure}, optional: {target: object, part: [hand, foot, head]}}
  Nodding: {description: a nod or a bow, params: {star: figure}, optional: {to: figure}}
  Headshake: {description: shakes the head, params: {star: figure}}
  Shrugging: {description: lifts the shoulders, params: {star: figure}}
  Pointing: {description: 'points, waves or beckons', params: {star: figure}, optional: {at: object}}
  Face: {description: 'a close-up of a smile, frown or other expression', params: {star: figure, mood: [happy, sad, angry, afraid, surprised, puzzled]}}
  Laughter: {description: ha-ha lettering, params: {star: figure}, optional: {at: object}}
  Weeping: {description: tears and sobs, params: {star: figure}}
  Noise: {description: 'sound-effect lettering for a sigh, grunt, bark or bang', params: {maker: object}, optional: {sound: text}}
