types: {folk: npc, fauna: npc, fey: npc, pickup: prop, furniture: prop, portal: prop}
actions:
  nav.move: {description: go somewhere, params: {a: npc}, optional: {dest: object, gait: [walk, run, sneak, fly, swim]}}
  nav.leave: {description: go off or out, params: {a: npc}, optional: {src: object}}
  nav.return: {description: go or come back, params: {a: npc}, optional: {dest: object}}
  nav.follow: {params: {a: npc, b: npc}}
  nav.cross: {description: 'pass over water, a bridge or a field', params: {a: npc}, optional: {over: object}}
  nav.jump: {params: {a: npc}, optional: {dest: object}}
  nav.climb: {params: {a: npc}, optional: {'on': object}}
  nav.dive: {params: {a: npc}, optional: {into: object}}
  nav.mount: {description: get upon a beast or into a vehicle, params: {a: npc}, optional: {steed: object}}
  nav.stop: {params: {a: npc}}
  nav.turn: {params: {a: npc}, optional: {toward: object}}
  pose.sit: {params: {a: npc}, optional: {'on': object}}
  pose.stand: {description: get up, params: {a: npc}}
  pose.lie: {params: {a: npc}, optional: {'on': object}}
  pose.kneel: {params: {a: npc}}
  pose.stoop: {description: bend or crouch, params: {a: npc}}
  pose.fall: {params: {a: npc}, optional: {into: object}}
  pose.sleep: {params: {a: npc}}
  pose.wake: {params: {a: npc}}
  pose.dance: {params: {a: npc}, optional: {with: npc}}
  talk.say: {params: {a: npc}, optional: {to: npc}}
  talk.ask: {params: {a: npc}, optional: {to: npc}}
  talk.reply: {params: {a: npc}, optional: {to: npc}}
  talk.yell: {params: {a: npc}, optional: {to: npc}}
  talk.whisper: {params: {a: npc}, optional: {to: npc}}
  talk.sing: {params: {a: npc}}
  face.smile: {params: {a: npc}}
  face.laugh: {params: {a: npc}}
  face.cry: {params: {a: npc}}
  face.frown: {params: {a: npc}}
  face.yawn: {params: {a: npc}}
  gest.bow: {params: {a: npc}, optional: {to: npc}}
  gest.nod: {params: {a: npc}}
  gest.point: {params: {a: npc}, optional: {at: object}}
  gest.beckon: {params: {a: npc}, optional: {to: npc}}
  gest.scratch: {description: scratch oneself, params: {a: npc}}
  gest.touch: {description: 'stroke, pat or feel', params: {a: npc, b: object}}
  gest.kiss: {params: {a: npc, b: npc}}
  sense.look: {description: 'look, watch or see', params: {a: npc}, optional: {at: object}}
  sense.listen: {params: {a: npc}, optional: {to: object}}
  sense.sniff: {params: {a: npc}, optional: {at: object}}
  sense.search: {params: {a: npc}, optional: {for: object}}
  inv.get: {description: take up or take out, params: {a: npc, item: object}, optional: {src: object}}
  inv.place: {params: {a: npc, item: object}, optional: {dest: object}}
  inv.drop: {params: {a: npc, item: object}}
  inv.give: {params: {a: npc, item: object}, optional: {to: npc}}
  inv.carry: {params: {a: npc, item: object}, optional: {dest: object}}
  inv.throw: {params: {a: npc, item: object}, optional: {at: object}}
  inv.equip: {description: put on, params: {a: npc, item: prop}}
  inv.unequip: {description: take off, params: {a: npc, item: prop}}
  inv.conceal: {params: {a: npc, item: object}, optional: {in: object}}
  use.open: {params: {a: npc, obj: object}}
  use.close: {params: {a: npc, obj: object}}
  use.lock: {description: 'lock, bolt or bar', params: {a: npc, obj: object}}
  use.knock: {params: {a: npc}, optional: {obj: object}}
  use.pull: {params: {a: npc, obj: object}}
  use.push: {description: push or roll, params: {a: npc, obj: object}}
  use.shake: {params: {a: npc, obj: object}}
  use.break: {params: {a: npc, obj: object}}
  use.ignite: {params: {a: npc, obj: object}}
  use.douse: {description: put out a flame, params: {a: npc, obj: object}}
  use.play: {description: sound an instrument or a bell, params: {a: npc}, optional: {instrument: prop}}
  use.eat: {params: {a: npc}, optional: {food: object}}
  use.drink: {params: {a: npc}, optional: {from: object}}
  fight.hit: {description: 'any blow, bite or peck', params: {a: npc}, optional: {b: object, with: prop}}
  fight.grab: {params: {a: npc, b: npc}}
  fight.shoot: {params: {a: npc}, optional: {b: object}}
  fight.die: {params: {a: npc}}
  magic.morph: {description: change shape, params: {a: npc}}
  magic.appear: {params: {a: npc}}
  magic.vanish: {params: {a: npc}}
  sfx.animal: {description: an animal's own noise, params: {a: npc}}
