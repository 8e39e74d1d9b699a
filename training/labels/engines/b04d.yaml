types: {npc: entity, object_prop: entity}
actions:
  go_to: {params: {npc: npc}, optional: {dest: object}}
  run_to: {params: {npc: npc}, optional: {dest: object}}
  wander: {description: 'walk about with no goal, or pace', params: {npc: npc}, optional: {area: zone}}
  go_away: {params: {npc: npc}, optional: {from: object}}
  follow_entity: {params: {target: entity, npc: npc}}
  climb: {params: {npc: npc}, optional: {what: object}}
  jump: {params: {npc: npc}, optional: {to: object}}
  swim: {params: {npc: npc}, optional: {dest: object}}
  halt: {description: stop moving or wait, params: {npc: npc}, optional: {seconds: number}}
  turn_to: {params: {npc: npc}, optional: {target: object}}
  mount: {description: get into a vehicle or onto an animal, params: {ride: entity, npc: npc}}
  dismount: {params: {npc: npc}, optional: {ride: entity}}
  drive: {params: {npc: npc}, optional: {ride: entity, dest: object}}
  speak: {params: {npc: npc}, optional: {listener: npc}}
  yell: {params: {npc: npc}, optional: {listener: npc}}
  greet: {params: {npc: npc, other: npc}}
  phone_call: {params: {caller: npc}, optional: {callee: npc}}
  look: {params: {npc: npc}, optional: {target: object}}
  search_area: {params: {npc: npc}, optional: {area: object, sought: entity}}
  listen: {params: {npc: npc}, optional: {target: entity}}
  collect: {description: pick up or take out, params: {item: object_prop, npc: npc}, optional: {from: object, count: number}}
  set_down: {params: {item: object_prop, npc: npc}, optional: {'on': object}}
  hand_over: {params: {src: npc, item: object_prop}, optional: {dst: npc}}
  carry: {params: {npc: npc, load: entity}, optional: {dest: object}}
  throw: {params: {npc: npc, item: object_prop}, optional: {target: object}}
  shove: {params: {npc: npc, target: entity}}
  drag: {description: pull or tug, params: {npc: npc, target: entity}}
  open_thing: {params: {npc: npc, thing: object_prop}}
  shut_thing: {params: {npc: npc, thing: object_prop}}
  knock: {params: {npc: npc}, optional: {door: object_prop, times: number}}
  operate: {description: 'work a tool, switch or machine', params: {device: object_prop, npc: npc}}
  wear: {params: {npc: npc}, optional: {outfit: object_prop}}
  pay: {params: {payer: npc}, optional: {payee: npc, amount: number}}
  eat_food: {params: {npc: npc}, optional: {item: entity}}
  drink: {params: {npc: npc}, optional: {item: object_prop}}
  smoke: {params: {npc: npc}}
  take_seat: {params: {npc: npc}, optional: {seat: object}}
  stand_up: {params: {npc: npc}}
  crouch: {description: 'kneel, stoop or duck', params: {npc: npc}}
  rest: {description: lie down or sleep, params: {npc: npc}, optional: {bed: object, hours: number}}
  wake: {params: {npc: npc}}
  ragdoll: {description: fall or collapse, params: {npc: npc}}
  point_at: {params: {npc: npc, target: object}}
  wave: {params: {npc: npc}, optional: {other: npc}}
  nod_head: {params: {npc: npc}}
  shake_head: {params: {npc: npc}}
  shrug: {params: {npc: npc}}
  emote: {params: {npc: npc, mood: [smile, laugh, cry, frown, sigh, fear, surprise]}}
  touch: {params: {npc: npc, target: entity}}
  melee: {params: {attacker: npc, victim: entity}, optional: {weapon: object_prop, hits: number}}
  shoot: {params: {attacker: npc}, optional: {victim: entity, weapon: object_prop, rounds: number}}
  take_cover: {params: {npc: npc}, optional: {cover: object}}
  call_guards: {params: {npc: npc}, optional: {suspect: npc}}
  ambient_sound: {description: a noise plays in the world, optional: {emitter: object, times: number}}
  set_weather: {params: {kind: [clear, rain, snow, fog, wind, thunder]}}
  auto_door: {description: a door moves by itself, params: {door: object_prop, state: [open, shut]}}
  explosion: {optional: {at: object}}
