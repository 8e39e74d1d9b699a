types: {user: avatar, pet: avatar, grabbable: entity, consumable: grabbable, wearable: grabbable, furniture: entity, portal: entity, vehicle: entity}
actions:
  loco.move: {description: any ordinary movement, params: {av: avatar}, optional: {to: object, steps: number}}
  loco.sprint: {params: {av: avatar}, optional: {to: object}}
  loco.jump: {params: {av: avatar}, optional: {to: object}}
  loco.climb: {params: {av: avatar}, optional: {'on': object}}
  loco.fly: {params: {av: avatar}, optional: {to: object}}
  loco.follow: {params: {av: avatar}, optional: {other: avatar}}
  loco.ride: {params: {av: avatar}, optional: {mount: object, to: object}}
  loco.turn: {params: {av: avatar}, optional: {to: object}}
  loco.idle: {description: stop or wait, params: {av: avatar}, optional: {seconds: number}}
  world.join: {description: come in, params: {av: avatar}, optional: {world: world}}
  world.leave: {params: {av: avatar}, optional: {world: world}}
  body.sit: {params: {av: avatar}, optional: {'on': object}}
  body.stand: {params: {av: avatar}}
  body.lie: {params: {av: avatar}, optional: {'on': object}}
  body.crouch: {params: {av: avatar}}
  body.lean: {params: {av: avatar}, optional: {'on': object}}
  body.ragdoll: {description: fall down, params: {av: avatar}}
  body.dance: {params: {av: avatar}}
  voice.talk: {params: {av: avatar}, optional: {to: avatar}}
  voice.whisper: {params: {av: avatar}, optional: {to: avatar}}
  voice.shout: {params: {av: avatar}, optional: {to: avatar}}
  voice.sing: {params: {av: avatar}}
  head.look: {params: {av: avatar}, optional: {at: object}}
  head.nod: {params: {av: avatar}}
  head.shake: {params: {av: avatar}}
  face.smile: {params: {av: avatar}}
  face.laugh: {params: {av: avatar}}
  face.cry: {params: {av: avatar}}
  face.express: {description: any other show of feeling, params: {av: avatar}}
  hand.wave: {params: {av: avatar}, optional: {at: avatar}}
  hand.point: {params: {av: avatar}, optional: {at: object}}
  hand.clap: {params: {av: avatar}, optional: {times: number}}
  hand.gesture: {description: any other gesture, params: {av: avatar}}
  social.hug: {params: {av: avatar}, optional: {other: avatar}}
  social.handshake: {params: {av: avatar}, optional: {other: avatar}}
  social.touch: {description: 'pat, hold or push someone', params: {av: avatar}, optional: {other: avatar}}
  social.hit: {params: {av: avatar}, optional: {target: object, with: entity}}
  item.grab: {params: {av: avatar}, optional: {item: entity, from: object, count: number}}
  item.drop: {params: {av: avatar}, optional: {item: entity, 'on': object}}
  item.give: {params: {av: avatar}, optional: {item: entity, to: avatar}}
  item.throw: {params: {av: avatar}, optional: {item: entity, at: object}}
  item.use: {description: any other handling of a thing, params: {av: avatar, item: entity}}
  item.consume: {params: {av: avatar}, optional: {item: consumable}}
  item.wear: {params: {av: avatar}, optional: {item: wearable}}
  item.open: {params: {av: avatar}, optional: {item: entity}}
  item.close: {params: {av: avatar}, optional: {item: entity}}
  env.sound: {optional: {source: object}}
  env.weather: {}
  env.autodoor: {description: a door moves by itself, params: {door: portal}}
  env.lights: {description: light comes on or goes out}
