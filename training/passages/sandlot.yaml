# Plays of a baseball game, as a scorer abbreviates them.
actions:
  pitch:
    params: {plr: person}
    optional: {batter: person, mph: number}
  swingMiss:
    description: swing and miss
    params: {plr: person}
  foulOff:
    params: {plr: person}
  bunt:
    params: {plr: person}
    optional: {toBase: spot}
  hit:
    description: put the ball in play
    params: {plr: person}
    optional: {toBase: spot}
  homeRun:
    params: {plr: person}
    optional: {runs: number}
  strikeOut:
    description: the batter is out on strikes, by plr
    params: {batter: person}
    optional: {plr: person}
  drawWalk:
    params: {plr: person}
  stepUp:
    description: come to bat
    params: {plr: person}
  runBase:
    params: {runner: person}
    optional: {fromBase: spot, toBase: spot}
  stealBase:
    params: {runner: person, toBase: spot}
  slide:
    params: {runner: person}
    optional: {toBase: spot}
  score:
    description: reach home plate
    params: {runner: person}
  catchFly:
    params: {plr: person}
    optional: {base: spot}
  fieldGrounder:
    params: {plr: person}
  bobble:
    description: drop or mishandle the ball
    params: {plr: person}
  throwTo:
    params: {plr: person}
    optional: {rcv: person, base: spot}
  tagOut:
    params: {runner: person, plr: person}
  giveSign:
    params: {plr: person}
    optional: {rcv: person}
  callSafe:
    params: {umpire: person}
    optional: {runner: person}
  callOut:
    params: {umpire: person}
    optional: {runner: person}
  eject:
    params: {umpire: person, plr: person}
  argue:
    params: {plr: person}
    optional: {rcv: person}
  relieve:
    params: {incoming: person, outgoing: person}
  jog:
    description: go anywhere outside a play
    params: {plr: person}
    optional: {toBase: spot}
  equip:
    params: {plr: person, gear: gear}
  highFive:
    params: {plr: person, rcv: person}
  chatter:
    params: {plr: person}
    optional: {rcv: person}
  cheer:
    params: {plr: person}
