types: {villager: mob, livestock: mob, wildlife: mob, spirit: mob, tool: good, food: good, vessel: good}
actions:
  travel_to: {description: 'walk, fly, swim or ride to a goal', params: {mob: mob, goal: object}}
  rush_to: {description: run to a goal, params: {mob: mob, goal: object}}
  depart_from: {description: leave a place, params: {mob: mob, origin: object}}
  flee_from: {description: run away, params: {mob: mob, threat: object}}
  trail: {description: go after another, params: {mob: mob, leader: mob}}
  scale: {description: climb, params: {mob: mob, obstacle: object}}
  jump_to: {params: {mob: mob, landing: object}}
  take_cover: {description: hide oneself, params: {mob: mob, cover: object}}
  sit_on: {params: {mob: mob, seat: object}}
  lie_on: {params: {mob: mob, bed: object}}
  get_up: {params: {mob: mob}}
  fall_over: {params: {mob: mob}}
  fall_asleep: {params: {mob: mob}}
  wake_up: {params: {mob: mob}}
  rouse: {description: wake another, params: {mob: mob, sleeper: mob}}
  talk_to: {description: say something, params: {mob: mob, hearer: mob}}
  question: {params: {mob: mob, hearer: mob}}
  order: {description: bid another do something, params: {mob: mob, hearer: mob}}
  scold: {params: {mob: mob, hearer: mob}}
  greet: {description: 'salute, bow or take leave', params: {mob: mob, hearer: mob}}
  show_mood: {description: 'laugh, weep, stamp, tremble', params: {mob: mob, mood: [mirth, grief, rage, fear]}}
  observe: {description: look at or notice, params: {mob: mob, target: object}}
  point_out: {description: show or point, params: {mob: mob, target: object, audience: mob}}
  pick_up: {description: take a thing from somewhere, params: {mob: mob, good: object, source: object}}
  steal: {params: {mob: mob, good: good, owner: mob}}
  stow: {description: put a thing somewhere, params: {mob: mob, good: object, store: object}}
  haul: {description: carry or drag, params: {mob: mob, good: object, goal: object}}
  hand_over: {params: {mob: mob, good: object, receiver: mob}}
  pay: {params: {mob: mob, payee: mob}, optional: {coins: number}}
  toss: {params: {mob: mob, good: object, target: object}}
  pour: {params: {mob: mob, vessel: good, into: object}}
  open_up: {params: {mob: mob, target: object}}
  close_up: {params: {mob: mob, target: object}}
  lock_with: {params: {mob: mob, target: object, key: tool}}
  tether: {description: tie to something, params: {mob: mob, target: object, post: object}}
  release: {description: untie or let go, params: {mob: mob, target: object}}
  lead: {description: lead or drive, params: {mob: mob, led: mob, goal: object}}
  feed: {params: {mob: mob, eater: mob, fodder: good}}
  consume: {description: eat or drink, params: {mob: mob, meal: object}}
  cook: {params: {mob: mob, dish: food, hearth: fixture}}
  chop: {description: cut or fell, params: {mob: mob, target: object, tool: tool}}
  dig: {params: {mob: mob, ground: object, tool: tool}}
  sow: {params: {mob: mob, seed: good, field: object}}
  reap: {params: {mob: mob, field: object, tool: tool}}
  mend: {params: {mob: mob, target: object, tool: tool}}
  craft: {description: 'spin, weave, forge or build', params: {mob: mob, product: good, material: good}}
  sweep: {params: {mob: mob, floor: object, tool: tool}}
  kindle: {params: {mob: mob, fire: object}}
  weigh: {params: {mob: mob, good: object, scales: tool}}
  hit_with: {description: strike with a thing, params: {mob: mob, target: object, weapon: good}}
  maul: {description: 'attack with tooth, beak, hoof or fist', params: {mob: mob, target: object}}
  catch: {description: seize a living creature, params: {mob: mob, prey: mob}}
