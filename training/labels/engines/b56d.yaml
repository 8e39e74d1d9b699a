types: {npc: unit, monster: unit, animal: unit, weapon: item, chest: item, consumable: item}
actions:
  walkTo: {description: go on foot, params: {unit: unit}, optional: {dest: object, speed: [slow, fast]}}
  dashTo: {description: run or hurry, params: {unit: unit}, optional: {dest: object}}
  sneakTo: {description: creep or crawl, params: {unit: unit}, optional: {dest: object}}
  wander: {description: roam or pace about, params: {unit: unit}, optional: {area: object}}
  travelTo: {description: 'ride, drive, sail or journey', params: {unit: unit}, optional: {dest: object, vehicle: object}}
  flyTo: {description: fly, params: {unit: unit}, optional: {dest: object}}
  swimTo: {description: swim, params: {unit: unit}, optional: {dest: object}}
  jumpTo: {description: leap, params: {unit: unit}, optional: {dest: object}}
  climb: {description: climb, params: {unit: unit}, optional: {target: object, direction: [up, down]}}
  approach: {description: come nearer to something, params: {target: object, unit: unit}}
  stepBack: {description: back away, params: {unit: unit}}
  escape: {description: flee, params: {unit: unit}, optional: {from: object}}
  follow: {description: follow or chase, params: {leader: unit, unit: unit}}
  enterMap: {description: come in or arrive, params: {unit: unit}, optional: {map: object}}
  exitMap: {description: go out or away, params: {unit: unit}, optional: {map: object}}
  waitFrames: {description: 'stop, pause or wait', params: {unit: unit}, optional: {seconds: number}}
  faceToward: {description: turn, params: {unit: unit}, optional: {target: object}}
  hide: {description: hide oneself, params: {unit: unit}, optional: {spot: object}}
  sit: {description: sit down, params: {unit: unit}, optional: {seat: object}}
  stand: {description: get up, params: {unit: unit}}
  lieDown: {description: lie down, params: {unit: unit}, optional: {bed: object}}
  kneel: {description: 'kneel, crouch or bend', params: {unit: unit}}
  collapse: {description: fall down, params: {unit: unit}}
  sleep: {description: go to sleep, params: {unit: unit}}
  wake: {description: wake up, params: {unit: unit}}
  perish: {description: die, params: {unit: unit}}
  showText: {description: say something, params: {speaker: unit}, optional: {listener: unit}}
  askChoice: {description: ask a question, params: {speaker: unit}, optional: {listener: unit}}
  reply: {description: answer, params: {speaker: unit}, optional: {listener: unit}}
  shoutText: {description: 'call, exclaim or scream', params: {speaker: unit}, optional: {listener: unit}}
  whisperText: {description: speak low, params: {speaker: unit}, optional: {listener: unit}}
  command: {description: give an order, params: {listener: unit, speaker: unit}}
  greet: {description: say hello or farewell, params: {speaker: unit}, optional: {listener: unit}}
  sing: {description: sing or whistle, params: {unit: unit}}
  showBalloon: {description: 'smile, frown or otherwise show a feeling', params: {unit: unit, mood: [happy, sad, angry, afraid, surprised, puzzled]}}
  laugh: {description: laugh, params: {unit: unit}}
  weep: {description: cry tears, params: {unit: unit}}
  sigh: {description: 'sigh, gasp or groan', params: {unit: unit}}
  nod: {description: nod, params: {unit: unit}, optional: {times: number}}
  shakeHead: {description: shake the head, params: {unit: unit}}
  bow: {description: bow, params: {unit: unit}, optional: {to: unit}}
  wave: {description: wave or beckon, params: {unit: unit}, optional: {target: object}}
  point: {description: point, params: {unit: unit}, optional: {target: object}}
  shrug: {description: shrug, params: {unit: unit}}
  tremble: {description: shiver or shake, params: {unit: unit}}
  lookAt: {description: look at or see, params: {unit: unit}, optional: {target: object}}
  examine: {description: study closely, params: {target: object, unit: unit}}
  search: {description: hunt for something, params: {unit: unit}, optional: {area: object}}
  listen: {description: listen, params: {unit: unit}, optional: {target: object}}
  read: {description: read, params: {unit: unit}, optional: {book: item}}
  write: {description: write, params: {unit: unit}, optional: {page: item}}
  gainItem: {description: take or pick up, params: {item: item, unit: unit}, optional: {from: object, count: number}}
  placeItem: {description: put down or drop, params: {item: item, unit: unit}, optional: {'on': object}}
  giveItem: {description: hand over, params: {giver: unit, item: item}, optional: {receiver: unit, count: number}}
  showItem: {description: hold up to be seen, params: {item: item, unit: unit}, optional: {to: unit}}
  throwItem: {description: throw, params: {unit: unit, item: item}, optional: {target: object}}
  useItem: {description: use a tool or device, params: {item: item, unit: unit}}
  equip: {description: put on clothing or draw a weapon, params: {item: item, unit: unit}}
  unequip: {description: take off clothing or put a weapon away, params: {item: item, unit: unit}}
  carry: {description: carry, params: {unit: unit, load: object}, optional: {dest: object}}
  pushPull: {description: 'push, pull or drag', params: {target: object, unit: unit}}
  open: {description: open or unlock, params: {target: item, unit: unit}}
  close: {description: shut or lock, params: {target: item, unit: unit}}
  knock: {description: knock or tap, params: {unit: unit}, optional: {target: item, times: number}}
  destroy: {description: 'break, tear or cut', params: {target: item, unit: unit}}
  craft: {description: 'make, cook or mend', params: {unit: unit}, optional: {product: item}}
  eat: {description: eat, params: {unit: unit}, optional: {food: object}}
  drink: {description: drink, params: {unit: unit}, optional: {potion: item}}
  payGold: {description: pay or buy, params: {payer: unit}, optional: {payee: unit, amount: number}}
  touch: {description: touch or pat, params: {target: object, unit: unit}}
  embrace: {description: hug or kiss, params: {partner: unit, unit: unit}}
  seize: {description: grab someone, params: {target: unit, unit: unit}}
  attack: {description: strike, params: {attacker: unit}, optional: {target: object, weapon: item}}
  shoot: {description: fire a missile, params: {attacker: unit}, optional: {target: object, weapon: item}}
  slay: {description: kill, params: {target: unit, attacker: unit}}
  guard: {description: parry or dodge, params: {unit: unit}}
  heal: {description: tend wounds, params: {patient: unit, healer: unit}}
  castSpell: {description: work magic, params: {caster: unit}, optional: {target: object}}
  joinParty: {description: join a group, params: {unit: unit}, optional: {leader: unit}}
