types: {human: rig, creature: rig, weapon: item, food: item, garment: item, seat: fixture, portal: fixture}
actions:
  loco.move: {description: any travel on foot, params: {rig: rig}, optional: {goal: object, speed: [slow, normal, fast]}}
  loco.step: {params: {rig: rig, dir: [forward, back, side]}}
  loco.stop: {params: {rig: rig}}
  loco.turn: {params: {rig: rig}, optional: {facing: object}}
  loco.jump: {params: {rig: rig}, optional: {onto: object}}
  loco.climb: {params: {rig: rig}, optional: {'on': object}}
  loco.crawl: {params: {rig: rig}, optional: {goal: object}}
  loco.swim: {params: {rig: rig}, optional: {goal: object}}
  loco.ride: {description: travel on an animal or in a vehicle, params: {rig: rig}, optional: {mount: object, goal: zone}}
  loco.stumble: {params: {rig: rig}}
  body.sit: {params: {rig: rig}, optional: {'on': object}}
  body.rise: {params: {rig: rig}, optional: {from: object}}
  body.lie: {params: {rig: rig}, optional: {'on': object}}
  body.kneel: {params: {rig: rig}}
  body.lean: {description: 'lean, bend or stoop', params: {rig: rig}, optional: {toward: object}}
  body.bow: {params: {rig: rig}, optional: {to: rig}}
  body.fall: {params: {rig: rig}}
  body.sleep: {params: {rig: rig}}
  body.shiver: {params: {rig: rig}}
  body.idle: {description: wait in place, params: {rig: rig}}
  head.look: {params: {rig: rig}, optional: {at: object}}
  head.nod: {params: {rig: rig}, optional: {to: rig}}
  head.shake: {params: {rig: rig}}
  face.emote: {description: any expression with no state of its own, params: {rig: rig}, optional: {mood: [happy, sad, angry, afraid, surprised, disgusted]}}
  face.smile: {params: {rig: rig}, optional: {at: rig}}
  face.frown: {params: {rig: rig}}
  face.blink: {params: {rig: rig}}
  face.laugh: {params: {rig: rig}}
  face.weep: {params: {rig: rig}}
  face.sigh: {params: {rig: rig}}
  voice.talk: {description: any speech, params: {rig: rig}, optional: {to: rig}}
  voice.yell: {params: {rig: rig}, optional: {to: rig}}
  arm.point: {params: {rig: rig}, optional: {at: object}}
  arm.wave: {params: {rig: rig}, optional: {to: rig}}
  arm.shrug: {params: {rig: rig}}
  arm.gesture: {description: any other small movement, params: {rig: rig}, optional: {part: [hand, arm, head, foot]}}
  hand.grab: {params: {rig: rig, what: object}, optional: {from: object}}
  hand.release: {description: put down or drop, params: {rig: rig, what: item}, optional: {onto: object}}
  hand.offer: {params: {rig: rig}, optional: {what: item, to: rig}}
  hand.throw: {params: {rig: rig}, optional: {what: item, at: object}}
  hand.touch: {params: {rig: rig}, optional: {what: object}}
  hand.open: {params: {rig: rig, what: object}}
  hand.shut: {params: {rig: rig, what: object}}
  hand.use: {description: any other work with an object, params: {rig: rig}, optional: {what: object}}
  mouth.consume: {params: {rig: rig}, optional: {what: food}}
  gear.wear: {params: {rig: rig}, optional: {what: garment}}
  pair.hug: {params: {rig: rig}, optional: {partner: rig}}
  pair.kiss: {params: {rig: rig}, optional: {partner: rig}}
  combat.strike: {params: {rig: rig}, optional: {foe: object, weapon: weapon}}
  combat.flinch: {description: start or recoil, params: {rig: rig}}
  combat.die: {params: {rig: rig}}
