# Commands of a frontier adventure game, with a module prefix on each.
types:
  settler: unit
  outlaw: unit
  lawman: unit
  critter: unit
  firearm: gear
  kit: gear
  grub: gear
  valuables: gear
  horse: critter
actions:
  nav.walk:
    params: {subj: unit}
    optional: {origin: landmark, destination: landmark, obj_unit: unit}
  nav.run:
    params: {subj: unit}
    optional: {origin: landmark, destination: landmark}
  nav.crawl:
    params: {subj: unit}
    optional: {destination: landmark}
  nav.climb:
    params: {subj: unit}
    optional: {destination: landmark}
  nav.ford:
    description: wade or swim a stream
    params: {subj: unit}
    optional: {loc: landmark}
  nav.enter:
    params: {subj: unit}
    optional: {loc: landmark}
  nav.exit:
    params: {subj: unit}
    optional: {loc: landmark}
  nav.track:
    description: follow someone or their trail
    params: {subj: unit, obj_unit: unit}
  horse.saddle:
    params: {subj: unit, mount: horse}
  horse.mount:
    params: {subj: unit}
    optional: {mount: horse}
  horse.dismount:
    params: {subj: unit}
    optional: {mount: horse}
  horse.ride:
    params: {subj: unit}
    optional: {mount: horse, origin: landmark, destination: landmark}
  horse.hitch:
    params: {subj: unit, mount: horse}
    optional: {loc: landmark}
  horse.buck:
    description: rear, or throw the rider
    params: {mount: horse}
    optional: {rider: unit}
  wagon.drive:
    params: {subj: unit}
    optional: {destination: landmark}
  rope.lasso:
    params: {subj: unit, obj_unit: unit}
  rope.tie:
    params: {subj: unit, obj_unit: unit}
    optional: {loc: landmark}
  rope.cut:
    description: free someone who is tied
    params: {subj: unit}
    optional: {obj_unit: unit, tool: gear}
  gun.draw:
    params: {subj: unit}
    optional: {gun: gear}
  gun.load:
    params: {subj: unit}
    optional: {gun: gear}
  gun.holster:
    params: {subj: unit}
    optional: {gun: gear}
  gun.aim:
    params: {subj: unit}
    optional: {obj_unit: unit, gun: gear}
  gun.fire:
    params: {subj: unit}
    optional: {obj_unit: unit, gun: gear, shots: number}
  fight.punch:
    params: {subj: unit, obj_unit: unit}
  fight.maul:
    description: an animal's attack
    params: {subj: unit, obj_unit: unit}
  body.fall:
    params: {subj: unit}
    optional: {loc: landmark}
  body.sit:
    params: {subj: unit}
    optional: {loc: landmark}
  body.lie:
    params: {subj: unit}
    optional: {loc: landmark}
  body.sleep:
    params: {subj: unit}
    optional: {loc: landmark}
  body.stand:
    params: {subj: unit}
  body.wake:
    params: {subj: unit}
  body.hands_up:
    params: {subj: unit}
  body.die:
    params: {subj: unit}
  camp.fire:
    params: {subj: unit}
    optional: {loc: landmark}
  camp.cook:
    params: {subj: unit}
    optional: {gear: gear}
  camp.eat:
    params: {subj: unit}
    optional: {gear: gear}
  camp.drink:
    params: {subj: unit}
    optional: {gear: gear}
  camp.first_aid:
    params: {subj: unit, obj_unit: unit}
  inv.take:
    params: {subj: unit, gear: gear}
    optional: {origin: landmark, obj_unit: unit}
  inv.put:
    params: {subj: unit, gear: gear}
    optional: {destination: landmark}
  inv.give:
    params: {subj: unit, gear: gear, obj_unit: unit}
  inv.throw:
    params: {subj: unit, gear: gear}
    optional: {obj_unit: unit, destination: landmark}
  mine.pan:
    description: wash or dig for gold
    params: {subj: unit}
    optional: {loc: landmark, tool: gear}
  sense.see:
    params: {subj: unit}
    optional: {obj_unit: unit, gear: gear, loc: landmark}
  sense.hear:
    params: {subj: unit}
    optional: {obj_unit: unit}
  talk.say:
    params: {subj: unit}
    optional: {addressee: unit}
  talk.ask:
    params: {subj: unit}
    optional: {addressee: unit}
  talk.holler:
    params: {subj: unit}
    optional: {addressee: unit}
  talk.laugh:
    params: {subj: unit}
