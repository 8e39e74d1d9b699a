types: {}
actions:
  loco.walk: {description: 'walk, or go in an unspecified way', params: {p: performer}, optional: {to: object, speed: [slow, brisk], steps: number}}
  loco.run: {params: {p: performer}, optional: {to: object}}
  loco.crawl: {description: crawl or creep, params: {p: performer}, optional: {to: object}}
  loco.stagger: {description: 'stumble, limp or reel', params: {p: performer}, optional: {to: object}}
  loco.back_away: {params: {p: performer}, optional: {from: object}}
  loco.jump: {params: {p: performer}, optional: {to: object}}
  loco.climb: {params: {p: performer}, optional: {'on': object}}
  loco.swim: {params: {p: performer}, optional: {to: object}}
  loco.ride: {description: ride an animal or drive a vehicle, params: {mount: object, p: performer}, optional: {to: object}}
  loco.stop: {description: 'halt, pause or wait', params: {p: performer}, optional: {seconds: number}}
  loco.turn: {params: {p: performer}, optional: {to: object}}
  loco.dance: {params: {p: performer}}
  body.sit: {params: {p: performer}, optional: {'on': object}}
  body.stand_up: {params: {p: performer}}
  body.lie: {description: lie down or sleep, params: {p: performer}, optional: {'on': object}}
  body.kneel: {description: kneel or crouch, params: {p: performer}}
  body.bend: {description: lean or stoop, params: {p: performer}, optional: {over: object}}
  body.bow: {params: {p: performer}, optional: {to: performer}}
  body.fall: {params: {p: performer}}
  body.shiver: {description: 'tremble, shudder or flinch', params: {p: performer}}
  body.shrug: {params: {p: performer}}
  head.look: {params: {p: performer}, optional: {at: object, dir: [up, down, back, around]}}
  head.nod: {params: {p: performer}}
  head.shake: {params: {p: performer}}
  face.emote: {description: 'smile, frown or another expression', params: {p: performer, mood: [happy, sad, angry, afraid, surprised]}}
  face.laugh: {params: {p: performer}}
  face.cry: {params: {p: performer}}
  face.sigh: {description: 'sigh, gasp or yawn', params: {p: performer}}
  talk.speak: {description: any ordinary speech, params: {p: performer}, optional: {to: performer}}
  talk.yell: {params: {p: performer}, optional: {to: performer}}
  talk.sing: {params: {p: performer}}
  arm.point: {params: {p: performer}, optional: {at: object}}
  arm.wave: {description: 'wave, beckon or raise a hand', params: {p: performer}, optional: {to: performer}}
  arm.clap: {params: {p: performer}, optional: {times: number}}
  arm.reach: {description: stretch out a hand, params: {p: performer}, optional: {for: object}}
  arm.knock: {params: {p: performer}, optional: {'on': prop, times: number}}
  arm.touch_self: {description: 'rub, scratch or wipe one''s own face or body', params: {p: performer}}
  prop.pick_up: {description: 'take, lift or draw', params: {item: prop, p: performer}, optional: {from: object}}
  prop.put_down: {params: {item: prop, p: performer}, optional: {'on': object}}
  prop.carry: {params: {item: object, p: performer}, optional: {to: object}}
  prop.throw: {params: {item: prop, p: performer}, optional: {at: object}}
  prop.push: {params: {item: object, p: performer}}
  prop.pull: {params: {item: object, p: performer}}
  prop.open: {params: {item: prop, p: performer}}
  prop.close: {params: {item: prop, p: performer}}
  prop.tool: {description: work with a tool or device, params: {item: prop, p: performer}}
  prop.dress: {description: put on or take off clothes, params: {p: performer}, optional: {item: prop}}
  prop.ingest: {description: eat or drink, params: {p: performer}, optional: {item: prop}}
  prop.read: {description: read or write, params: {p: performer}, optional: {item: prop}}
  pair.give: {params: {item: prop, giver: performer}, optional: {receiver: performer}}
  pair.hug: {description: hug or kiss, params: {lead: performer, partner: performer}}
  pair.touch: {description: 'pat, stroke or shake hands', params: {lead: performer, partner: performer}}
  pair.follow: {params: {lead: performer, follower: performer}}
  fight.strike: {description: 'punch, kick, stab or slash', params: {attacker: performer, target: object}, optional: {weapon: prop, hits: number}}
  fight.grapple: {description: seize or wrestle, params: {attacker: performer, target: performer}}
  fight.shoot: {params: {attacker: performer}, optional: {target: object, weapon: prop, shots: number}}
