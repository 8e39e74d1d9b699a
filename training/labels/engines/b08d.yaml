types: {}
actions:
  travel: {description: 'go somewhere, manner unspecified', params: {actor: performer}, optional: {to: object, speed: [slow, fast]}}
  walk: {params: {actor: performer}, optional: {to: object, speed: [slow, fast]}}
  run: {params: {actor: performer}, optional: {to: object, speed: [slow, fast]}}
  stroll: {params: {actor: performer}, optional: {to: object}}
  march: {params: {actor: performer}, optional: {to: object}}
  stride: {params: {actor: performer}, optional: {to: object}}
  jog: {params: {actor: performer}, optional: {to: object}}
  sprint: {params: {actor: performer}, optional: {to: object}}
  hurry: {description: move with haste, params: {actor: performer}, optional: {to: object}}
  tiptoe: {params: {actor: performer}, optional: {to: object}}
  sneak: {params: {actor: performer}, optional: {to: object}}
  limp: {params: {actor: performer}, optional: {to: object}}
  stagger: {params: {actor: performer}, optional: {to: object}}
  shuffle: {params: {actor: performer}, optional: {to: object}}
  crawl: {params: {actor: performer}, optional: {to: object}}
  skip: {params: {actor: performer}, optional: {to: object}}
  hop: {params: {actor: performer}, optional: {to: object}}
  jump: {params: {actor: performer}, optional: {to: object}}
  dive: {params: {actor: performer}, optional: {to: object}}
  swim: {params: {actor: performer}, optional: {to: object}}
  wade: {params: {actor: performer}, optional: {to: object}}
  fly: {params: {actor: performer}, optional: {to: object}}
  slide: {params: {actor: performer}, optional: {to: object}}
  roll: {params: {actor: performer}, optional: {to: object}}
  climb: {params: {actor: performer}, optional: {to: object}}
  descend: {description: go down stairs or a slope, params: {actor: performer}, optional: {to: object}}
  approach: {params: {actor: performer}, optional: {to: object}}
  arrive: {description: reach a place, params: {actor: performer}, optional: {to: object}}
  go_back: {description: return to a place, params: {actor: performer}, optional: {to: object}}
  wander: {description: roam without a goal, params: {actor: performer}, optional: {to: object}}
  pace: {description: walk to and fro, params: {actor: performer}, optional: {to: object}}
  charge: {description: rush at something, params: {actor: performer}, optional: {to: object}}
  trudge: {params: {actor: performer}, optional: {to: object}}
  enter: {params: {actor: performer}, optional: {place: object}}
  exit: {params: {actor: performer}, optional: {place: object}}
  flee: {description: run away from, params: {actor: performer}, optional: {place: object}}
  back_away: {description: retreat from, params: {actor: performer}, optional: {place: object}}
  cross: {description: go over or through, params: {actor: performer}, optional: {place: object}}
  pass_by: {description: go past, params: {actor: performer}, optional: {place: object}}
  hide: {params: {actor: performer}, optional: {place: object}}
  emerge: {description: come out of, params: {actor: performer}, optional: {place: object}}
  step: {params: {actor: performer}, optional: {direction: [forward, back, left, right, up, down]}}
  lean: {params: {actor: performer}, optional: {direction: [forward, back, left, right, up, down]}}
  sway: {params: {actor: performer}, optional: {direction: [forward, back, left, right, up, down]}}
  ride: {params: {actor: performer}, optional: {vehicle: object, to: object}}
  drive: {params: {actor: performer}, optional: {vehicle: object, to: object}}
  row: {params: {actor: performer}, optional: {vehicle: object, to: object}}
  mount: {params: {actor: performer}, optional: {vehicle: object, to: object}}
  dismount: {params: {actor: performer}, optional: {vehicle: object, to: object}}
  board: {description: get into a vehicle, params: {actor: performer}, optional: {vehicle: object, to: object}}
  stop: {params: {actor: performer}}
  wait: {description: idle in place, params: {actor: performer}}
  stand_up: {params: {actor: performer}}
  stand_idle: {description: stand still, params: {actor: performer}}
  sit_up: {params: {actor: performer}}
  kneel: {params: {actor: performer}}
  crouch: {params: {actor: performer}}
  bend_over: {description: stoop, params: {actor: performer}}
  straighten_up: {params: {actor: performer}}
  stretch: {params: {actor: performer}}
  stumble: {params: {actor: performer}}
  fall: {params: {actor: performer}}
  collapse: {params: {actor: performer}}
  faint: {params: {actor: performer}}
  die: {params: {actor: performer}}
  wake_up: {params: {actor: performer}}
  yawn: {params: {actor: performer}}
  spin: {params: {actor: performer}}
  dance: {params: {actor: performer}}
  freeze: {description: go rigid, params: {actor: performer}}
  flinch: {params: {actor: performer}}
  startle: {description: jump with surprise, params: {actor: performer}}
  shiver: {params: {actor: performer}}
  fidget: {description: small restless movements, params: {actor: performer}}
  struggle: {description: writhe to get free, params: {actor: performer}}
  duck: {params: {actor: performer}}
  dodge: {params: {actor: performer}}
  curl_up: {params: {actor: performer}}
  sit_down: {params: {actor: performer}, optional: {'on': object}}
  lie_down: {params: {actor: performer}, optional: {'on': object}}
  sleep: {params: {actor: performer}, optional: {'on': object}}
  lean_on: {params: {actor: performer}, optional: {'on': object}}
  rest: {params: {actor: performer}, optional: {'on': object}}
  turn_to: {params: {actor: performer}, optional: {target: object}}
  turn_away: {params: {actor: performer}, optional: {target: object}}
  look_at: {params: {actor: performer}, optional: {target: object}}
  glance: {params: {actor: performer}, optional: {target: object}}
  stare: {params: {actor: performer}, optional: {target: object}}
  glare: {params: {actor: performer}, optional: {target: object}}
  peer: {params: {actor: performer}, optional: {target: object}}
  look_around: {description: scan the surroundings, params: {actor: performer}, optional: {target: object}}
  watch: {params: {actor: performer}, optional: {target: object}}
  inspect: {params: {actor: performer}, optional: {target: object}}
  search: {description: look for the target, params: {actor: performer}, optional: {target: object}}
  notice: {description: catch sight of or find, params: {actor: performer}, optional: {target: object}}
  listen: {params: {actor: performer}, optional: {target: object}}
  sniff: {params: {actor: performer}, optional: {target: object}}
  point: {params: {actor: performer}, optional: {target: object}}
  reach: {description: stretch a hand toward, params: {actor: performer}, optional: {target: object}}
  aim: {params: {actor: performer}, optional: {target: object}}
  talk: {description: ordinary speech, params: {speaker: performer}, optional: {listener: performer, topic: text}}
  ask: {params: {speaker: performer}, optional: {listener: performer, topic: text}}
  answer: {params: {speaker: performer}, optional: {listener: performer, topic: text}}
  explain: {params: {speaker: performer}, optional: {listener: performer, topic: text}}
  tell_story: {description: narrate at length, params: {speaker: performer}, optional: {listener: performer, topic: text}}
  converse: {description: two-way talk, params: {speaker: performer}, optional: {listener: performer, topic: text}}
  argue: {params: {speaker: performer}, optional: {listener: performer, topic: text}}
  whisper: {params: {speaker: performer}, optional: {listener: performer}}
  mutter: {params: {speaker: performer}, optional: {listener: performer}}
  shout: {params: {speaker: performer}, optional: {listener: performer}}
  exclaim: {params: {speaker: performer}, optional: {listener: performer}}
  call_out: {description: hail or summon, params: {speaker: performer}, optional: {listener: performer}}
  command: {description: give an order, params: {speaker: performer}, optional: {listener: performer}}
  plead: {params: {speaker: performer}, optional: {listener: performer}}
  scold: {params: {speaker: performer}, optional: {listener: performer}}
  threaten: {params: {speaker: performer}, optional: {listener: performer}}
  greet: {params: {speaker: performer}, optional: {listener: performer}}
  farewell: {description: say goodbye, params: {speaker: performer}, optional: {listener: performer}}
  thank: {params: {speaker: performer}, optional: {listener: performer}}
  apologize: {params: {speaker: performer}, optional: {listener: performer}}
  curse: {params: {speaker: performer}, optional: {listener: performer}}
  stammer: {params: {speaker: performer}, optional: {listener: performer}}
  sing: {params: {speaker: performer}, optional: {listener: performer}}
  pray: {params: {speaker: performer}, optional: {listener: performer}}
  cheer: {params: {speaker: performer}, optional: {listener: performer}}
  comfort: {description: soothe someone, params: {speaker: performer}, optional: {listener: performer}}
  phone: {description: make a call, params: {speaker: performer}, optional: {listener: performer}}
  laugh: {params: {actor: performer}}
  giggle: {params: {actor: performer}}
  chuckle: {params: {actor: performer}}
  cry: {params: {actor: performer}}
  sob: {params: {actor: performer}}
  scream: {params: {actor: performer}}
  groan: {params: {actor: performer}}
  sigh: {params: {actor: performer}}
  gasp: {params: {actor: performer}}
  pant: {params: {actor: performer}}
  cough: {params: {actor: performer}}
  sneeze: {params: {actor: performer}}
  snore: {params: {actor: performer}}
  snort: {params: {actor: performer}}
  whistle: {params: {actor: performer}}
  hum: {params: {actor: performer}}
  gulp: {params: {actor: performer}}
  spit: {params: {actor: performer}}
  blush: {params: {actor: performer}}
  pale: {description: lose colour, params: {actor: performer}}
  blink: {params: {actor: performer}}
  close_eyes: {params: {actor: performer}}
  open_eyes: {params: {actor: performer}}
  roll_eyes: {params: {actor: performer}}
  raise_eyebrows: {params: {actor: performer}}
  squint: {params: {actor: performer}}
  pout: {params: {actor: performer}}
  grimace: {params: {actor: performer}}
  bite_lip: {params: {actor: performer}}
  lick_lips: {params: {actor: performer}}
  gape: {description: mouth falls open, params: {actor: performer}}
  shake_head: {params: {actor: performer}}
  shrug: {params: {actor: performer}}
  clap: {params: {actor: performer}}
  snap_fingers: {params: {actor: performer}}
  cross_arms: {params: {actor: performer}}
  clench_fist: {params: {actor: performer}}
  wring_hands: {params: {actor: performer}}
  hang_head: {description: lower the head, params: {actor: performer}}
  raise_head: {params: {actor: performer}}
  tilt_head: {params: {actor: performer}}
  cover_face: {params: {actor: performer}}
  stamp_foot: {params: {actor: performer}}
  wipe_tears: {params: {actor: performer}}
  clear_throat: {params: {actor: performer}}
  think: {description: pondering pose, params: {actor: performer}}
  wag_tail: {params: {actor: performer}}
  flap_wings: {params: {actor: performer}}
  smile: {params: {actor: performer}, optional: {at: performer}}
  grin: {params: {actor: performer}, optional: {at: performer}}
  sneer: {params: {actor: performer}, optional: {at: performer}}
  frown: {params: {actor: performer}, optional: {at: performer}}
  wink: {params: {actor: performer}, optional: {at: performer}}
  nod: {params: {actor: performer}, optional: {at: performer}}
  wave: {params: {actor: performer}, optional: {at: performer}}
  beckon: {params: {actor: performer}, optional: {at: performer}}
  bow: {params: {actor: performer}, optional: {at: performer}}
  curtsy: {params: {actor: performer}, optional: {at: performer}}
  salute: {params: {actor: performer}, optional: {at: performer}}
  gesture: {description: any other hand sign, params: {actor: performer}, optional: {at: performer}}
  growl: {params: {actor: performer}, optional: {at: performer}}
  bark: {params: {actor: performer}, optional: {at: performer}}
  roar: {params: {actor: performer}, optional: {at: performer}}
  hiss: {params: {actor: performer}, optional: {at: performer}}
  emote: {description: show a feeling in face and body, params: {actor: performer, mood: [happy, sad, angry, afraid, surprised, disgusted]}}
  scratch: {params: {actor: performer}, optional: {part: [head, face, eyes, hand, arm, leg, chest]}}
  rub: {params: {actor: performer}, optional: {part: [head, face, eyes, hand, arm, leg, chest]}}
  raise_limb: {description: lift a part of the body, params: {actor: performer}, optional: {part: [head, face, eyes, hand, arm, leg, chest]}}
  touch_self: {description: put a hand to oneself, params: {actor: performer}, optional: {part: [head, face, eyes, hand, arm, leg, chest]}}
  follow: {params: {actor: performer}, optional: {partner: performer}}
  chase: {params: {actor: performer}, optional: {partner: performer}}
  lead: {description: guide someone along, params: {actor: performer}, optional: {partner: performer}}
  hug: {params: {actor: performer}, optional: {partner: performer}}
  kiss: {params: {actor: performer}, optional: {partner: performer}}
  shake_hands: {params: {actor: performer}, optional: {partner: performer}}
  hold_hands: {params: {actor: performer}, optional: {partner: performer}}
  pat: {params: {actor: performer}, optional: {partner: performer}}
  caress: {description: stroke gently, params: {actor: performer}, optional: {partner: performer}}
  nudge: {params: {actor: performer}, optional: {partner: performer}}
  tickle: {params: {actor: performer}, optional: {partner: performer}}
  help_up: {description: raise or support someone, params: {actor: performer}, optional: {partner: performer}}
  grab: {description: seize someone, params: {actor: performer}, optional: {partner: performer}}
  wrestle: {params: {actor: performer}, optional: {partner: performer}}
  tackle: {params: {actor: performer}, optional: {partner: performer}}
  strangle: {params: {actor: performer}, optional: {partner: performer}}
  feed: {description: give food to, params: {actor: performer}, optional: {partner: performer}}
  bandage: {description: tend a wound, params: {actor: performer}, optional: {partner: performer}}
  rouse: {description: wake someone, params: {actor: performer}, optional: {partner: performer}}
  pick_up: {params: {actor: performer}, optional: {prop: object, from: object}}
  take: {description: receive or take an object, params: {actor: performer}, optional: {prop: object, from: object}}
  take_out: {description: draw from a pocket or container, params: {actor: performer}, optional: {prop: object, from: object}}
  snatch: {params: {actor: performer}, optional: {prop: object, from: object}}
  gather: {description: collect several things, params: {actor: performer}, optional: {prop: object, from: object}}
  steal: {params: {actor: performer}, optional: {prop: object, from: object}}
  catch: {params: {actor: performer}, optional: {prop: object, from: object}}
  put_down: {params: {actor: performer}, optional: {prop: object, to: object}}
  put_in: {description: stow in a pocket or container, params: {actor: performer}, optional: {prop: object, to: object}}
  drop: {params: {actor: performer}, optional: {prop: object, to: object}}
  throw: {params: {actor: performer}, optional: {prop: object, to: object}}
  carry: {params: {actor: performer}, optional: {prop: object, to: object}}
  drag: {params: {actor: performer}, optional: {prop: object, to: object}}
  hang_up: {params: {actor: performer}, optional: {prop: object, to: object}}
  pour: {params: {actor: performer}, optional: {prop: object, to: object}}
  give: {params: {actor: performer}, optional: {prop: object, to: object}}
  offer: {description: hold out, params: {actor: performer}, optional: {prop: object, to: object}}
  show: {params: {actor: performer}, optional: {prop: object, to: object}}
  pay: {description: hand over money, params: {actor: performer}, optional: {prop: object, to: object}}
  hold: {params: {actor: performer}, optional: {prop: object}}
  lift: {params: {actor: performer}, optional: {prop: object}}
  release: {description: let go, params: {actor: performer}, optional: {prop: object}}
  push: {params: {actor: performer}, optional: {prop: object}}
  pull: {params: {actor: performer}, optional: {prop: object}}
  shake: {params: {actor: performer}, optional: {prop: object}}
  squeeze: {params: {actor: performer}, optional: {prop: object}}
  touch: {params: {actor: performer}, optional: {prop: object}}
  tap: {params: {actor: performer}, optional: {prop: object}}
  knock: {params: {actor: performer}, optional: {prop: object}}
  press: {params: {actor: performer}, optional: {prop: object}}
  open: {params: {actor: performer}, optional: {prop: object}}
  close: {params: {actor: performer}, optional: {prop: object}}
  slam: {params: {actor: performer}, optional: {prop: object}}
  lock: {params: {actor: performer}, optional: {prop: object}}
  unlock: {params: {actor: performer}, optional: {prop: object}}
  tie: {params: {actor: performer}, optional: {prop: object}}
  untie: {params: {actor: performer}, optional: {prop: object}}
  wrap: {params: {actor: performer}, optional: {prop: object}}
  unfold: {params: {actor: performer}, optional: {prop: object}}
  fold: {params: {actor: performer}, optional: {prop: object}}
  tear: {params: {actor: performer}, optional: {prop: object}}
  break: {description: smash something, params: {actor: performer}, optional: {prop: object}}
  cut: {params: {actor: performer}, optional: {prop: object}}
  chop: {params: {actor: performer}, optional: {prop: object}}
  dig: {params: {actor: performer}, optional: {prop: object}}
  hammer: {params: {actor: performer}, optional: {prop: object}}
  build: {description: make or repair, params: {actor: performer}, optional: {prop: object}}
  sweep: {params: {actor: performer}, optional: {prop: object}}
  wipe: {params: {actor: performer}, optional: {prop: object}}
  wash: {params: {actor: performer}, optional: {prop: object}}
  stir: {params: {actor: performer}, optional: {prop: object}}
  cook: {params: {actor: performer}, optional: {prop: object}}
  eat: {params: {actor: performer}, optional: {prop: object}}
  drink: {params: {actor: performer}, optional: {prop: object}}
  sip: {params: {actor: performer}, optional: {prop: object}}
  chew: {params: {actor: performer}, optional: {prop: object}}
  lick: {params: {actor: performer}, optional: {prop: object}}
  smoke: {params: {actor: performer}, optional: {prop: object}}
  light: {description: kindle or switch on, params: {actor: performer}, optional: {prop: object}}
  extinguish: {params: {actor: performer}, optional: {prop: object}}
  read: {params: {actor: performer}, optional: {prop: object}}
  write: {params: {actor: performer}, optional: {prop: object}}
  paint: {description: draw or paint, params: {actor: performer}, optional: {prop: object}}
  type: {params: {actor: performer}, optional: {prop: object}}
  sew: {params: {actor: performer}, optional: {prop: object}}
  put_on: {params: {actor: performer}, optional: {prop: object}}
  take_off: {params: {actor: performer}, optional: {prop: object}}
  cover: {description: spread something over, params: {actor: performer}, optional: {prop: object}}
  operate: {description: work a tool or machine, params: {actor: performer}, optional: {prop: object}}
  ring_bell: {params: {actor: performer}, optional: {prop: object}}
  play_instrument: {params: {actor: performer}, optional: {prop: object}}
  play: {description: amuse oneself, params: {actor: performer}, optional: {prop: object}}
  draw_weapon: {params: {actor: performer}, optional: {prop: object}}
  sheathe: {params: {actor: performer}, optional: {prop: object}}
  reload: {params: {actor: performer}, optional: {prop: object}}
  brandish: {description: wave something about, params: {actor: performer}, optional: {prop: object}}
  blow: {params: {actor: performer}, optional: {prop: object}}
  attack: {description: unspecified violence, params: {attacker: performer}, optional: {victim: object, weapon: prop}}
  strike: {description: land a blow, params: {attacker: performer}, optional: {victim: object, weapon: prop}}
  punch: {params: {attacker: performer}, optional: {victim: object, weapon: prop}}
  slap: {params: {attacker: performer}, optional: {victim: object, weapon: prop}}
  kick: {params: {attacker: performer}, optional: {victim: object, weapon: prop}}
  stab: {params: {attacker: performer}, optional: {victim: object, weapon: prop}}
  slash: {params: {attacker: performer}, optional: {victim: object, weapon: prop}}
  shoot: {params: {attacker: performer}, optional: {victim: object, weapon: prop}}
  whip: {params: {attacker: performer}, optional: {victim: object, weapon: prop}}
  bite: {params: {attacker: performer}, optional: {victim: object, weapon: prop}}
  claw: {params: {attacker: performer}, optional: {victim: object, weapon: prop}}
  shove: {params: {attacker: performer}, optional: {victim: object, weapon: prop}}
  parry: {description: block a blow, params: {attacker: performer}, optional: {victim: object, weapon: prop}}
  kill: {params: {attacker: performer}, optional: {victim: object, weapon: prop}}
  play_sound: {description: a noise is heard, params: {sound: text}, optional: {source: object}}
  set_weather: {description: the weather changes, params: {weather: [rain, snow, wind, storm, fog, sun]}}
  auto_open: {description: opens by itself, params: {prop: prop}}
  auto_close: {description: shuts by itself, params: {prop: prop}}
  prop_fall: {description: an object falls, params: {prop: prop}}
  prop_break: {description: an object breaks by itself, params: {prop: prop}}
  explode: {description: an explosion, optional: {at: object}}
  burn: {description: fire flares, optional: {at: object}}
  lights_out: {description: it goes dark, optional: {at: object}}
  change_scene: {description: cut to another place, optional: {at: object}}
