types: {biped: avatar, quadruped: avatar, holdable: entity, fixture: entity, hinged: fixture}
actions:
  loco.walk: {description: go somewhere on foot, params: {src: avatar}, optional: {dest: object, steps: number}}
  loco.run: {params: {src: avatar}, optional: {dest: object}}
  loco.jump: {params: {src: avatar}, optional: {dest: object}}
  loco.climb: {description: go up or down something, params: {src: avatar}, optional: {surface: object}}
  loco.stop: {params: {src: avatar}}
  loco.turn: {params: {src: avatar}, optional: {toward: object}}
  loco.follow: {description: keep behind another, params: {lead: avatar, src: avatar}}
  loco.idle: {description: wait in place, params: {src: avatar}, optional: {seconds: number}}
  pose.sit: {params: {src: avatar}, optional: {seat: object}}
  pose.stand: {description: get to the feet, params: {src: avatar}}
  pose.lie: {params: {src: avatar}, optional: {bed: object}}
  pose.crouch: {description: 'kneel, squat or stoop', params: {src: avatar}}
  pose.lean: {params: {src: avatar}, optional: {support: object}}
  pose.fall: {params: {src: avatar}}
  head.look: {description: aim the eyes, optional: {target: object}, params: {src: avatar}}
  head.nod: {params: {src: avatar}, optional: {times: number}}
  head.shake: {params: {src: avatar}}
  mouth.talk: {description: lip-sync for any ordinary speech, params: {src: avatar}, optional: {listener: avatar}}
  mouth.yell: {description: lip-sync for loud speech, params: {src: avatar}, optional: {listener: avatar}}
  mouth.laugh: {params: {src: avatar}}
  mouth.sigh: {params: {src: avatar}}
  mouth.ingest: {description: eat or drink, params: {src: avatar}, optional: {food: object}}
  face.smile: {params: {src: avatar}}
  face.scowl: {description: frown or glare, params: {src: avatar}}
  face.cry: {params: {src: avatar}}
  face.startle: {description: surprise or fright, params: {src: avatar}}
  hand.take: {description: pick up or pull out, params: {item: entity, src: avatar}, optional: {from: object}}
  hand.put: {description: set down or drop, params: {item: entity, src: avatar}, optional: {dest: object}}
  hand.give: {params: {item: entity, src: avatar}, optional: {receiver: avatar, count: number}}
  hand.throw: {params: {item: entity, src: avatar}, optional: {target: object}}
  hand.open: {params: {item: entity, src: avatar}}
  hand.close: {params: {item: entity, src: avatar}}
  hand.work: {description: handle or operate an object, params: {item: entity, src: avatar}}
  hand.touch: {description: 'touch, pat or grip', params: {target: object, src: avatar}}
  arm.signal: {description: 'point, wave or shrug', params: {src: avatar}, optional: {target: object}}
  arm.hug: {description: embrace or kiss, params: {target: avatar, src: avatar}}
  arm.attack: {description: any attack, params: {target: object, src: avatar}, optional: {weapon: entity}}
  arm.dress: {description: put on or take off clothes, params: {item: entity, src: avatar}}
  world.sound: {description: a noise plays, optional: {emitter: object, times: number}}
  world.weather: {description: 'wind, rain or snow', optional: {area: anchor}}
  world.hinge: {description: a door moves by itself, optional: {door: entity}}
  world.blast: {optional: {at: object}}
