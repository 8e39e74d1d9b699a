# Work orders of a game about the crafts of a market town.
types:
  master: townsperson
  journeyman: townsperson
  client: townsperson
  sprite_folk: townsperson
  hand_tool: article
  raw_stuff: article
  ware: article
actions:
  walk_over:
    params: {worker: townsperson}
    optional: {premises: premises, other_party: townsperson}
  fetch_stock:
    description: get or pick up something
    params: {worker: townsperson, stock: article}
    optional: {out_of: premises}
  shelve:
    description: put something down or away
    params: {worker: townsperson, stock: article}
    optional: {premises: premises}
  take_measure:
    params: {worker: townsperson}
    optional: {workpiece: article, patron: townsperson, using_tool: article}
  draft_design:
    description: draw or plan a piece
    params: {maker: townsperson}
    optional: {workpiece: article}
  cut_out:
    params: {maker: townsperson, workpiece: article}
    optional: {using_tool: article}
  carve:
    params: {maker: townsperson, workpiece: article}
    optional: {made_from: article, using_tool: article}
  forge_metal:
    params: {maker: townsperson, workpiece: article}
    optional: {made_from: article, using_tool: article, copies: number}
  cast_metal:
    description: melt and pour into a mould
    params: {maker: townsperson, workpiece: article}
    optional: {made_from: article}
  throw_pot:
    description: shape clay
    params: {maker: townsperson, workpiece: article}
    optional: {made_from: article, copies: number}
  fire_kiln:
    params: {maker: townsperson}
    optional: {workpiece: article}
  blow_glass:
    params: {maker: townsperson, workpiece: article}
  weave_cloth:
    params: {maker: townsperson, workpiece: article}
    optional: {made_from: article}
  dye:
    params: {maker: townsperson, workpiece: article}
  stitch:
    params: {maker: townsperson, workpiece: article}
    optional: {made_from: article, using_tool: article, copies: number}
  assemble:
    description: nail, glue or fit together
    params: {maker: townsperson, workpiece: article}
    optional: {using_tool: article}
  decorate:
    description: paint, gild or engrave
    params: {maker: townsperson, workpiece: article}
    optional: {using_tool: article}
  burnish:
    description: polish
    params: {maker: townsperson, workpiece: article}
    optional: {using_tool: article}
  whet:
    description: sharpen
    params: {maker: townsperson, workpiece: article}
  mend:
    params: {maker: townsperson, workpiece: article}
    optional: {using_tool: article}
  spoil:
    description: break or ruin
    params: {worker: townsperson, workpiece: article}
  inspect_work:
    params: {worker: townsperson, workpiece: article}
  try_on:
    params: {patron: townsperson, workpiece: article}
  commission:
    description: order something to be made
    params: {patron: townsperson, maker: townsperson}
    optional: {workpiece: article}
  deliver_order:
    description: hand something over
    params: {worker: townsperson, workpiece: article, patron: townsperson}
  pay_out:
    params: {patron: townsperson, worker: townsperson}
    optional: {wage: number}
  take_on:
    description: engage as an apprentice or servant
    params: {instructor: townsperson, learner: townsperson}
  sack:
    params: {instructor: townsperson, learner: townsperson}
  instruct:
    params: {instructor: townsperson, learner: townsperson}
  praise:
    params: {worker: townsperson, other_party: townsperson}
  rebuke:
    params: {worker: townsperson, other_party: townsperson}
  gossip:
    description: any other talk
    params: {worker: townsperson}
    optional: {other_party: townsperson}
  knock_off:
    description: rest or sleep
    params: {worker: townsperson}
    optional: {premises: premises}
