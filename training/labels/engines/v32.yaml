types: {hero: unit, beast: unit, monster: unit, arms: item, portal: item, chest: item}
actions:
  MOVE: {description: go somewhere on foot or wing at an ordinary pace, params: {u: unit}, optional: {dest: object}}
  DASH: {description: run or charge, params: {u: unit}, optional: {dest: object}}
  WITHDRAW: {description: 'back away, leave or flee', params: {u: unit}, optional: {from: object}}
  CLIMB: {description: go up or down something with hands and feet, params: {u: unit}, optional: {what: object}}
  LEAP: {description: jump, params: {u: unit}, optional: {dest: object}}
  SWIM: {description: 'swim, wade or dive', params: {u: unit}, optional: {water: area}}
  STEALTH: {description: hide or move unseen, params: {u: unit}, optional: {cover: object}}
  MOUNT: {description: get on an animal, params: {rider: unit}, optional: {steed: unit}}
  DISMOUNT: {description: get off an animal, params: {rider: unit}, optional: {steed: unit}}
  PRONE: {description: fall or throw oneself to the ground, params: {u: unit}}
  RISE: {description: get to one's feet, params: {u: unit}}
  KNEEL: {description: 'kneel, crouch or bow', params: {u: unit}, optional: {before: object}}
  REST: {description: 'sit, lie down or sleep', params: {u: unit}, optional: {'on': object}}
  PERCEIVE: {description: 'look, listen or sniff', params: {u: unit}, optional: {focus: object}}
  INVESTIGATE: {description: search or examine closely, params: {u: unit}, optional: {focus: object}}
  SPEAK: {description: say something, params: {u: unit}, optional: {to: unit}}
  ROAR: {description: 'a wordless cry, growl or scream', params: {u: unit}, optional: {at: unit}}
  EMOTE: {description: a face or small gesture, params: {u: unit, kind: [smile, laugh, weep, scowl, nod, refuse, shrug, sigh]}}
  POINT: {description: indicate something, params: {u: unit}, optional: {at: object}}
  LOOT: {description: take a thing, params: {u: unit}, optional: {item: item, from: object}}
  PLACE: {description: put down or drop a thing, params: {u: unit}, optional: {item: item, where: object}}
  TRADE: {description: hand a thing over or pay, params: {giver: unit}, optional: {item: item, taker: unit}}
  EQUIP: {description: 'draw a weapon, take out or put on gear', params: {u: unit}, optional: {item: item}}
  UNEQUIP: {description: 'sheathe, pack away or take off', params: {u: unit}, optional: {item: item}}
  CONSUME: {description: eat or drink, params: {u: unit}, optional: {item: item}}
  OPEN: {description: 'open a door, lid or book', params: {u: unit}, optional: {item: item}}
  SHUT: {description: close or bar, params: {u: unit}, optional: {item: item}}
  PICK_LOCK: {description: undo a lock, params: {u: unit}, optional: {item: item, tool: item}}
  IGNITE: {description: light a flame, params: {u: unit}, optional: {item: item}}
  DOUSE: {description: put out a flame, params: {u: unit}, optional: {item: item}}
  STRIKE: {description: 'attack at close quarters, with weapon, fist or teeth', params: {u: unit}, optional: {foe: object, with: item}}
  SHOOT: {description: loose an arrow or bolt, params: {u: unit}, optional: {foe: object, with: item}}
  HURL: {description: throw, params: {u: unit}, optional: {item: item, at: object}}
  PARRY: {description: block or dodge a blow, params: {u: unit}, optional: {with: item}}
  GRAPPLE: {description: seize and hold someone, params: {u: unit}, optional: {foe: unit}}
  FORCE: {description: 'push, pull or drag', params: {u: unit}, optional: {what: object}}
  SUNDER: {description: break or cut a thing, params: {u: unit}, optional: {item: item, with: item}}
  BIND: {description: tie up, params: {u: unit}, optional: {what: object, with: item}}
  CAST: {description: work a spell, params: {caster: unit}, optional: {target: object}}
  HEAL: {description: tend wounds, params: {healer: unit}, optional: {patient: unit, with: item}}
  TOUCH: {description: 'lay a hand on, pat or stroke', params: {u: unit}, optional: {what: object}}
  DIE: {description: be slain, params: {u: unit}}
  LEVEL_UP: {description: gain a level, params: {u: hero}}
