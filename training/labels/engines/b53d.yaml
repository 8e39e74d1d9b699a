types: {}
actions:
  move.walk: {description: go on foot at a normal pace, params: {unit: unit}, optional: {dest: object}}
  move.stroll: {description: walk idly or wander, params: {unit: unit}, optional: {dest: object}}
  move.march: {description: march or stride, params: {unit: unit}, optional: {dest: object}}
  move.run: {description: run or hurry, params: {unit: unit}, optional: {dest: object}}
  move.sneak: {description: move stealthily, params: {unit: unit}, optional: {dest: object}}
  move.crawl: {description: move on hands and knees, params: {unit: unit}, optional: {dest: object}}
  move.limp: {description: limp or stagger, params: {unit: unit}, optional: {dest: object}}
  move.pace: {description: walk up and down, params: {unit: unit}, optional: {area: zone}}
  move.approach: {description: come closer to something, params: {unit: unit}, optional: {target: object}}
  move.enter: {description: go or come in, params: {unit: unit}, optional: {zone: object}}
  move.exit: {description: go out or away, params: {unit: unit}, optional: {zone: object}}
  move.return: {description: go back, params: {unit: unit}, optional: {dest: object}}
  move.retreat: {description: back away or flee, params: {unit: unit}, optional: {from: object}}
  move.follow: {description: go behind another, params: {unit: unit}, optional: {lead: unit}}
  move.pursue: {description: chase, params: {unit: unit}, optional: {target: unit}}
  move.escort: {description: lead someone somewhere, params: {unit: unit}, optional: {charge: unit, dest: object}}
  move.climb: {description: go up, params: {unit: unit}, optional: {obstacle: object}}
  move.descend: {description: go down, params: {unit: unit}, optional: {obstacle: object}}
  move.jump: {description: leap, params: {unit: unit}, optional: {dest: object}}
  move.swim: {description: swim or wade, params: {unit: unit}, optional: {dest: object}}
  move.cross: {description: pass over or through, params: {unit: unit}, optional: {obstacle: object}}
  move.halt: {description: stop moving, params: {unit: unit}}
  move.wait: {description: hold position, params: {unit: unit}}
  move.turn: {description: face another way, params: {unit: unit}, optional: {toward: object}}
  move.hide: {description: take cover, params: {unit: unit}, optional: {cover: object}}
  move.assemble: {description: gather in a group, params: {unit: unit}, optional: {at: object}}
  vehicle.mount: {description: get on or in a vehicle or mount, params: {unit: unit}, optional: {vehicle: object}}
  vehicle.dismount: {description: get off or out, params: {unit: unit}, optional: {vehicle: object}}
  vehicle.drive: {description: 'drive, ride or sail', params: {unit: unit}, optional: {vehicle: object, dest: object}}
  vehicle.fly: {description: travel through the air, params: {unit: unit}, optional: {dest: object}}
  vehicle.refuel: {description: fill the tank, params: {unit: unit}, optional: {vehicle: equipment}}
  body.sit: {description: sit down, params: {unit: unit}, optional: {'on': object}}
  body.stand: {description: get up, params: {unit: unit}}
  body.kneel: {description: go on the knees, params: {unit: unit}}
  body.crouch: {description: squat or duck, params: {unit: unit}}
  body.bend: {description: stoop or bend, params: {unit: unit}, optional: {over: object}}
  body.lean: {description: lean, params: {unit: unit}, optional: {'on': object}}
  body.lie: {description: lie down, params: {unit: unit}, optional: {'on': object}}
  body.fall: {description: fall over, params: {unit: unit}}
  body.sleep: {description: go to sleep, params: {unit: unit}}
  body.wake: {description: wake up, params: {unit: unit}}
  body.stretch: {description: stretch or straighten, params: {unit: unit}}
  body.tremble: {description: shake or shudder, params: {unit: unit}}
  body.flinch: {description: start or wince, params: {unit: unit}}
  body.eat: {description: eat, params: {unit: unit}, optional: {ration: object}}
  body.drink: {description: drink, params: {unit: unit}, optional: {ration: equipment}}
  body.smoke: {description: smoke tobacco, params: {unit: unit}, optional: {item: equipment}}
  body.wash: {description: wash or wipe, params: {unit: unit}, optional: {target: object}}
  body.cough: {description: cough or clear the throat, params: {unit: unit}}
  body.die: {description: become a fatality, params: {unit: unit}}
  comm.say: {description: speak normally, params: {sender: unit}, optional: {receiver: unit}}
  comm.whisper: {description: speak very softly, params: {sender: unit}, optional: {receiver: unit}}
  comm.mutter: {description: mutter or grumble, params: {sender: unit}, optional: {receiver: unit}}
  comm.shout: {description: speak loudly, params: {sender: unit}, optional: {receiver: unit}}
  comm.ask: {description: put a question, params: {sender: unit}, optional: {receiver: unit}}
  comm.answer: {description: reply, params: {sender: unit}, optional: {receiver: unit}}
  comm.order: {description: give a command, params: {sender: unit}, optional: {receiver: unit}}
  comm.report: {description: give an account or explanation, params: {sender: unit}, optional: {receiver: unit}}
  comm.warn: {description: warn or threaten, params: {sender: unit}, optional: {receiver: unit}}
  comm.plead: {description: beg, params: {sender: unit}, optional: {receiver: unit}}
  comm.greet: {description: say hello or goodbye, params: {sender: unit}, optional: {receiver: unit}}
  comm.thank: {description: give thanks, params: {sender: unit}, optional: {receiver: unit}}
  comm.call: {description: summon someone, params: {sender: unit}, optional: {receiver: unit}}
  comm.radio: {description: talk by radio or telephone, params: {sender: unit}, optional: {receiver: unit}}
  voice.scream: {description: wordless cry, params: {unit: unit}}
  voice.groan: {description: 'groan, grunt or growl', params: {unit: unit}}
  voice.sigh: {description: sigh, params: {unit: unit}}
  voice.gasp: {description: gasp or pant, params: {unit: unit}}
  voice.laugh: {description: laugh, params: {unit: unit}}
  voice.sob: {description: weep, params: {unit: unit}}
  voice.sing: {description: sing or hum, params: {unit: unit}}
  voice.whistle: {description: whistle, params: {unit: unit}}
  face.smile: {description: smile or grin, params: {unit: unit}}
  face.frown: {description: frown or scowl, params: {unit: unit}}
  face.sneer: {description: sneer or grimace, params: {unit: unit}}
  face.blink: {description: 'blink, wink or shut the eyes', params: {unit: unit}}
  face.flush: {description: redden or turn pale, params: {unit: unit}}
  face.surprise: {description: raise the brows or gape, params: {unit: unit}}
  signal.nod: {description: nod, params: {unit: unit}}
  signal.headshake: {description: shake the head, params: {unit: unit}}
  signal.shrug: {description: shrug, params: {unit: unit}}
  signal.point: {description: point, params: {unit: unit}, optional: {at: object}}
  signal.wave: {description: wave or raise a hand, params: {unit: unit}, optional: {to: unit}}
  signal.beckon: {description: motion someone over, params: {unit: unit}, optional: {to: unit}}
  signal.salute: {description: salute, params: {unit: unit}, optional: {to: unit}}
  signal.bow: {description: bow, params: {unit: unit}, optional: {to: unit}}
  signal.clap: {description: clap hands, params: {unit: unit}}
  signal.knock: {description: knock or tap, params: {unit: unit}, optional: {'on': object}}
  recon.look: {description: look at, params: {unit: unit}, optional: {target: object}}
  recon.glance: {description: look briefly, params: {unit: unit}, optional: {target: object}}
  recon.stare: {description: gaze hard, params: {unit: unit}, optional: {target: object}}
  recon.watch: {description: keep under observation, params: {unit: unit}, optional: {target: object}}
  recon.inspect: {description: examine closely, params: {unit: unit}, optional: {target: object}}
  recon.search: {description: look for something, params: {unit: unit}, optional: {area: object, target: object}}
  recon.spot: {description: catch sight of or find, params: {unit: unit}, optional: {target: object}}
  recon.listen: {description: listen, params: {unit: unit}, optional: {target: object}}
  recon.sniff: {description: smell, params: {unit: unit}, optional: {target: object}}
  recon.read: {description: read, params: {unit: unit}, optional: {document: equipment}}
  recon.write: {description: write or draw, params: {unit: unit}, optional: {document: equipment}}
  gear.take: {description: pick up or take out, params: {unit: unit}, optional: {item: equipment, from: object}}
  gear.place: {description: put something somewhere, params: {unit: unit}, optional: {item: equipment, 'on': object}}
  gear.drop: {description: let fall, params: {unit: unit}, optional: {item: equipment}}
  gear.give: {description: hand over, params: {unit: unit}, optional: {item: equipment, to: unit}}
  gear.show: {description: hold up for viewing, params: {unit: unit}, optional: {item: equipment, to: unit}}
  gear.carry: {description: carry or bring, params: {unit: unit}, optional: {item: object, dest: object}}
  gear.throw: {description: throw, params: {unit: unit}, optional: {item: object, at: object}}
  gear.push: {description: push, params: {unit: unit}, optional: {item: object}}
  gear.pull: {description: pull or drag, params: {unit: unit}, optional: {item: object}}
  gear.open: {description: open, params: {unit: unit}, optional: {item: equipment}}
  gear.close: {description: shut, params: {unit: unit}, optional: {item: equipment}}
  gear.lock: {description: lock or bar, params: {unit: unit}, optional: {item: equipment}}
  gear.don: {description: put on clothing, params: {unit: unit}, optional: {item: equipment}}
  gear.doff: {description: take off clothing, params: {unit: unit}, optional: {item: equipment}}
  gear.operate: {description: work a device, params: {unit: unit}, optional: {item: equipment}}
  gear.repair: {description: mend, params: {unit: unit}, optional: {item: equipment}}
  gear.break: {description: break or tear, params: {unit: unit}, optional: {item: equipment}}
  gear.cut: {description: cut, params: {unit: unit}, optional: {item: object}}
  gear.tie: {description: bind or fasten, params: {unit: unit}, optional: {item: object}}
  gear.ignite: {description: light a fire or lamp, params: {unit: unit}, optional: {item: equipment}}
  field.dig: {description: dig, params: {unit: unit}, optional: {at: object}}
  field.build: {description: construct, params: {unit: unit}, optional: {item: object}}
  field.cook: {description: prepare food, params: {unit: unit}, optional: {item: equipment}}
  field.camouflage: {description: cover or conceal something, params: {unit: unit}, optional: {item: object}}
  field.mine: {description: lay a mine, params: {unit: unit}, optional: {at: zone}}
  combat.draw: {description: ready a weapon, params: {unit: unit}, optional: {weapon: equipment}}
  combat.aim: {description: aim, params: {unit: unit}, optional: {target: object, weapon: equipment}}
  combat.fire: {description: shoot, params: {unit: unit}, optional: {target: object, weapon: equipment}}
  combat.reload: {description: load a weapon, params: {unit: unit}, optional: {weapon: equipment}}
  combat.strike: {description: hit or kick, params: {unit: unit}, optional: {target: object, weapon: equipment}}
  combat.stab: {description: use a blade, params: {unit: unit}, optional: {target: object, weapon: equipment}}
  combat.assault: {description: attack or fight in general, params: {unit: unit}, optional: {target: object}}
  combat.grapple: {description: seize or wrestle, params: {unit: unit}, optional: {target: unit}}
  combat.dodge: {description: evade or parry, params: {unit: unit}}
  combat.kill: {description: kill, params: {unit: unit}, optional: {target: unit}}
  combat.capture: {description: take prisoner, params: {unit: unit}, optional: {target: unit}}
  combat.release: {description: let go, params: {unit: unit}, optional: {target: unit}}
  combat.surrender: {description: give up, params: {unit: unit}, optional: {to: unit}}
  aid.treat: {description: give first aid, params: {unit: unit}, optional: {casualty: unit}}
  aid.lift: {description: raise or support someone, params: {unit: unit}, optional: {casualty: unit}}
  social.touch: {description: touch or pat, params: {unit: unit}, optional: {other: object}}
  social.handshake: {description: shake or take a hand, params: {unit: unit}, optional: {other: unit}}
  social.embrace: {description: hug or kiss, params: {unit: unit}, optional: {other: unit}}
  env.sound: {description: a noise is heard, optional: {source: object}}
  env.explosion: {description: something blows up, optional: {at: object}}
  env.rain: {description: 'rain, snow or storm', optional: {zone: zone}}
  env.wind: {description: wind blows, optional: {zone: zone}}
  env.fire: {description: something burns, optional: {at: object}}
  env.nightfall: {description: it gets dark}
  env.dawn: {description: it gets light}
  env.door: {description: a door opens or shuts by itself, optional: {door: equipment}}
