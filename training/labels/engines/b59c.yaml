types: {}
actions:
  navigateTo: {params: {agent: agent}, optional: {goal: object, speed: [slow, normal, fast]}}
  enterRoom: {params: {room: object, agent: agent}}
  exitRoom: {params: {agent: agent}, optional: {room: object}}
  followPerson: {params: {leader: agent, agent: agent}}
  approachPerson: {params: {person: agent, agent: agent}}
  backUp: {params: {agent: agent}}
  climbStairs: {params: {agent: agent}, optional: {direction: [up, down]}}
  rotateBase: {params: {agent: agent}, optional: {toward: object}}
  stopAndWait: {params: {agent: agent}, optional: {seconds: number}}
  sitDown: {params: {agent: agent}, optional: {seat: object}}
  standUp: {params: {agent: agent}}
  bendDown: {params: {agent: agent}}
  goToSleep: {params: {agent: agent}, optional: {bed: object}}
  wakeUp: {params: {agent: agent}}
  lookAt: {params: {agent: agent}, optional: {target: object}}
  findObject: {params: {target: object, agent: agent}}
  readText: {params: {agent: agent}, optional: {text: item}}
  listenFor: {params: {agent: agent}, optional: {source: object}}
  speak: {params: {speaker: agent}, optional: {listener: agent}}
  askUser: {params: {speaker: agent}, optional: {listener: agent}}
  answerUser: {params: {speaker: agent}, optional: {listener: agent}}
  callOut: {params: {speaker: agent}, optional: {listener: agent}}
  showEmotion: {params: {agent: agent, mood: [happy, sad, angry, afraid, surprised]}}
  nodHead: {params: {agent: agent}, optional: {times: number}}
  shakeHead: {params: {agent: agent}}
  waveArm: {params: {agent: agent}, optional: {at: object}}
  pointTo: {params: {target: object, agent: agent}}
  touchPerson: {params: {person: agent, agent: agent}}
  pickUp: {params: {item: item, agent: agent}, optional: {from: object, count: number}}
  placeOn: {params: {item: item, agent: agent}, optional: {surface: object}}
  handOver: {params: {item: item, giver: agent}, optional: {receiver: agent}}
  carryTo: {params: {agent: agent, load: object}, optional: {goal: object}}
  pushObject: {params: {item: object, agent: agent}}
  pullObject: {params: {item: object, agent: agent}}
  openDoor: {params: {door: item, agent: agent}}
  closeDoor: {params: {door: item, agent: agent}}
  switchDevice: {params: {device: item, agent: agent}}
  pourLiquid: {params: {agent: agent}, optional: {liquid: item, into: item}}
  cookMeal: {params: {agent: agent}, optional: {dish: item}}
  cleanSurface: {params: {agent: agent}, optional: {surface: object}}
  cutItem: {params: {item: item, agent: agent}}
  consumeFood: {params: {agent: agent}, optional: {food: item}}
  knockOn: {params: {agent: agent}, optional: {door: item, times: number}}
  dockAndCharge: {params: {agent: agent}}
