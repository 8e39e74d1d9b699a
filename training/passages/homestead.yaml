# Jobs of a colony simulator. A pawn is any colonist, visitor or animal.
types:
  colonist: pawn
  livestock: pawn
  wild_animal: pawn
  tool: thing
  foodstuff: thing
  material: thing
  apparel: thing
  furniture: thing
  building: cell
  zone: cell
actions:
  job_goto:
    params: {pawn: pawn}
    optional: {dst: cell, other: pawn}
  job_flee:
    params: {pawn: pawn}
    optional: {dst: cell, other: pawn}
  job_haul:
    description: carry something from one cell to another
    params: {pawn: pawn, thing: thing}
    optional: {src: cell, dst: cell, qty: number}
  job_take:
    params: {pawn: pawn, thing: thing}
    optional: {src: cell}
  job_store:
    description: put down or put away
    params: {pawn: pawn, thing: thing}
    optional: {dst: cell}
  job_deliver:
    description: hand over to another pawn
    params: {pawn: pawn, thing: thing, recipient: pawn}
    optional: {qty: number}
  job_plough:
    description: break or dig the soil
    params: {pawn: pawn}
    optional: {at: cell, tool: tool}
  job_sow:
    params: {pawn: pawn}
    optional: {crop: thing, at: cell}
  job_water:
    params: {pawn: pawn}
    optional: {crop: thing, at: cell}
  job_weed:
    params: {pawn: pawn}
    optional: {at: cell, tool: tool}
  job_harvest:
    description: reap, mow, pick or gather
    params: {pawn: pawn}
    optional: {crop: thing, at: cell, tool: tool}
  job_thresh:
    params: {pawn: pawn}
    optional: {crop: thing, tool: tool}
  job_mill:
    params: {pawn: pawn}
    optional: {stuff: thing, product: thing}
  job_fell_tree:
    params: {pawn: pawn}
    optional: {at: cell, tool: tool}
  job_split_wood:
    params: {pawn: pawn}
    optional: {stuff: thing, tool: tool}
  job_mine:
    params: {pawn: pawn}
    optional: {product: thing, at: cell, tool: tool}
  job_fish:
    params: {pawn: pawn}
    optional: {at: cell, tool: tool}
  job_hunt:
    params: {pawn: pawn}
    optional: {prey: pawn, tool: tool}
  job_milk:
    params: {pawn: pawn, animal: pawn}
  job_shear:
    params: {pawn: pawn, animal: pawn}
  job_feed:
    params: {pawn: pawn, animal: pawn}
    optional: {meal: thing}
  job_herd:
    description: drive or lead animals
    params: {pawn: pawn, animal: pawn}
    optional: {src: cell, dst: cell}
  job_tame:
    params: {pawn: pawn, animal: pawn}
  job_draw_water:
    params: {pawn: pawn}
    optional: {src: cell, container: thing}
  job_cook:
    params: {pawn: pawn}
    optional: {meal: thing}
  job_bake:
    params: {pawn: pawn}
    optional: {meal: thing}
  job_brew:
    params: {pawn: pawn}
    optional: {product: thing}
  job_churn:
    params: {pawn: pawn}
    optional: {product: thing}
  job_spin:
    params: {pawn: pawn}
    optional: {product: thing, stuff: thing}
  job_weave:
    params: {pawn: pawn}
    optional: {product: thing, stuff: thing}
  job_tailor:
    params: {pawn: pawn}
    optional: {product: thing, stuff: thing}
  job_smith:
    params: {pawn: pawn}
    optional: {product: thing, tool: tool}
  job_construct:
    params: {pawn: pawn}
    optional: {structure: cell, stuff: thing}
  job_repair:
    params: {pawn: pawn}
    optional: {thing: thing, structure: cell, tool: tool}
  job_deconstruct:
    params: {pawn: pawn}
    optional: {structure: cell, tool: tool}
  job_clean:
    description: sweep, scrub or wash
    params: {pawn: pawn}
    optional: {at: cell, thing: thing, tool: tool}
  job_stoke:
    description: light or feed a fire
    params: {pawn: pawn}
    optional: {at: cell, stuff: thing}
  job_firefight:
    params: {pawn: pawn}
    optional: {at: cell}
  job_doctor:
    params: {pawn: pawn, patient: pawn}
  job_ingest:
    params: {pawn: pawn}
    optional: {meal: thing}
  job_sleep:
    params: {pawn: pawn}
    optional: {at: cell}
  job_relax:
    description: sit or lie idle
    params: {pawn: pawn}
    optional: {at: cell}
  job_social:
    description: any talk between pawns
    params: {pawn: pawn}
    optional: {other: pawn}
  job_melee:
    params: {pawn: pawn, other: pawn}
    optional: {tool: tool}
  job_guard:
    description: keep watch
    params: {pawn: pawn}
    optional: {at: cell, animal: pawn}
  job_wear:
    params: {pawn: pawn, thing: thing}
