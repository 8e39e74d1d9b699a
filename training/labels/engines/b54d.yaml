types: {}
actions:
  moveTo: {params: {pawn: pawn}, optional: {dest: object}}
  walkTo: {params: {pawn: pawn}, optional: {dest: object}}
  runTo: {params: {pawn: pawn}, optional: {dest: object}}
  creepTo: {params: {pawn: pawn}, optional: {dest: object}}
  fleeFrom: {params: {pawn: pawn}, optional: {threat: object}}
  chaseTarget: {params: {pawn: pawn}, optional: {target: pawn}}
  followTarget: {params: {pawn: pawn}, optional: {target: pawn}}
  backAway: {params: {pawn: pawn}, optional: {from: object}}
  enterRoom: {params: {pawn: pawn}, optional: {room: object}}
  leaveRoom: {params: {pawn: pawn}, optional: {room: object}}
  climbOn: {params: {pawn: pawn}, optional: {target: object}}
  jumpTo: {params: {pawn: pawn}, optional: {dest: object}}
  hideIn: {params: {pawn: pawn}, optional: {spot: object}}
  stopMoving: {params: {pawn: pawn}}
  waitIdle: {params: {pawn: pawn}}
  turnTo: {params: {pawn: pawn}, optional: {target: object}}
  sitDown: {params: {pawn: pawn}, optional: {seat: object}}
  standUp: {params: {pawn: pawn}}
  lieDown: {params: {pawn: pawn}, optional: {'on': object}}
  crouchDown: {params: {pawn: pawn}}
  fallDown: {params: {pawn: pawn}}
  fallAsleep: {params: {pawn: pawn}}
  wakeUp: {params: {pawn: pawn}}
  die: {params: {pawn: pawn}}
  say: {params: {speaker: pawn}, optional: {listener: pawn, topic: text}}
  ask: {params: {speaker: pawn}, optional: {listener: pawn}}
  whisper: {params: {speaker: pawn}, optional: {listener: pawn}}
  shout: {params: {speaker: pawn}, optional: {listener: pawn}}
  scream: {params: {pawn: pawn}}
  laugh: {params: {pawn: pawn}}
  sob: {params: {pawn: pawn}}
  gasp: {params: {pawn: pawn}}
  makeNoise: {params: {pawn: pawn}, optional: {sound: text}}
  pray: {params: {pawn: pawn}}
  lookAt: {params: {pawn: pawn}, optional: {target: object}}
  inspect: {params: {pawn: pawn}, optional: {target: object}}
  searchArea: {params: {pawn: pawn}, optional: {area: object}}
  listenTo: {params: {pawn: pawn}, optional: {target: object}}
  readNote: {params: {pawn: pawn}, optional: {note: prop}}
  playGesture: {params: {pawn: pawn}, optional: {name: text}}
  playExpression: {params: {pawn: pawn}, optional: {name: text}}
  shudder: {params: {pawn: pawn}}
  pointAt: {params: {pawn: pawn}, optional: {target: object}}
  touch: {params: {pawn: pawn}, optional: {target: object}}
  embrace: {params: {pawn: pawn}, optional: {target: pawn}}
  interact: {params: {pawn: pawn}, optional: {target: object}}
  pickUp: {params: {pawn: pawn}, optional: {item: prop, from: object}}
  putDown: {params: {pawn: pawn}, optional: {item: prop, 'on': object}}
  giveItem: {params: {giver: pawn}, optional: {item: prop, receiver: pawn}}
  throwItem: {params: {pawn: pawn}, optional: {item: prop, at: object}}
  carry: {params: {pawn: pawn}, optional: {load: object, dest: object}}
  drag: {params: {pawn: pawn}, optional: {load: object}}
  push: {params: {pawn: pawn}, optional: {target: object}}
  openProp: {params: {pawn: pawn}, optional: {item: prop}}
  closeProp: {params: {pawn: pawn}, optional: {item: prop}}
  lockProp: {params: {pawn: pawn}, optional: {item: prop}}
  knockOn: {params: {pawn: pawn}, optional: {item: prop}}
  lightFlame: {params: {pawn: pawn}, optional: {item: prop}}
  breakProp: {params: {pawn: pawn}, optional: {item: prop}}
  consume: {params: {pawn: pawn}, optional: {item: object}}
  attack: {params: {attacker: pawn}, optional: {victim: object, weapon: prop}}
  shoot: {params: {attacker: pawn}, optional: {victim: object, weapon: prop}}
  bite: {params: {attacker: pawn}, optional: {victim: object}}
  grabVictim: {params: {attacker: pawn}, optional: {victim: pawn}}
  kill: {params: {attacker: pawn}, optional: {victim: pawn}}
  possess: {params: {ghost: pawn}, optional: {host: pawn}}
  materialize: {params: {pawn: pawn}, optional: {at: object}}
  vanish: {params: {pawn: pawn}}
  playSound: {optional: {sound: text, source: object}}
  doorSwings: {optional: {door: prop}}
  lightsOut: {optional: {light: prop}}
  lightsOn: {optional: {light: prop}}
  setWeather: {optional: {name: text}}
  propFalls: {optional: {item: prop}}
  explosion: {optional: {at: object}}
