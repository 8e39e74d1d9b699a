types: {human: ped, fauna: ped, vehicle: entity, weapon: entity, food: entity, door: entity}
actions:
  nav.walk: {description: go somewhere at a normal pace, params: {ped: ped}, optional: {dest: object}}
  nav.stroll: {params: {ped: ped}, optional: {dest: object}}
  nav.march: {description: stride with purpose, params: {ped: ped}, optional: {dest: object}}
  nav.run: {params: {ped: ped}, optional: {dest: object}}
  nav.flee: {description: run away, params: {ped: ped}, optional: {threat: object}}
  nav.follow: {params: {leader: ped, ped: ped}}
  nav.enter: {description: go into a place or vehicle, params: {area: object, ped: ped}}
  nav.leave: {params: {ped: ped}, optional: {area: object}}
  nav.climb: {params: {ped: ped}, optional: {surface: object}}
  nav.jump: {params: {ped: ped}, optional: {dest: object}}
  nav.ride: {description: 'drive, sail or ride', params: {ped: ped}, optional: {mount: object, dest: object}}
  nav.wait: {description: stop or stay put, params: {ped: ped}, optional: {seconds: number}}
  body.sit: {params: {ped: ped}, optional: {seat: object}}
  body.stand: {description: get up, params: {ped: ped}}
  body.lie: {description: lie down or sleep, params: {ped: ped}, optional: {bed: object}}
  body.crouch: {description: 'kneel, stoop or bend', params: {ped: ped}}
  body.fall: {params: {ped: ped}}
  body.turn: {params: {ped: ped}, optional: {toward: object}}
  body.gesture: {description: 'nod, wave, point, shrug or bow', params: {ped: ped}, optional: {toward: object}}
  body.touch: {description: 'touch, hold, hug or kiss', params: {other: object, ped: ped}}
  sense.look: {params: {ped: ped}, optional: {at: object}}
  sense.search: {description: hunt for or examine something, params: {ped: ped}, optional: {at: object}}
  voice.say: {params: {speaker: ped}, optional: {hearer: ped}}
  voice.ask: {params: {speaker: ped}, optional: {hearer: ped}}
  voice.answer: {params: {speaker: ped}, optional: {hearer: ped}}
  voice.whisper: {description: speak low or mutter, params: {speaker: ped}, optional: {hearer: ped}}
  voice.shout: {description: 'call out, exclaim or scream', params: {speaker: ped}, optional: {hearer: ped}}
  voice.laugh: {params: {ped: ped}}
  voice.weep: {params: {ped: ped}}
  inv.take: {description: pick up or take out, params: {item: entity, ped: ped}, optional: {source: object, count: number}}
  inv.put: {description: 'set down, drop or stow', params: {item: entity, ped: ped}, optional: {dest: object}}
  inv.give: {params: {giver: ped, gift: entity}, optional: {recipient: ped}}
  inv.carry: {description: carry or drag, params: {ped: ped, load: object}, optional: {dest: object}}
  inv.throw: {params: {ped: ped, item: entity}, optional: {at: object}}
  inv.pay: {description: hand over money, params: {ped: ped}, optional: {payee: ped, amount: number}}
  world.open: {params: {thing: entity, ped: ped}}
  world.close: {params: {thing: entity, ped: ped}}
  world.use: {description: operate a tool or device, params: {thing: entity, ped: ped}}
  life.eat: {params: {ped: ped}, optional: {meal: object}}
  life.drink: {params: {ped: ped}, optional: {drink: entity}}
  life.work: {description: do chores or a trade, params: {ped: ped}, optional: {at: object}}
  combat.melee: {description: 'strike, push or stab', params: {attacker: ped, victim: object}, optional: {with: entity}}
  combat.shoot: {params: {attacker: ped}, optional: {victim: object, with: weapon}}
  combat.kill: {description: put to death, params: {victim: ped, attacker: ped}}
