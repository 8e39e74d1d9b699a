types: {human: npc, creature: npc, monster: npc, food: item, weapon: item, clothing: item, container: fixture, portal: fixture}
actions:
  move_to: {description: 'walk, come or go', params: {npc: npc}, optional: {dest: object, origin: object}}
  sprint: {description: move fast, params: {npc: npc}, optional: {dest: object, origin: object}}
  sneak: {description: creep or tiptoe, params: {npc: npc}, optional: {dest: object}}
  flee: {description: run away, params: {npc: npc}, optional: {threat: npc, dest: object}}
  enter_zone: {description: go inside, params: {npc: npc}, optional: {zone: object}}
  exit_zone: {description: go outside or away, params: {npc: npc}, optional: {zone: object}}
  climb_up: {params: {npc: npc}, optional: {onto: object}}
  climb_down: {params: {npc: npc}, optional: {'off': object, onto: object}}
  ride_mount: {params: {rider: npc}, optional: {mount: npc, dest: object}}
  fly_to: {params: {npc: npc}, optional: {dest: object, origin: object}}
  sail_boat: {description: row or sail, params: {npc: npc}, optional: {boat: object, dest: object}}
  jump_to: {params: {npc: npc}, optional: {dest: object}}
  fall_down: {params: {npc: npc}, optional: {dest: object}}
  follow_npc: {params: {npc: npc, leader: npc}}
  escort: {description: lead or bring someone, params: {npc: npc, ward: npc}, optional: {dest: object}}
  pose_sit: {params: {npc: npc}, optional: {seat: object}}
  pose_lie: {params: {npc: npc}, optional: {bed: object}}
  pose_stand: {params: {npc: npc}}
  pose_kneel: {params: {npc: npc}, optional: {before: object}}
  start_sleep: {params: {npc: npc}}
  end_sleep: {params: {npc: npc}}
  rouse: {description: wake another, params: {npc: npc, sleeper: npc}}
  dlg_line: {description: any spoken line, params: {npc: npc}, optional: {to: npc}}
  dlg_shout: {params: {npc: npc}, optional: {to: npc}}
  dlg_whisper: {params: {npc: npc}, optional: {to: npc}}
  dlg_order: {description: command or bid, params: {npc: npc}, optional: {to: npc}}
  summon: {description: send for, params: {npc: npc, whom: npc}}
  emote: {params: {npc: npc, kind: [laugh, cry, sigh, smile, frown, tremble, nod, shake_head]}}
  creature_call: {description: 'bark, crow, roar', params: {npc: npc}}
  look_at: {params: {npc: npc}, optional: {target: object}}
  listen_to: {params: {npc: npc}, optional: {target: object}}
  sniff: {params: {npc: npc}, optional: {target: object}}
  search_area: {params: {npc: npc}, optional: {area: object, sought: object}}
  find_item: {params: {npc: npc, found: object}}
  inv_take: {description: pick up or take out, params: {npc: npc, item: object}, optional: {src: object}}
  inv_give: {params: {npc: npc}, optional: {item: object, to: npc}}
  inv_steal: {params: {npc: npc, item: object}, optional: {owner: npc, src: object}}
  inv_put: {description: set down or stow, params: {npc: npc, item: object}, optional: {dest: object}}
  inv_drop: {params: {npc: npc, item: object}, optional: {dest: object}}
  inv_stash: {description: hide or bury something, params: {npc: npc, item: object}, optional: {dest: object}}
  inv_show: {params: {npc: npc, item: object}, optional: {to: npc}}
  haul: {description: carry or drag, params: {npc: npc, load: object}, optional: {dest: object, src: object}}
  hurl: {params: {npc: npc, missile: object}, optional: {dest: object}}
  equip: {params: {npc: npc, gear: item}}
  unequip: {params: {npc: npc, gear: item}}
  consume: {description: eat or drink, params: {npc: npc}, optional: {meal: object}}
  feed: {params: {npc: npc, eater: npc}, optional: {meal: item}}
  craft: {description: 'make, bake, spin or sew', params: {npc: npc}, optional: {product: object}}
  open_obj: {params: {npc: npc, obj: object}}
  close_obj: {params: {npc: npc, obj: object}}
  lock_obj: {params: {npc: npc, obj: object}, optional: {key: item}}
  unlock_obj: {params: {npc: npc, obj: object}, optional: {key: item}}
  knock_on: {params: {npc: npc}, optional: {obj: object}}
  light_fire: {params: {npc: npc}, optional: {obj: object}}
  douse: {params: {npc: npc}, optional: {obj: object}}
  stealth_on: {description: hide oneself, params: {npc: npc}, optional: {cover: object}}
  melee: {description: 'hit, bite or kick', params: {attacker: npc}, optional: {defender: object, weapon: item}}
  slay: {params: {attacker: npc, defender: npc}, optional: {weapon: item}}
  grapple: {description: catch hold of, params: {attacker: npc, defender: npc}}
  imprison: {params: {jailer: npc, captive: npc}, optional: {cell: object}}
  release: {params: {npc: npc, captive: npc}, optional: {cell: object}}
  tie_up: {params: {npc: npc, target: object}, optional: {anchor: object}}
  smash: {params: {npc: npc, obj: object}}
  play_music: {params: {npc: npc}, optional: {instrument: item}}
  cast_spell: {params: {caster: npc}, optional: {target: object}}
  polymorph: {description: change one's own shape, params: {npc: npc}, optional: {form: text}}
  despawn: {description: vanish, params: {npc: npc}}
  level_up: {params: {npc: npc}}
  open_shop: {params: {npc: npc}, optional: {customer: npc}}
