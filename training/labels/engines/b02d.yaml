types: {}
actions:
  MV: {description: move a token anywhere by any means, params: {tok: token}, optional: {dest: object, squares: number}}
  DSH: {description: run or hurry, params: {tok: token}, optional: {dest: object}}
  SNK: {description: creep or sneak, params: {tok: token}, optional: {dest: object}}
  CLM: {description: climb up or down, params: {tok: token}, optional: {obj: object}}
  JMP: {description: jump, params: {tok: token}, optional: {dest: object}}
  SWM: {description: swim or dive, params: {tok: token}, optional: {dest: object}}
  FLY: {description: fly, params: {tok: token}, optional: {dest: object}}
  MNT: {description: 'mount, board or ride', params: {steed: object, tok: token}}
  DMNT: {description: get off a mount or vehicle, params: {tok: token}, optional: {steed: object}}
  M_IN: {description: enter or arrive, params: {tok: token}, optional: {area: map}}
  M_OUT: {description: leave, params: {tok: token}, optional: {area: map}}
  FLW: {description: follow or chase, params: {lead: token, tok: token}}
  RTRT: {description: flee or back off, params: {tok: token}, optional: {from: object}}
  HLT: {description: 'stop, pause or wait', params: {tok: token}, optional: {seconds: number}}
  FCE: {description: turn to face, params: {tok: token}, optional: {toward: object}}
  HID: {description: hide oneself, params: {tok: token}, optional: {cover: object}}
  st01: {description: sit down, params: {tok: token}, optional: {'on': object}}
  st02: {description: stand up, params: {tok: token}}
  st03: {description: lie down or fall prone, params: {tok: token}, optional: {'on': object}}
  st04: {description: 'kneel, crouch or bend', params: {tok: token}}
  st05: {description: go to sleep or rest, params: {tok: token}, optional: {hours: number}}
  st06: {description: wake up, params: {tok: token}}
  st09: {description: die, params: {tok: token}}
  ATK: {description: strike or attack in any way, params: {src: token}, optional: {tgt: object, wpn: asset, times: number}}
  RNG: {description: shoot, params: {src: token}, optional: {tgt: object, wpn: asset}}
  GRPL: {description: seize or hold someone, params: {tgt: token, src: token}}
  SHV: {description: 'push, pull or drag', params: {tgt: object, src: token}}
  KIL: {description: kill, params: {tgt: token, src: token}, optional: {wpn: asset}}
  DDG: {description: dodge or parry, params: {tok: token}}
  BND: {description: tie up or fasten, params: {tgt: object, src: token}, optional: {with: asset}}
  FREE: {description: release someone, params: {tgt: token, src: token}}
  HEAL: {description: tend or heal, params: {src: token}, optional: {tgt: token, amount: number}}
  CST: {description: cast a spell, params: {src: token}, optional: {tgt: object}}
  RLL: {description: roll dice, params: {tok: token}, optional: {count: number, sides: number}}
  INIT: {description: join the turn order, params: {tok: token}}
  pkup: {description: pick up or take, params: {itm: asset, tok: token}, optional: {from: object, count: number}}
  drp: {description: 'put down, place or drop', params: {itm: asset, tok: token}, optional: {at: object}}
  xfer: {description: give or hand over, params: {itm: asset, from: token}, optional: {to: token}}
  thrw: {description: throw, params: {itm: asset, tok: token}, optional: {at: object}}
  eqp: {description: 'put on, draw or ready', params: {itm: asset, tok: token}}
  uneqp: {description: take off or stow away, params: {itm: asset, tok: token}}
  crry: {description: carry or bring, params: {tok: token, load: object}, optional: {dest: object}}
  pay: {description: pay or buy, params: {from: token}, optional: {to: token, amount: number}}
  cnsm: {description: eat or drink, params: {tok: token}, optional: {itm: asset}}
  USE: {description: handle or work a thing in any other way, params: {tok: token, obj: object}}
  op11: {description: open, params: {obj: asset, tok: token}}
  op12: {description: close, params: {obj: asset, tok: token}}
  op13: {description: lock or unlock, params: {obj: asset, tok: token}, optional: {key: asset}}
  op14: {description: 'break, tear or cut', params: {obj: asset, tok: token}}
  op15: {description: light or set on fire, params: {obj: asset, tok: token}}
  op16: {description: knock or ring, params: {tok: token}, optional: {obj: asset, times: number}}
  op17: {description: 'make, cook or mend', params: {tok: token}, optional: {obj: asset}}
  RD: {description: read, params: {tok: token}, optional: {doc: asset}}
  WRT: {description: write or draw, params: {tok: token}, optional: {doc: asset}}
  PRC: {description: 'look at, watch or notice', params: {tok: token}, optional: {tgt: object}}
  INV: {description: search or examine, params: {tok: token}, optional: {tgt: object}}
  LSN: {description: listen or hear, params: {tok: token}, optional: {tgt: object}}
  IC: {description: say something in character, params: {spk: token}, optional: {to: token}}
  IC_Q: {description: ask a question, params: {spk: token}, optional: {to: token}}
  YEL: {description: shout or scream, params: {spk: token}, optional: {to: token}}
  WSP: {description: whisper or mutter, params: {spk: token}, optional: {to: token}}
  CMD: {description: give an order, params: {spk: token, to: token}}
  PERF: {description: 'sing, dance or play music', params: {tok: token}}
  EM: {description: any other gesture or facial expression, params: {tok: token}, optional: {at: object}}
  em_y: {description: nod or bow, params: {tok: token}, optional: {to: token}}
  em_j: {description: smile or laugh, params: {tok: token}}
  em_c: {description: weep, params: {tok: token}}
  em_t: {description: 'touch, hug or kiss', params: {tok: token, tgt: object}}
  PNG: {description: point at or show, params: {tgt: object, tok: token}}
  SFX: {description: make a noise or an animal cry, params: {src: object}}
  FOG: {description: reveal a part of the map, params: {area: map}}
