types: {}
actions:
  walkTo: {params: {npc: actor}, optional: {dest: object, speed: [slow, normal, fast]}}
  runTo: {params: {npc: actor}, optional: {dest: object}}
  sneakTo: {params: {npc: actor}, optional: {dest: object}}
  patrol: {params: {npc: actor}, optional: {area: zone}}
  enterZone: {params: {npc: actor}, optional: {zone: zone}}
  leaveZone: {params: {npc: actor}, optional: {zone: zone}}
  climb: {params: {npc: actor}, optional: {'on': object, direction: [up, down, over]}}
  follow: {params: {npc: actor}, optional: {target: actor}}
  flee: {params: {npc: actor}, optional: {from: object}}
  halt: {params: {npc: actor}}
  hide: {params: {npc: actor}, optional: {cover: object}}
  crouch: {params: {npc: actor}}
  sitDown: {params: {npc: actor}, optional: {seat: item}}
  standUp: {params: {npc: actor}}
  turnTo: {params: {npc: actor}, optional: {target: object}}
  lookAt: {params: {npc: actor}, optional: {target: object}}
  glanceAt: {params: {npc: actor}, optional: {target: object}}
  spot: {params: {npc: actor}, optional: {target: object}}
  listen: {params: {npc: actor}, optional: {source: object}}
  search: {params: {npc: actor}, optional: {area: object, for: object}}
  say: {params: {speaker: actor}, optional: {listener: actor}}
  whisper: {params: {speaker: actor}, optional: {listener: actor}}
  shout: {params: {speaker: actor}, optional: {listener: actor}}
  ask: {params: {speaker: actor}, optional: {listener: actor}}
  answer: {params: {speaker: actor}, optional: {listener: actor}}
  pickUp: {params: {npc: actor}, optional: {item: item, from: object}}
  putDown: {params: {npc: actor}, optional: {item: item, 'on': object}}
  handOver: {params: {npc: actor}, optional: {item: item, to: actor}}
  throwItem: {params: {npc: actor}, optional: {item: item, at: object}}
  openDoor: {params: {npc: actor}, optional: {door: item}}
  closeDoor: {params: {npc: actor}, optional: {door: item}}
  pickLock: {params: {npc: actor}, optional: {lock: item}}
  strike: {params: {npc: actor}, optional: {target: object, weapon: item}}
  shoot: {params: {npc: actor}, optional: {target: object, weapon: item}}
  grab: {params: {npc: actor}, optional: {target: actor}}
  raiseAlarm: {params: {npc: actor}}
  nod: {params: {npc: actor}, optional: {to: actor}}
  shakeHead: {params: {npc: actor}}
  shrug: {params: {npc: actor}}
  signal: {params: {npc: actor}, optional: {target: object}}
  sigh: {params: {npc: actor}}
  showFace: {params: {npc: actor}, optional: {mood: [happy, angry, afraid, sad, surprised, puzzled]}}
