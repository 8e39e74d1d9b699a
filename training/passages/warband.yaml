# Unit commands of a real-time strategy game.
types:
  worker: unit
  soldier: unit
  siege_engine: unit
  structure: site
  deposit: site
actions:
  u_move:
    params: {u: unit}
    optional: {pos: site, origin: site}
  u_scout:
    description: explore
    params: {u: unit}
    optional: {pos: site}
  u_retreat:
    params: {u: unit}
    optional: {origin: site, pos: site}
  u_hold:
    description: keep a position
    params: {u: unit}
    optional: {pos: site}
  u_garrison:
    description: go inside a building for shelter
    params: {u: unit, bld: structure}
  u_attack_melee:
    params: {u: unit}
    optional: {enemy: unit, bld: structure}
  u_attack_ranged:
    params: {u: unit}
    optional: {enemy: unit, bld: structure}
  u_ambush:
    params: {u: unit, enemy: unit}
    optional: {pos: site}
  u_besiege:
    params: {u: unit, bld: structure}
  u_raze:
    description: burn or pull down
    params: {u: unit, bld: structure}
  u_capture:
    params: {u: unit, bld: structure}
  u_heal:
    params: {u: unit, friend: unit}
  u_convert:
    description: win an enemy over
    params: {u: unit, enemy: unit}
  u_surrender:
    params: {u: unit}
    optional: {enemy: unit}
  u_die:
    params: {u: unit}
  w_gather:
    description: chop, mine, fish or reap
    params: {u: unit, res: resource}
    optional: {node: deposit, amount: number}
  w_dropoff:
    params: {u: unit, res: resource}
    optional: {bld: structure, amount: number}
  w_build:
    params: {u: unit, bld: structure}
    optional: {pos: site}
  w_repair:
    params: {u: unit, bld: structure}
  b_train:
    description: a building produces units
    params: {bld: structure, u: unit}
    optional: {n: number}
  b_research:
    params: {bld: structure, tech: text}
  b_collapse:
    params: {bld: structure}
  d_tribute:
    params: {sender: unit, recipient: unit}
    optional: {res: resource, amount: number}
  d_parley:
    params: {u: unit, enemy: unit}
  d_declare_war:
    params: {u: unit, enemy: unit}
