types: {}
actions:
  loco.move: {description: any travel with no state of its own, params: {rig: rig}, optional: {to: object}}
  loco.walk: {params: {rig: rig}, optional: {to: object}}
  loco.run: {params: {rig: rig}, optional: {to: object}}
  loco.stroll: {params: {rig: rig}, optional: {to: object}}
  loco.stride: {params: {rig: rig}, optional: {to: object}}
  loco.sneak: {params: {rig: rig}, optional: {to: object}}
  loco.limp: {params: {rig: rig}, optional: {to: object}}
  loco.stagger: {params: {rig: rig}, optional: {to: object}}
  loco.crawl: {params: {rig: rig}, optional: {to: object}}
  loco.jump: {params: {rig: rig}, optional: {to: object}}
  loco.climb: {params: {rig: rig}, optional: {to: object}}
  loco.descend: {params: {rig: rig}, optional: {to: object}}
  loco.swim: {params: {rig: rig}, optional: {to: object}}
  loco.fly: {params: {rig: rig}, optional: {to: object}}
  loco.approach: {params: {rig: rig}, optional: {to: object}}
  loco.return: {params: {rig: rig}, optional: {to: object}}
  loco.enter: {description: come in or arrive, params: {rig: rig}, optional: {zone: zone}}
  loco.exit: {description: go out or away, params: {rig: rig}, optional: {zone: zone}}
  loco.follow: {params: {rig: rig}, optional: {target: rig}}
  loco.chase: {params: {rig: rig}, optional: {target: rig}}
  loco.flee: {params: {rig: rig}, optional: {from: object}}
  loco.back: {description: step or draw back, params: {rig: rig}, optional: {from: object}}
  loco.stop: {params: {rig: rig}}
  loco.pace: {description: walk up and down, params: {rig: rig}}
  loco.turn: {params: {rig: rig}, optional: {to: object}}
  loco.ride: {description: on an animal or in a vehicle, params: {rig: rig}, optional: {mount: object, to: object}}
  loco.mount: {params: {rig: rig}, optional: {mount: object}}
  loco.dismount: {params: {rig: rig}, optional: {mount: object}}
  body.sit: {params: {rig: rig}, optional: {'on': object}}
  body.lie: {params: {rig: rig}, optional: {'on': object}}
  body.lean: {params: {rig: rig}, optional: {'on': object}}
  body.bow: {params: {rig: rig}, optional: {to: rig}}
  body.hide: {params: {rig: rig}, optional: {in: object}}
  body.idle: {description: stand or wait, params: {rig: rig}}
  body.move: {description: any other movement of the body, params: {rig: rig}}
  body.rise: {params: {rig: rig}}
  body.kneel: {params: {rig: rig}}
  body.crouch: {params: {rig: rig}}
  body.bend: {params: {rig: rig}}
  body.fall: {params: {rig: rig}}
  body.sleep: {params: {rig: rig}}
  body.wake: {params: {rig: rig}}
  body.stretch: {params: {rig: rig}}
  body.shiver: {params: {rig: rig}}
  body.flinch: {params: {rig: rig}}
  body.dance: {params: {rig: rig}}
  body.struggle: {params: {rig: rig}}
  body.die: {params: {rig: rig}}
  head.look: {params: {rig: rig}, optional: {at: object}}
  head.glance: {params: {rig: rig}, optional: {at: object}}
  head.stare: {params: {rig: rig}, optional: {at: object}}
  head.scan: {description: look about or search, params: {rig: rig}, optional: {at: object}}
  head.listen: {params: {rig: rig}, optional: {to: object}}
  head.nod: {params: {rig: rig}}
  head.shake: {params: {rig: rig}}
  head.tilt: {description: 'raise, lower or cock the head', params: {rig: rig}}
  head.sniff: {params: {rig: rig}, optional: {at: object}}
  face.emote: {description: any other expression, params: {rig: rig}}
  face.smile: {params: {rig: rig}}
  face.frown: {params: {rig: rig}}
  face.glare: {params: {rig: rig}}
  face.sneer: {params: {rig: rig}}
  face.wince: {params: {rig: rig}}
  face.blush: {params: {rig: rig}}
  face.pale: {params: {rig: rig}}
  face.gape: {params: {rig: rig}}
  face.blink: {params: {rig: rig}}
  face.wink: {params: {rig: rig}}
  face.weep: {params: {rig: rig}}
  face.yawn: {params: {rig: rig}}
  voice.say: {description: any speech with no state of its own, params: {rig: rig}, optional: {to: rig}}
  voice.ask: {params: {rig: rig}, optional: {to: rig}}
  voice.answer: {params: {rig: rig}, optional: {to: rig}}
  voice.shout: {params: {rig: rig}, optional: {to: rig}}
  voice.whisper: {params: {rig: rig}, optional: {to: rig}}
  voice.greet: {params: {rig: rig}, optional: {to: rig}}
  voice.scream: {params: {rig: rig}}
  voice.sing: {params: {rig: rig}}
  voice.whistle: {params: {rig: rig}}
  voice.laugh: {params: {rig: rig}}
  voice.sigh: {params: {rig: rig}}
  voice.groan: {params: {rig: rig}}
  voice.gasp: {params: {rig: rig}}
  voice.cough: {params: {rig: rig}}
  arm.point: {params: {rig: rig}, optional: {at: object}}
  arm.wave: {params: {rig: rig}, optional: {at: object}}
  arm.beckon: {params: {rig: rig}, optional: {at: object}}
  arm.reach: {params: {rig: rig}, optional: {at: object}}
  arm.salute: {params: {rig: rig}, optional: {at: object}}
  arm.shrug: {params: {rig: rig}}
  arm.clap: {params: {rig: rig}}
  arm.fold: {params: {rig: rig}}
  arm.raise: {params: {rig: rig}}
  arm.rub: {description: 'rub, wipe or scratch oneself', params: {rig: rig}}
  arm.gesture: {description: any other gesture, params: {rig: rig}}
  hand.take: {description: pick up or take out, params: {rig: rig, item: prop}, optional: {from: object}}
  hand.put: {params: {rig: rig, item: prop}, optional: {'on': object}}
  hand.drop: {params: {rig: rig, item: prop}}
  hand.give: {params: {rig: rig}, optional: {item: prop, to: rig}}
  hand.show: {params: {rig: rig}, optional: {item: prop, to: rig}}
  hand.throw: {params: {rig: rig}, optional: {item: prop, at: object}}
  hand.carry: {params: {rig: rig, item: object}, optional: {to: object}}
  hand.use: {description: any other handling of a thing, params: {rig: rig}, optional: {item: prop}}
  hand.light: {description: 'light a lamp, fire or pipe', params: {rig: rig}, optional: {item: prop}}
  hand.open: {params: {rig: rig}, optional: {item: object}}
  hand.close: {params: {rig: rig}, optional: {item: object}}
  hand.lock: {params: {rig: rig}, optional: {item: object}}
  hand.push: {params: {rig: rig}, optional: {item: object}}
  hand.pull: {params: {rig: rig}, optional: {item: object}}
  hand.knock: {params: {rig: rig}, optional: {item: object}}
  hand.touch: {params: {rig: rig}, optional: {item: object}}
  hand.pour: {params: {rig: rig}, optional: {item: object}}
  hand.cut: {params: {rig: rig}, optional: {item: object}}
  hand.tie: {params: {rig: rig}, optional: {item: object}}
  hand.break: {params: {rig: rig}, optional: {item: object}}
  hand.dig: {params: {rig: rig}, optional: {item: object}}
  hand.wipe: {params: {rig: rig}, optional: {item: object}}
  hand.write: {params: {rig: rig}, optional: {item: object}}
  hand.read: {params: {rig: rig}, optional: {item: object}}
  mouth.eat: {params: {rig: rig}, optional: {item: prop}}
  mouth.drink: {params: {rig: rig}, optional: {item: prop}}
  mouth.smoke: {params: {rig: rig}, optional: {item: prop}}
  wear.don: {params: {rig: rig}, optional: {item: prop}}
  wear.doff: {params: {rig: rig}, optional: {item: prop}}
  pair.hug: {params: {rig: rig}, optional: {other: rig}}
  pair.kiss: {params: {rig: rig}, optional: {other: rig}}
  pair.handshake: {params: {rig: rig}, optional: {other: rig}}
  pair.pat: {params: {rig: rig}, optional: {other: rig}}
  pair.grab: {params: {rig: rig}, optional: {other: rig}}
  pair.lead: {params: {rig: rig}, optional: {other: rig}}
  fight.attack: {description: any other attack, params: {rig: rig}, optional: {foe: object, weapon: prop}}
  fight.punch: {params: {rig: rig}, optional: {foe: object, weapon: prop}}
  fight.kick: {params: {rig: rig}, optional: {foe: object, weapon: prop}}
  fight.stab: {params: {rig: rig}, optional: {foe: object, weapon: prop}}
  fight.shoot: {params: {rig: rig}, optional: {foe: object, weapon: prop}}
  fight.aim: {params: {rig: rig}, optional: {foe: object, weapon: prop}}
  fight.dodge: {params: {rig: rig}}
  env.sound: {description: a noise is heard, optional: {source: object}}
  env.weather: {description: 'wind, rain or snow sets in', optional: {zone: zone}}
  env.door: {description: a door moves by itself, params: {door: prop}}
  env.explosion: {optional: {at: object}}
