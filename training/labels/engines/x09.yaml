types: {}
actions:
  walk_to: {params: {agent: npc}, optional: {dest: object}}
  run_to: {params: {agent: npc}, optional: {dest: object}}
  swim_to: {params: {agent: npc}, optional: {dest: object}}
  drive: {params: {agent: npc}, optional: {vehicle: asset, dest: object}}
  go_in: {params: {agent: npc}, optional: {area: object}}
  go_out: {params: {agent: npc}, optional: {area: object}}
  climb: {params: {agent: npc}, optional: {area: object}}
  pick_up: {params: {agent: npc, obj: asset}, optional: {src: object}}
  set_down: {params: {agent: npc, obj: asset}, optional: {dest: object}}
  throw: {params: {agent: npc, obj: asset}, optional: {dest: object}}
  carry: {params: {agent: npc, obj: asset}, optional: {dest: object}}
  pour: {params: {agent: npc, obj: asset}, optional: {dest: object}}
  hand_to: {params: {agent: npc, obj: asset}, optional: {recipient: npc}}
  drop: {params: {agent: npc, obj: asset}}
  put_on: {params: {agent: npc, obj: asset}}
  take_off: {params: {agent: npc, obj: asset}}
  switch_on: {params: {agent: npc, obj: asset}}
  switch_off: {params: {agent: npc, obj: asset}}
  press: {params: {agent: npc, obj: asset}}
  sign: {params: {agent: npc, obj: asset}}
  pack: {params: {agent: npc, obj: asset}}
  shake: {params: {agent: npc, obj: asset}}
  buy: {params: {agent: npc, obj: asset}}
  open: {params: {agent: npc, obj: object}, optional: {instrument: asset}}
  close: {params: {agent: npc, obj: object}, optional: {instrument: asset}}
  lock: {params: {agent: npc, obj: object}, optional: {instrument: asset}}
  unlock: {params: {agent: npc, obj: object}, optional: {instrument: asset}}
  cut: {params: {agent: npc, obj: object}, optional: {instrument: asset}}
  wipe: {params: {agent: npc, obj: object}, optional: {instrument: asset}}
  rinse: {params: {agent: npc, obj: object}, optional: {instrument: asset}}
  fix: {params: {agent: npc, obj: object}, optional: {instrument: asset}}
  smash: {params: {agent: npc, obj: object}, optional: {instrument: asset}}
  dry: {params: {agent: npc, obj: object}, optional: {instrument: asset}}
  measure: {params: {agent: npc, obj: object}, optional: {instrument: asset}}
  push: {params: {agent: npc, target: object}}
  pull: {params: {agent: npc, target: object}}
  kick: {params: {agent: npc, target: object}}
  photograph: {params: {agent: npc, target: object}}
  hit: {params: {agent: npc}, optional: {target: object, instrument: asset}}
  eat: {params: {agent: npc}, optional: {obj: asset}}
  drink: {params: {agent: npc}, optional: {obj: asset}}
  read: {params: {agent: npc}, optional: {obj: asset}}
  cook: {params: {agent: npc}, optional: {obj: asset}}
  type: {params: {agent: npc}, optional: {obj: asset}}
  talk: {params: {agent: npc}, optional: {listener: npc}}
  ask: {params: {agent: npc}, optional: {listener: npc}}
  yell: {params: {agent: npc}, optional: {listener: npc}}
  whisper: {params: {agent: npc}, optional: {listener: npc}}
  phone: {params: {agent: npc}, optional: {listener: npc}}
  text: {params: {agent: npc}, optional: {listener: npc}}
  apologize: {params: {agent: npc}, optional: {listener: npc}}
  hug: {params: {agent: npc}, optional: {partner: npc}}
  kiss: {params: {agent: npc}, optional: {partner: npc}}
  follow: {params: {agent: npc}, optional: {partner: npc}}
  pay: {params: {agent: npc}, optional: {partner: npc}}
  look_at: {params: {agent: npc}, optional: {target: object}}
  look_for: {params: {agent: npc}, optional: {target: object}}
  wait_for: {params: {agent: npc}, optional: {target: object}}
  point_at: {params: {agent: npc}, optional: {target: object}}
  wave_at: {params: {agent: npc}, optional: {target: object}}
  smile_at: {params: {agent: npc}, optional: {target: object}}
  knock_on: {params: {agent: npc}, optional: {target: object}}
  sit_down: {params: {agent: npc}, optional: {support: object}}
  lie_down: {params: {agent: npc}, optional: {support: object}}
  lean: {params: {agent: npc}, optional: {support: object}}
  stand_up: {params: {agent: npc}}
  fall_over: {params: {agent: npc}}
  nod: {params: {agent: npc}}
  shrug: {params: {agent: npc}}
  laugh: {params: {agent: npc}}
  cry: {params: {agent: npc}}
  cough: {params: {agent: npc}}
  clap: {params: {agent: npc}}
  sing: {params: {agent: npc}}
  dance: {params: {agent: npc}}
  fall_asleep: {params: {agent: npc}}
  wake_up: {params: {agent: npc}}
