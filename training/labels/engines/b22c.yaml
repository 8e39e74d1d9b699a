types: {}
actions:
  walkTo: {description: 'move to a spot, thing or person', params: {ego: actor}, optional: {dest: object, pace: [sneak, walk, run]}}
  enterRoom: {description: come into a room or arrive on the screen, params: {ego: actor}, optional: {room: room, via: hotspot}}
  exitRoom: {description: leave a room or the screen, params: {ego: actor}, optional: {room: room, via: hotspot}}
  followActor: {description: go after another actor, params: {ego: actor}, optional: {leader: actor}}
  climbOn: {description: 'climb, mount or dismount', params: {ego: actor}, optional: {obj: object, dir: [up, down]}}
  stopWalking: {description: come to a halt, params: {ego: actor}}
  faceTo: {description: turn round or toward something, params: {ego: actor}, optional: {target: object}}
  lookAt: {description: 'look at, watch or examine', params: {ego: actor}, optional: {target: object}}
  searchIn: {description: rummage in or search a place, params: {ego: actor}, optional: {target: object}}
  readText: {description: 'read a note, sign or book', params: {ego: actor}, optional: {doc: hotspot}}
  writeNote: {description: write or draw, params: {ego: actor}, optional: {doc: hotspot}}
  listenTo: {description: listen to or hear something, params: {ego: actor}, optional: {target: object}}
  sayLine: {description: speak a line of dialogue, params: {speaker: actor}, optional: {listener: actor}}
  askAbout: {description: put a question, params: {speaker: actor}, optional: {listener: actor, topic: text}}
  callOut: {description: 'shout, call or scream', params: {speaker: actor}, optional: {listener: actor}}
  thinkAloud: {description: a line of inner thought is shown, params: {ego: actor}}
  pickUp: {description: take a thing in hand or into the inventory, params: {ego: actor}, optional: {obj: hotspot, from: object}}
  takeOut: {description: produce a thing from pocket or bag, params: {ego: actor}, optional: {obj: hotspot}}
  putDown: {description: place or drop a thing, params: {ego: actor}, optional: {obj: hotspot, 'on': object}}
  giveTo: {description: hand over or offer a thing, params: {ego: actor}, optional: {obj: hotspot, recipient: actor}}
  payCoins: {description: pay money, params: {ego: actor}, optional: {recipient: actor, amount: number}}
  useItem: {description: operate a thing or apply it to another, params: {ego: actor}, optional: {obj: hotspot, 'on': object}}
  openUp: {description: open a door or container, params: {ego: actor}, optional: {obj: hotspot}}
  closeUp: {description: shut a door or container, params: {ego: actor}, optional: {obj: hotspot}}
  unlockWith: {description: undo a lock, params: {ego: actor}, optional: {obj: hotspot, key: hotspot}}
  pushOn: {description: push or press, params: {ego: actor}, optional: {target: object}}
  pullOn: {description: pull or drag, params: {ego: actor}, optional: {target: object}}
  touchIt: {description: 'touch, stroke or take hold of', params: {ego: actor}, optional: {target: object}}
  throwAt: {description: throw a thing, params: {ego: actor}, optional: {obj: hotspot, target: object}}
  knockOn: {description: knock or tap, params: {ego: actor}, optional: {obj: hotspot, count: number}}
  wearItem: {description: put on clothing, params: {ego: actor}, optional: {obj: hotspot}}
  consumeItem: {description: eat or drink, params: {ego: actor}, optional: {obj: hotspot}}
  combineItems: {description: join two inventory things into one, params: {ego: actor}, optional: {first: hotspot, second: hotspot}}
  strikeAt: {description: 'hit, attack or kill', params: {ego: actor}, optional: {target: object, weapon: hotspot}}
  sitDown: {description: take a seat, params: {ego: actor}, optional: {seat: hotspot}}
  standUp: {description: rise to one's feet, params: {ego: actor}}
  bendDown: {description: 'stoop, lean, crouch or kneel', params: {ego: actor}}
  fallDown: {description: fall or collapse, params: {ego: actor}}
  playGesture: {description: make a gesture, params: {ego: actor, kind: [nod, headshake, shrug, wave, point, bow]}, optional: {target: object}}
  setPortrait: {description: 'the face shows a mood: a smile, a laugh, tears, a frown', params: {ego: actor, mood: [happy, sad, angry, scared, surprised]}}
  waitFor: {description: wait or pause, params: {ego: actor}, optional: {seconds: number}}
  playSfx: {description: a noise is heard, optional: {sound: text}}
  solvePuzzle: {description: crack a riddle or mechanism, params: {ego: actor}, optional: {obj: hotspot}}
  saveGame: {description: store the progress, optional: {slot: number}}
