types: {guard: agent, civilian: agent, beast: agent, weapon: item, door: item, light: item, furniture: item}
actions:
  moveTo: {description: go somewhere by any means, params: {src: agent}, optional: {dest: object, speed: [slow, normal, fast]}}
  sneak: {params: {src: agent}, optional: {dest: object}}
  enterArea: {params: {src: agent}, optional: {area: area}}
  exitArea: {params: {src: agent}, optional: {area: area}}
  climb: {params: {src: agent}, optional: {target: object, direction: [up, down]}}
  vault: {description: jump, params: {src: agent}, optional: {target: object}}
  pursue: {description: follow or chase, params: {src: agent}, optional: {target: agent}}
  flee: {params: {src: agent}, optional: {from: object}}
  holdPosition: {description: stop or wait, params: {src: agent}, optional: {seconds: number}}
  takeCover: {params: {src: agent}, optional: {cover: object}}
  turnToward: {params: {src: agent}, optional: {target: object}}
  setPosture: {params: {src: agent, posture: [stand, sit, crouch, prone]}}
  collapse: {params: {src: agent}}
  sleep: {params: {src: agent}}
  wake: {params: {src: agent}}
  watch: {description: look at something, params: {src: agent}, optional: {target: object, seconds: number}}
  detect: {description: catch sight of, params: {src: agent}, optional: {target: object}}
  listen: {params: {src: agent}, optional: {target: object}}
  investigate: {description: search or examine, params: {src: agent}, optional: {target: object}}
  speak: {params: {src: agent}, optional: {to: agent}}
  challenge: {description: ask a question, params: {src: agent}, optional: {to: agent}}
  whisper: {params: {src: agent}, optional: {to: agent}}
  yell: {params: {src: agent}, optional: {to: agent}}
  giveOrder: {params: {src: agent}, optional: {to: agent}}
  handSignal: {params: {src: agent}, optional: {target: object}}
  nod: {params: {src: agent}}
  react: {params: {src: agent}, optional: {mood: [amused, angry, afraid, sad, startled]}}
  pickUp: {params: {src: agent}, optional: {item: item, from: object}}
  stash: {description: put a thing somewhere, params: {src: agent}, optional: {item: item, dest: object}}
  passItem: {params: {src: agent}, optional: {item: item, to: agent}}
  throwItem: {params: {src: agent}, optional: {item: item, target: object}}
  dragLoad: {description: carry or pull, params: {src: agent}, optional: {load: object, dest: object}}
  openDoor: {params: {src: agent}, optional: {door: item}}
  closeDoor: {params: {src: agent}, optional: {door: item}}
  knock: {params: {src: agent}, optional: {target: item, count: number}}
  operate: {params: {src: agent}, optional: {item: item}}
  consume: {params: {src: agent}, optional: {item: object}}
  readNote: {params: {src: agent}, optional: {item: item}}
  drawWeapon: {params: {src: agent}, optional: {weapon: item}}
  meleeAttack: {params: {src: agent}, optional: {target: object, with: item}}
  fireWeapon: {params: {src: agent}, optional: {target: object, shots: number}}
  restrain: {params: {src: agent}, optional: {target: agent}}
  die: {params: {src: agent}}
  noiseEvent: {optional: {source: object}}
  doorSwings: {optional: {door: item}}
  lightsOut: {optional: {area: area}}
  explosion: {optional: {at: object}}
  alarmRings: {optional: {area: area}}
