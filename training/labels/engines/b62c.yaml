types: {hero: token, beast: token, monster: token, weapon: gear, container: gear, door: gear}
actions:
  move: {description: walk or travel, params: {token: token}, optional: {to: object, pace: [slow, normal, fast]}}
  dash: {description: run, params: {token: token}, optional: {to: object}}
  sneak: {description: creep or hide, params: {token: token}, optional: {to: object}}
  enter: {description: go in or arrive, params: {area: object, token: token}}
  leave: {description: go out or away, params: {token: token}, optional: {area: object}}
  climb: {description: climb, params: {token: token}, optional: {'on': object, direction: [up, down]}}
  leap: {description: jump, params: {token: token}, optional: {to: object}}
  ride: {description: 'go by mount, boat or vehicle', params: {token: token}, optional: {mount: object, to: object}}
  follow: {description: follow or chase, params: {leader: token, token: token}}
  hold: {description: stop or wait, params: {token: token}}
  face: {description: turn, params: {token: token}, optional: {toward: object}}
  sit: {description: sit down, params: {token: token}, optional: {'on': object}}
  stand: {description: get up, params: {token: token}}
  stoop: {description: 'kneel, lean or bend', params: {token: token}}
  drop_prone: {description: fall or lie down, params: {token: token}}
  rest: {description: go to sleep, params: {token: token}}
  say: {description: speak, params: {speaker: token}, optional: {listener: token}}
  ask: {description: put a question, params: {speaker: token}, optional: {listener: token}}
  call: {description: shout or exclaim, params: {speaker: token}, optional: {listener: token}}
  whisper: {description: speak low, params: {speaker: token}, optional: {listener: token}}
  look: {description: look at or see, params: {token: token}, optional: {at: object}}
  investigate: {description: 'search, examine or read', params: {subject: object, token: token}}
  listen: {description: listen, params: {token: token}, optional: {to: object}}
  nod: {description: nod or bow, params: {token: token}}
  shake_head: {description: shake the head, params: {token: token}}
  shrug: {description: shrug, params: {token: token}}
  point: {description: point or wave, params: {token: token}, optional: {at: object}}
  smile: {description: smile or grin, params: {token: token}, optional: {at: token}}
  emote: {description: 'frown, weep or show another feeling', params: {token: token}, optional: {mood: [sad, angry, afraid, surprised]}}
  laugh: {description: laugh, params: {token: token}}
  sigh: {description: 'sigh, groan or gasp', params: {token: token}}
  touch: {description: 'touch, hug or kiss', params: {target: object, token: token}}
  take: {description: pick up or draw, params: {item: gear, token: token}, optional: {from: object}}
  put: {description: 'set down, drop or stow', params: {item: gear, token: token}, optional: {'on': object}}
  give: {description: hand over, params: {giver: token, item: gear}, optional: {receiver: token}}
  throw: {description: throw, params: {token: token, item: gear}, optional: {at: object}}
  carry: {description: carry or drag, params: {token: token, load: object}, optional: {to: object}}
  open: {description: open or unlock, params: {item: gear, token: token}}
  close: {description: shut or lock, params: {item: gear, token: token}}
  use: {description: work a tool or device, params: {item: gear, token: token}}
  consume: {description: eat or drink, params: {token: token}, optional: {item: object}}
  shove: {description: push or pull, params: {target: object, token: token}}
  grapple: {description: seize someone, params: {target: token, token: token}}
  attack: {description: strike in melee, params: {attacker: token}, optional: {target: object, weapon: gear}}
  shoot: {description: make a ranged attack, params: {attacker: token}, optional: {target: object, weapon: gear}}
  dodge: {description: avoid or parry a blow, params: {token: token}}
  die: {description: die, params: {token: token}}
  cast: {description: cast a spell, params: {caster: token}, optional: {target: object}}
  roll_dice: {description: throw dice, params: {token: token}}
