types: {}
actions:
  walkTo: {params: {sim: sim}, optional: {dest: object}}
  strollAround: {params: {sim: sim}, optional: {area: lot}}
  runTo: {params: {sim: sim}, optional: {dest: object}}
  leaveLot: {optional: {lot: lot}, params: {sim: sim}}
  say: {params: {speaker: sim}, optional: {listener: sim}}
  whisper: {params: {speaker: sim}, optional: {listener: sim}}
  shout: {params: {speaker: sim}, optional: {listener: sim}}
  ask: {optional: {listener: sim}, params: {speaker: sim}}
  answer: {params: {speaker: sim}, optional: {listener: sim}}
  lookAt: {params: {target: object, sim: sim}}
  pickUp: {params: {item: item, sim: sim}}
  putDown: {params: {item: item, sim: sim}, optional: {'on': object}}
  giveGift: {params: {gift: item, giver: sim}, optional: {recipient: sim}}
  useObject: {params: {sim: sim, item: item}}
  sit: {params: {sim: sim}, optional: {seat: object}}
  getUp: {params: {sim: sim}}
  sleep: {params: {sim: sim}, optional: {bed: object}}
  haveMeal: {params: {sim: sim}, optional: {food: item}}
  cook: {params: {sim: sim}, optional: {dish: item}}
  beFriendly: {params: {sim: sim, toward: sim}}
  beMean: {params: {victim: sim, sim: sim}}
  showEmotion: {params: {sim: sim}}
  laugh: {params: {sim: sim}}
  gesture: {params: {sim: sim}, optional: {at: object}}
  payBills: {params: {sim: sim}}
