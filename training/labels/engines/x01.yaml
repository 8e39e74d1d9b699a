types: {block: support, surface: support}
actions:
  pick-up: {description: 'lift a block off a table, tray or floor', params: {hand: agent, x: block, from: surface}}
  put-down: {description: 'set a block on a table, tray or floor', params: {hand: agent, x: block, 'on': surface}}
  stack: {description: put block x on block y, params: {hand: agent, x: block, y: block}}
  unstack: {description: take block x off block y, params: {hand: agent, x: block, y: block}}
  slide: {description: push a block across without lifting it, params: {hand: agent, x: block, from: surface, to: surface}}
  pass: {params: {giver: agent, x: block, taker: agent}}
  paint: {params: {hand: agent, x: block}}
  weigh: {params: {hand: agent, x: block}}
