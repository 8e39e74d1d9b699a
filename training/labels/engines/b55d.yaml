types: {}
actions:
  walk: {description: go somewhere, params: {sprite: sprite}, optional: {dest: object, speed: [slow, normal, fast]}}
  run: {description: run or rush, params: {sprite: sprite}, optional: {dest: object}}
  crawl: {description: crawl or sneak, params: {sprite: sprite}, optional: {dest: object}}
  jump: {description: leap, params: {sprite: sprite}, optional: {dest: object}}
  climb: {description: climb, params: {sprite: sprite}, optional: {'on': object, dir: [up, down]}}
  swim: {description: swim or dive, params: {sprite: sprite}, optional: {dest: object}}
  fly: {description: fly, params: {sprite: sprite}, optional: {dest: object}}
  ride: {description: 'ride, drive or sail', params: {sprite: sprite}, optional: {mount: object, dest: object}}
  enterMap: {description: come or go in, params: {sprite: sprite}, optional: {map: tilemap}}
  exitMap: {description: go out or away, params: {sprite: sprite}, optional: {map: tilemap}}
  follow: {description: follow or chase, params: {leader: sprite, sprite: sprite}}
  flee: {description: run away, params: {sprite: sprite}, optional: {from: object}}
  backOff: {description: step back, params: {sprite: sprite}, optional: {from: object}}
  idle: {description: stop or wait, params: {sprite: sprite}}
  face: {description: turn, params: {sprite: sprite}, optional: {target: object}}
  hide: {description: hide, params: {sprite: sprite}, optional: {cover: object}}
  sit: {description: sit down, params: {sprite: sprite}, optional: {'on': object}}
  stand: {description: get up, params: {sprite: sprite}}
  duck: {description: 'crouch, kneel or bend', params: {sprite: sprite}}
  lieDown: {description: lie down, params: {sprite: sprite}, optional: {'on': object}}
  fall: {description: fall over or down, params: {sprite: sprite}}
  sleep: {description: go to sleep, params: {sprite: sprite}}
  wake: {description: wake up, params: {sprite: sprite}}
  die: {description: die, params: {sprite: sprite}}
  talk: {description: say something, params: {sprite: sprite}, optional: {to: sprite}}
  ask: {description: put a question, params: {sprite: sprite}, optional: {to: sprite}}
  reply: {description: answer, params: {sprite: sprite}, optional: {to: sprite}}
  shout: {description: 'shout, exclaim or scream', params: {sprite: sprite}, optional: {to: sprite}}
  whisper: {description: whisper or mutter, params: {sprite: sprite}, optional: {to: sprite}}
  sing: {description: sing or whistle, params: {sprite: sprite}}
  think: {description: show a thought bubble, params: {sprite: sprite}}
  look: {description: 'look at, watch or see', params: {sprite: sprite}, optional: {target: object}}
  listen: {description: listen, params: {sprite: sprite}, optional: {target: object}}
  search: {description: look for something, params: {sprite: sprite}, optional: {target: object}}
  read: {description: read, params: {sprite: sprite}, optional: {item: pickup}}
  write: {description: write or draw, params: {sprite: sprite}, optional: {item: pickup}}
  nod: {description: nod, params: {sprite: sprite}}
  shakeHead: {description: shake the head, params: {sprite: sprite}}
  shrug: {description: shrug, params: {sprite: sprite}}
  bow: {description: bow or curtsey, params: {sprite: sprite}, optional: {to: sprite}}
  wave: {description: wave or beckon, params: {sprite: sprite}, optional: {to: sprite}}
  point: {description: point, params: {sprite: sprite}, optional: {target: object}}
  clap: {description: clap hands, params: {sprite: sprite}}
  smile: {description: smile or grin, params: {sprite: sprite}}
  laugh: {description: laugh, params: {sprite: sprite}}
  cry: {description: weep, params: {sprite: sprite}}
  sigh: {description: sigh or groan, params: {sprite: sprite}}
  blink: {description: 'blink, wink or shut the eyes', params: {sprite: sprite}}
  shiver: {description: tremble, params: {sprite: sprite}}
  showMood: {description: put on an expression, params: {sprite: sprite, mood: [angry, afraid, surprised, sad, puzzled]}}
  pickUp: {description: take a thing, params: {item: pickup, sprite: sprite}, optional: {from: object}}
  drop: {description: put or let fall a thing, params: {item: pickup, sprite: sprite}, optional: {'on': object}}
  give: {description: hand over, params: {item: pickup, giver: sprite}, optional: {receiver: sprite}}
  holdUp: {description: raise or show a thing, params: {item: pickup, sprite: sprite}, optional: {to: sprite}}
  carry: {description: carry or bring, params: {load: object, sprite: sprite}, optional: {dest: object}}
  throwItem: {description: throw, params: {item: object, sprite: sprite}, optional: {target: object}}
  push: {description: push or press, params: {target: object, sprite: sprite}}
  pull: {description: pull or drag, params: {target: object, sprite: sprite}}
  open: {description: open, params: {target: pickup, sprite: sprite}}
  close: {description: shut, params: {target: pickup, sprite: sprite}}
  useItem: {description: operate a tool or device, params: {item: pickup, sprite: sprite}}
  equip: {description: put on clothes or gear, params: {item: pickup, sprite: sprite}}
  eat: {description: eat, params: {sprite: sprite}, optional: {food: object}}
  drink: {description: drink, params: {sprite: sprite}, optional: {item: pickup}}
  dig: {description: dig, params: {sprite: sprite}, optional: {spot: object}}
  craft: {description: 'make, cook or mend', params: {sprite: sprite}, optional: {item: pickup}}
  touch: {description: touch or pat, params: {target: object, sprite: sprite}}
  hug: {description: embrace, params: {sprite: sprite, other: sprite}}
  kiss: {description: kiss, params: {sprite: sprite, other: sprite}}
  grab: {description: seize someone, params: {victim: sprite, sprite: sprite}}
  melee: {description: 'hit, kick, bite or stab', params: {sprite: sprite}, optional: {victim: object, weapon: pickup}}
  shoot: {description: fire a weapon, params: {sprite: sprite}, optional: {victim: object, weapon: pickup}}
  dodge: {description: dodge or block, params: {sprite: sprite}}
  kill: {description: finish someone off, params: {victim: sprite, sprite: sprite}}
  castSpell: {description: work magic, params: {sprite: sprite}, optional: {target: object}}
  dance: {description: dance, params: {sprite: sprite}}
  respawn: {description: reappear at a checkpoint, params: {sprite: sprite}, optional: {map: tilemap}}
