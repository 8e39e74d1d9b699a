types: {critter: folk}
actions:
  walk: {description: go somewhere at an ordinary pace, params: {agent: folk}, optional: {to: object, from: object}}
  stroll: {description: wander or amble at leisure, params: {agent: folk}, optional: {to: object}}
  march: {description: stride with purpose, params: {agent: folk}, optional: {to: object}}
  run: {description: move fast on foot, params: {agent: folk}, optional: {to: object, from: object}}
  sneak: {description: creep or crawl quietly, params: {agent: folk}, optional: {to: object}}
  flee: {description: run away from danger, params: {agent: folk}, optional: {from: object}}
  depart: {description: go out of or away from a place, params: {agent: folk}, optional: {from: object}}
  ride: {description: travel on an animal or in a vehicle, params: {agent: folk}, optional: {mount: object, to: object}}
  climb: {description: 'go up or down something, or mount', params: {agent: folk}, optional: {onto: object}}
  halt: {description: 'stop, pause or wait', params: {agent: folk}, optional: {seconds: number}}
  trail: {description: follow or chase someone, params: {agent: folk}, optional: {quarry: folk}}
  say: {description: speak in a normal voice, params: {agent: folk}, optional: {to: folk, topic: text}}
  whisper: {description: speak under the breath, params: {agent: folk}, optional: {to: folk}}
  shout: {description: 'yell, call or scream', params: {agent: folk}, optional: {to: folk}}
  ask: {description: put a question or request, params: {agent: folk}, optional: {to: folk, topic: text}}
  answer: {description: reply to someone, params: {agent: folk}, optional: {to: folk}}
  greet: {description: 'tip the hat, wave, bow or shake hands', params: {agent: folk}, optional: {whom: folk}}
  sing: {description: 'sing, hum or whistle', params: {agent: folk}, optional: {song: text}}
  laugh: {description: 'laugh, chuckle or grin', params: {agent: folk}, optional: {at: object}}
  weep: {description: cry or sob, params: {agent: folk}}
  glance: {description: take a quick look or notice, params: {agent: folk}, optional: {at: object}}
  stare: {description: 'look long and hard, watch', params: {agent: folk}, optional: {at: object}}
  inspect: {description: 'examine, read or search something', params: {agent: folk}, optional: {what: object}}
  point: {description: point or gesture toward something, params: {agent: folk}, optional: {at: object}}
  take: {description: pick something up or get it out, params: {agent: folk}, optional: {goods: goods, from: object}}
  snatch: {description: grab quickly or by force, params: {agent: folk}, optional: {goods: object, from: object}}
  steal: {description: take what belongs to another, params: {agent: folk}, optional: {goods: goods, from: object}}
  carry: {description: 'bring, haul or drag something', params: {agent: folk}, optional: {load: object, to: object}}
  set_down: {description: put or drop something somewhere, params: {agent: folk}, optional: {goods: goods, 'on': object}}
  toss: {description: throw something, params: {agent: folk}, optional: {goods: object, at: object}}
  hand_over: {description: give or offer something, params: {agent: folk}, optional: {goods: goods, to: folk}}
  pay: {description: hand over money, params: {agent: folk}, optional: {to: folk, dollars: number}}
  open_up: {description: 'open a door, box or parcel', params: {agent: folk}, optional: {what: goods}}
  shut: {description: close or lock something, params: {agent: folk}, optional: {what: goods}}
  sit_down: {description: take a seat, params: {agent: folk}, optional: {'on': object}}
  get_up: {description: rise to the feet or out of bed, params: {agent: folk}, optional: {from: object}}
  bed_down: {description: lie down or go to sleep, params: {agent: folk}, optional: {'on': object}}
  tumble: {description: fall or stumble, params: {agent: folk}, optional: {onto: object}}
  eat: {description: eat something, params: {agent: folk}, optional: {food: object}}
  drink: {description: drink something, params: {agent: folk}, optional: {beverage: goods}}
  light: {description: 'light a lamp, fire or smoke', params: {agent: folk}, optional: {what: goods}}
  punch: {description: strike with a hand or foot, params: {agent: folk}, optional: {victim: object, times: number}}
  club: {description: strike or cut with something held, params: {agent: folk}, optional: {victim: object, weapon: goods}}
  draw_weapon: {description: pull out or aim a weapon, params: {agent: folk}, optional: {weapon: goods, 'on': folk}}
  shoot: {description: fire a weapon, params: {agent: folk}, optional: {victim: object, weapon: goods, shots: number}}
  lasso: {description: rope or tie up, params: {agent: folk}, optional: {catch: object, rope: goods}}
  embrace: {description: hug or kiss, params: {agent: folk}, optional: {whom: folk}}
  deal_cards: {description: deal a hand of poker, params: {agent: folk}, optional: {to: folk, count: number}}
  pan_gold: {description: pan or dig in the ground, params: {agent: folk}, optional: {at: site}}
