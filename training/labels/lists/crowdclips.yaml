# Animation clips for the extras and creatures of a crowd simulator.
actions:
  stroll: {description: "move on foot at an easy pace, in any direction"}
  jog: {description: "run, toward or away from something"}
  sneak: {}
  hop: {description: "jump or leap"}
  clamber: {description: "climb up, down or over"}
  paddle: {description: "swim"}
  flap: {description: "fly"}
  mount_up: {description: "board a horse, boat or vehicle"}
  dismount: {description: "leave a horse, boat or vehicle"}
  pivot: {description: "turn the body or the head"}
  step_aside: {description: "dodge, back off or clear the way"}
  stand_still: {description: "stop, wait or stand on watch"}
  stand_up: {}
  sit_down: {}
  recline: {description: "lie down"}
  doze: {}
  bow_kneel: {}
  topple: {description: "fall over, faint or drop dead"}
  duck_cover: {description: "crouch out of sight"}
  grab: {description: "pick up or seize with the hands"}
  lay_down_prop: {description: "place a held thing"}
  drop_prop: {description: "lose or loosen one's hold of a thing"}
  pass_prop: {description: "hand a thing to someone"}
  lug: {description: "walk with a load"}
  toss: {}
  shove: {}
  tug: {}
  change_clothes: {description: "put a garment on or take it off"}
  use_door: {description: "open, shut, lock or knock"}
  use_switch: {description: "work a tap, crank, dial or button"}
  tend_fire: {description: "light, feed or put out a flame"}
  stir_pot: {description: "cook"}
  handiwork: {description: "build, mend or do manual chores"}
  scrub: {description: "wash or clean"}
  chew: {description: "eat or bite"}
  swig: {description: "drink"}
  scribble: {description: "write or draw"}
  brawl: {description: "strike, kick or fight"}
  aim_fire: {description: "aim or shoot a weapon"}
  embrace: {description: "hug, kiss or caress"}
  chat: {}
  holler: {description: "shout, scream or howl"}
  gesture: {description: "wave, nod, point or sign"}
  peer: {description: "look at something"}
  rummage: {}
  chuckle: {}
  sob: {description: "weep, groan or sigh"}
  grimace: {}
  flinch: {description: "start or shudder"}
  busk: {description: "sing or play an instrument"}
  jig: {description: "dance"}
