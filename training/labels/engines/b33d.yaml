types: {}
actions:
  go: {description: move by any unspecified means, params: {actor: character}, optional: {dest: object, pace: [slow, normal, fast]}}
  walk: {params: {actor: character}, optional: {dest: object, steps: number}}
  run: {description: run or hurry, params: {actor: character}, optional: {dest: object}}
  sneak: {params: {actor: character}, optional: {dest: object}}
  crawl: {params: {actor: character}, optional: {dest: object}}
  stagger: {description: 'limp, reel or stumble along', params: {actor: character}, optional: {dest: object}}
  wander: {description: roam or pace about, params: {actor: character}}
  approach: {params: {actor: character}, optional: {target: object}}
  retreat: {description: step or draw back, params: {actor: character}, optional: {from: object}}
  flee: {params: {actor: character}, optional: {from: object}}
  enter: {description: come in or arrive, params: {actor: character}, optional: {site: site}}
  leave: {description: go out or away, params: {actor: character}, optional: {site: site}}
  return: {params: {actor: character}, optional: {dest: object}}
  follow: {params: {actor: character}, optional: {target: character}}
  chase: {params: {actor: character}, optional: {target: character}}
  lead: {description: guide or escort, params: {actor: character}, optional: {target: character, dest: object}}
  climb: {params: {actor: character}, optional: {target: object, direction: [up, down]}}
  jump: {params: {actor: character}, optional: {dest: object}}
  swim: {description: swim or wade, params: {actor: character}, optional: {dest: object}}
  fly: {params: {actor: character}, optional: {dest: object}}
  ride: {description: travel on horseback, params: {actor: character}, optional: {mount: object, dest: object}}
  drive: {description: 'travel by wagon, boat or other vehicle', params: {actor: character}, optional: {vehicle: gear, dest: object}}
  mount: {description: get on a horse or into a vehicle, params: {actor: character}, optional: {mount: object}}
  dismount: {params: {actor: character}, optional: {mount: object}}
  stop: {description: come to a halt, params: {actor: character}}
  wait: {description: wait or pause, params: {actor: character}, optional: {seconds: number}}
  turn: {params: {actor: character}, optional: {toward: object}}
  hide: {params: {actor: character}, optional: {cover: object}}
  dance: {params: {actor: character}, optional: {partner: character}}
  sit: {params: {actor: character}, optional: {seat: object}}
  stand: {description: get up, params: {actor: character}}
  lie: {params: {actor: character}, optional: {'on': object}}
  kneel: {params: {actor: character}}
  crouch: {description: 'stoop, bend or duck', params: {actor: character}}
  lean: {params: {actor: character}, optional: {'on': object}}
  fall: {params: {actor: character}}
  sleep: {params: {actor: character}}
  wake: {params: {actor: character}}
  faint: {params: {actor: character}}
  die: {params: {actor: character}}
  say: {description: any ordinary speech, params: {speaker: character}, optional: {listener: character}}
  ask: {params: {speaker: character}, optional: {listener: character}}
  answer: {params: {speaker: character}, optional: {listener: character}}
  shout: {description: call or cry out, params: {speaker: character}, optional: {listener: character}}
  whisper: {description: speak low or mutter, params: {speaker: character}, optional: {listener: character}}
  order: {params: {speaker: character}, optional: {listener: character}}
  greet: {description: say hello or goodbye, params: {speaker: character}, optional: {listener: character}}
  thank: {params: {speaker: character}, optional: {listener: character}}
  threaten: {params: {speaker: character}, optional: {listener: character}}
  curse: {description: swear or insult, params: {speaker: character}, optional: {listener: character}}
  plead: {params: {speaker: character}, optional: {listener: character}}
  pray: {params: {actor: character}}
  sing: {params: {actor: character}}
  whistle: {params: {actor: character}}
  scream: {params: {actor: character}}
  growl: {description: any animal noise, params: {actor: character}}
  think: {description: ponder or remember, params: {actor: character}}
  look: {description: 'look, stare or watch', params: {actor: character}, optional: {target: object}}
  spot: {description: 'see, notice or find', params: {actor: character}, optional: {target: object}}
  examine: {params: {actor: character}, optional: {target: object}}
  search: {params: {actor: character}, optional: {target: object, area: object}}
  listen: {description: listen or hear, params: {actor: character}, optional: {target: object}}
  sniff: {params: {actor: character}, optional: {target: object}}
  read: {params: {actor: character}, optional: {item: gear}}
  write: {params: {actor: character}, optional: {item: gear}}
  smile: {params: {actor: character}, optional: {at: character}}
  laugh: {params: {actor: character}}
  weep: {params: {actor: character}}
  frown: {description: 'frown, scowl or glare', params: {actor: character}}
  sneer: {params: {actor: character}}
  wink: {params: {actor: character}, optional: {at: character}}
  blink: {description: blink or shut the eyes, params: {actor: character}}
  blush: {params: {actor: character}}
  sigh: {params: {actor: character}}
  gasp: {description: gasp or pant, params: {actor: character}}
  groan: {description: groan or grunt, params: {actor: character}}
  cough: {params: {actor: character}}
  yawn: {params: {actor: character}}
  spit: {params: {actor: character}}
  tremble: {params: {actor: character}}
  flinch: {description: start or wince, params: {actor: character}}
  emote: {description: any other show of feeling, params: {actor: character, mood: [glad, sad, angry, afraid, amazed]}}
  nod: {params: {actor: character}}
  headshake: {params: {actor: character}}
  shrug: {params: {actor: character}}
  point: {params: {actor: character}, optional: {target: object}}
  wave: {description: wave or beckon, params: {actor: character}, optional: {target: character}}
  bow: {description: 'bow, salute or tip the hat', params: {actor: character}, optional: {target: character}}
  clap: {params: {actor: character}}
  raise: {description: lift or stretch out a part of the body, params: {actor: character, part: [hand, arm, head, leg]}}
  handshake: {params: {actor: character}, optional: {partner: character}}
  hug: {params: {actor: character}, optional: {partner: character}}
  kiss: {params: {actor: character}, optional: {partner: character}}
  touch: {description: 'touch, pat or rub', params: {actor: character}, optional: {target: object}}
  take: {description: pick up or get out, params: {actor: character}, optional: {item: gear, from: object}}
  put: {params: {actor: character}, optional: {item: gear, dest: object}}
  drop: {params: {actor: character}, optional: {item: gear}}
  give: {params: {giver: character}, optional: {item: gear, recipient: character}}
  show: {params: {actor: character}, optional: {item: gear, viewer: character}}
  carry: {params: {actor: character}, optional: {load: object, dest: object}}
  lift: {params: {actor: character}, optional: {load: object}}
  throw: {params: {actor: character}, optional: {item: gear, target: object}}
  catch: {params: {actor: character}, optional: {item: gear}}
  push: {params: {actor: character}, optional: {target: object}}
  pull: {description: pull or drag, params: {actor: character}, optional: {target: object}}
  shake: {description: shake or brandish something, params: {actor: character}, optional: {target: object}}
  open: {params: {actor: character}, optional: {item: gear}}
  close: {params: {actor: character}, optional: {item: gear}}
  lock: {params: {actor: character}, optional: {item: gear}}
  unlock: {params: {actor: character}, optional: {item: gear}}
  knock: {params: {actor: character}, optional: {item: gear, times: number}}
  use: {description: work any tool or device, params: {actor: character}, optional: {item: gear}}
  break: {description: smash or tear, params: {actor: character}, optional: {item: gear}}
  cut: {params: {actor: character}, optional: {target: object, tool: gear}}
  tie: {params: {actor: character}, optional: {target: object}}
  untie: {params: {actor: character}, optional: {target: object}}
  dig: {params: {actor: character}, optional: {site: object}}
  build: {description: make or mend, params: {actor: character}, optional: {item: gear}}
  light: {description: kindle a fire or lamp, params: {actor: character}, optional: {item: gear}}
  douse: {description: put out a fire or lamp, params: {actor: character}, optional: {item: gear}}
  wash: {description: wash or wipe, params: {actor: character}, optional: {target: object}}
  wear: {description: put on clothes, params: {actor: character}, optional: {item: gear}}
  undress: {description: take off clothes, params: {actor: character}, optional: {item: gear}}
  eat: {params: {actor: character}, optional: {item: object}}
  drink: {params: {actor: character}, optional: {item: gear}}
  pour: {params: {actor: character}, optional: {item: gear, into: gear}}
  cook: {params: {actor: character}, optional: {item: gear}}
  smoke: {params: {actor: character}, optional: {item: gear}}
  pay: {params: {actor: character}, optional: {recipient: character, dollars: number}}
  buy: {params: {actor: character}, optional: {item: gear, dollars: number}}
  steal: {params: {actor: character}, optional: {item: gear, victim: character}}
  gamble: {params: {actor: character}, optional: {dollars: number}}
  draw: {description: pull out a weapon, params: {actor: character}, optional: {weapon: gear}}
  holster: {params: {actor: character}, optional: {weapon: gear}}
  aim: {params: {actor: character}, optional: {target: object, weapon: gear}}
  shoot: {params: {actor: character}, optional: {target: object, weapon: gear, shots: number}}
  reload: {params: {actor: character}, optional: {weapon: gear}}
  hit: {description: 'punch, strike or attack', params: {actor: character}, optional: {target: object, weapon: gear}}
  kick: {params: {actor: character}, optional: {target: object}}
  stab: {params: {actor: character}, optional: {target: object, weapon: gear}}
  bite: {params: {actor: character}, optional: {target: object}}
  grab: {description: seize and hold, params: {actor: character}, optional: {target: object}}
  release: {description: let go, params: {actor: character}, optional: {target: object}}
  dodge: {params: {actor: character}}
  kill: {params: {actor: character}, optional: {victim: character, weapon: gear}}
  bandage: {description: tend a wound, params: {actor: character}, optional: {patient: character}}
  lasso: {params: {actor: character}, optional: {target: object}}
  brand: {description: mark cattle, params: {actor: character}, optional: {target: character}}
  saddle: {params: {actor: character}, optional: {mount: character}}
  pan: {description: wash gravel for gold, params: {actor: character}, optional: {site: site}}
