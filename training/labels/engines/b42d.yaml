types: {ship: gear}
actions:
  moveTo: {params: {unit: crew}, optional: {dest: object}}
  walkTo: {params: {unit: crew}, optional: {dest: object}}
  strideTo: {params: {unit: crew}, optional: {dest: object}}
  wander: {params: {unit: crew}, optional: {area: object}}
  runTo: {params: {unit: crew}, optional: {dest: object}}
  crawlTo: {params: {unit: crew}, optional: {dest: object}}
  climb: {params: {unit: crew}, optional: {surface: object}}
  leap: {params: {unit: crew}, optional: {dest: object}}
  enterArea: {params: {area: object, unit: crew}}
  exitArea: {params: {unit: crew}, optional: {area: object}}
  fleeFrom: {params: {unit: crew}, optional: {threat: object}}
  follow: {params: {leader: crew, unit: crew}}
  escort: {params: {charge: crew, unit: crew}, optional: {dest: object}}
  holdPosition: {params: {unit: crew}}
  turnToward: {params: {unit: crew}, optional: {target: object}}
  takeCover: {params: {unit: crew}, optional: {cover: object}}
  boardVessel: {params: {vessel: gear, unit: crew}}
  disembark: {params: {unit: crew}, optional: {vessel: gear}}
  pilotVessel: {params: {unit: crew}, optional: {vessel: gear, dest: object}}
  landVessel: {params: {unit: crew}, optional: {vessel: gear, site: object}}
  engageWarp: {params: {vessel: ship, unit: crew}}
  raiseShields: {params: {vessel: ship, unit: crew}}
  sitDown: {params: {unit: crew}, optional: {seat: object}}
  standUp: {params: {unit: crew}}
  lieDown: {params: {unit: crew}, optional: {berth: object}}
  kneel: {params: {unit: crew}}
  fallDown: {params: {unit: crew}}
  sleep: {params: {unit: crew}}
  wakeUp: {params: {unit: crew}}
  say: {params: {sender: crew}, optional: {receiver: crew}}
  whisper: {params: {sender: crew}, optional: {receiver: crew}}
  shout: {params: {sender: crew}, optional: {receiver: crew}}
  ask: {params: {sender: crew}, optional: {receiver: crew}}
  answer: {params: {sender: crew}, optional: {receiver: crew}}
  giveOrder: {optional: {receiver: crew}, params: {sender: crew}}
  hailOnComms: {optional: {receiver: crew}, params: {sender: crew}}
  lookAt: {params: {unit: crew}, optional: {target: object}}
  stareAt: {params: {unit: crew}, optional: {target: object}}
  examine: {params: {target: object, unit: crew}}
  searchArea: {params: {unit: crew}, optional: {area: object}}
  listen: {params: {unit: crew}, optional: {target: object}}
  readText: {params: {unit: crew}, optional: {doc: gear}}
  writeLog: {params: {unit: crew}, optional: {doc: gear}}
  gesture: {params: {unit: crew}, optional: {toward: object}}
  nod: {params: {unit: crew}}
  salute: {params: {unit: crew}, optional: {toward: crew}}
  showEmotion: {params: {unit: crew}}
  smile: {params: {unit: crew}}
  laugh: {params: {unit: crew}}
  weep: {params: {unit: crew}}
  embrace: {params: {other: crew, unit: crew}}
  useObject: {params: {item: gear, unit: crew}}
  pickUp: {params: {item: gear, unit: crew}, optional: {source: object}}
  putDown: {params: {item: gear, unit: crew}, optional: {spot: object}}
  handOver: {params: {item: gear, giver: crew}, optional: {recipient: crew}}
  carry: {params: {cargo: object, unit: crew}, optional: {dest: object}}
  throwObject: {params: {item: gear, unit: crew}, optional: {target: object}}
  push: {params: {target: object, unit: crew}}
  pull: {params: {target: object, unit: crew}}
  openHatch: {params: {hatch: gear, unit: crew}}
  closeHatch: {params: {hatch: gear, unit: crew}}
  suitUp: {params: {unit: crew}, optional: {garment: gear}}
  repair: {params: {item: gear, unit: crew}}
  eat: {params: {unit: crew}, optional: {ration: object}}
  drink: {params: {unit: crew}, optional: {ration: gear}}
  attack: {params: {attacker: crew}, optional: {target: object, weapon: gear}}
  punch: {params: {attacker: crew}, optional: {target: object}}
  drawWeapon: {params: {weapon: gear, attacker: crew}}
  aimAt: {params: {attacker: crew}, optional: {target: object, weapon: gear}}
  fireAt: {params: {attacker: crew}, optional: {target: object, weapon: gear}}
  seize: {params: {target: object, attacker: crew}}
  restrain: {params: {target: crew, attacker: crew}}
  kill: {params: {target: crew, attacker: crew}}
  destroy: {params: {target: gear, attacker: crew}}
  treatWounds: {params: {patient: crew, unit: crew}}
  die: {params: {unit: crew}}
