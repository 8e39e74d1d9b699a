types: {}
actions:
  TaskGoTo: {description: walk or travel to somewhere, params: {ped: ped}, optional: {dest: object}}
  TaskStroll: {description: wander at leisure, params: {ped: ped}, optional: {around: area}}
  TaskSprint: {description: run or hurry, params: {ped: ped}, optional: {dest: object}}
  TaskApproach: {description: come up close to someone or something, params: {target: object, ped: ped}}
  TaskLeave: {description: go away or out, params: {ped: ped}, optional: {from: object}}
  TaskFollow: {description: go after or along with someone, params: {leader: ped, ped: ped}}
  TaskRide: {description: drive a vehicle or ride an animal, params: {ped: ped}, optional: {mount: object, dest: area}}
  TaskJump: {description: leap, params: {ped: ped}, optional: {onto: object}}
  TaskWait: {description: stop or stay in place, params: {ped: ped}, optional: {seconds: number}}
  TaskSit: {description: sit down, params: {ped: ped}, optional: {seat: object}}
  TaskLie: {description: lie down or go to sleep, params: {ped: ped}, optional: {'on': object}}
  TaskGetUp: {description: rise to the feet, params: {ped: ped}}
  TaskFall: {description: fall or collapse, params: {ped: ped}}
  TaskSay: {description: speak in an ordinary voice, params: {ped: ped}, optional: {to: ped}}
  TaskAsk: {description: put a question or a request, params: {ped: ped}, optional: {to: ped}}
  TaskReply: {description: answer someone, params: {ped: ped}, optional: {to: ped}}
  TaskYell: {description: 'shout, call out or scream', params: {ped: ped}, optional: {to: ped}}
  TaskMutter: {description: speak under the breath, params: {ped: ped}, optional: {to: ped}}
  TaskGreet: {description: 'welcome, greet or take leave of someone', params: {other: ped, ped: ped}}
  TaskLook: {description: 'look at, watch or catch sight of', params: {ped: ped}, optional: {at: object, seconds: number}}
  TaskFace: {description: turn the body, params: {ped: ped}, optional: {toward: object}}
  TaskSearch: {description: hunt for something, params: {ped: ped}, optional: {where: object}}
  TaskTake: {description: 'pick up, take or draw out a thing', params: {item: object, ped: ped}, optional: {from: object}}
  TaskPlace: {description: put down or put away a thing, params: {item: object, ped: ped}, optional: {where: object}}
  TaskGive: {description: hand a thing over, params: {giver: ped, gift: object}, optional: {recipient: ped}}
  TaskCarry: {description: 'carry, bring or drag', params: {ped: ped, load: object}, optional: {dest: object}}
  TaskThrow: {description: throw something, params: {ped: ped, item: object}, optional: {at: object}}
  TaskOpen: {description: open a door or container, params: {what: object, ped: ped}}
  TaskShut: {description: close a door or container, params: {what: object, ped: ped}}
  TaskUse: {description: operate or work with a thing, params: {ped: ped, item: object}}
  TaskEat: {description: eat something, params: {ped: ped}, optional: {food: object}}
  TaskDrink: {description: drink something, params: {ped: ped}, optional: {drink: object}}
  TaskPay: {description: pay money, params: {ped: ped}, optional: {to: ped, amount: number}}
  TaskMelee: {description: 'hit, kick, stab or bite', params: {attacker: ped}, optional: {victim: object, weapon: entity_prop, hits: number}}
  TaskShoot: {description: fire a weapon, params: {attacker: ped}, optional: {victim: object, shots: number}}
  TaskKill: {description: put to death, params: {victim: ped, attacker: ped}}
  TaskEmbrace: {description: hug or kiss, params: {ped: ped, other: ped}}
  TaskTouch: {description: 'lay a hand on, pat or hold', params: {ped: ped, what: object}}
  TaskLaugh: {description: laugh or smile, params: {ped: ped}}
  TaskCry: {description: weep or sob, params: {ped: ped}}
  TaskGesture: {description: 'wave, point, nod, shrug or shake the head', params: {ped: ped}, optional: {at: object}}
  TaskDance: {description: dance, params: {ped: ped}, optional: {partner: ped}}
  TaskPhone: {description: make a telephone call, params: {ped: ped}, optional: {callee: ped}}
