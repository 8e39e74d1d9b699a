# Blocks of a children's visual programming stage. Each block is run by one sprite.
actions:
  glideTo:
    params: {sprite: sprite}
    optional: {backdrop: backdrop, target: sprite}
  moveSteps:
    description: take some steps, forwards or back
    params: {sprite: sprite}
    optional: {steps: number}
  pointTowards:
    description: face or look at
    params: {sprite: sprite}
    optional: {target: sprite, item: costume_item, backdrop: backdrop}
  bounce:
    description: jump or hop
    params: {sprite: sprite}
    optional: {times: number}
  spin:
    params: {sprite: sprite}
    optional: {times: number}
  show:
    description: appear
    params: {sprite: sprite}
    optional: {backdrop: backdrop}
  hide:
    description: disappear or get out of sight
    params: {sprite: sprite}
    optional: {backdrop: backdrop}
  grow:
    params: {sprite: sprite}
  shrink:
    params: {sprite: sprite}
  switchCostume:
    description: change clothes or shape
    params: {sprite: sprite}
    optional: {item: costume_item}
  say:
    params: {sprite: sprite}
    optional: {target: sprite}
  think:
    params: {sprite: sprite}
  askAndWait:
    description: ask a question
    params: {sprite: sprite}
    optional: {target: sprite}
  broadcast:
    description: call out for everyone to hear
    params: {sprite: sprite}
    optional: {message: text}
  playSound:
    description: make any noise
    params: {sprite: sprite}
    optional: {times: number}
  waitFor:
    params: {sprite: sprite}
    optional: {target: sprite, seconds: number}
  touch:
    description: tap, hit or bump
    params: {sprite: sprite}
    optional: {target: sprite, item: costume_item, times: number}
  addToList:
    description: pick up and keep
    params: {sprite: sprite, item: costume_item}
  deleteFromList:
    description: get rid of something held
    params: {sprite: sprite, item: costume_item}
    optional: {backdrop: backdrop}
  sendItem:
    params: {sprite: sprite, item: costume_item, target: sprite}
  drawWithPen:
    description: draw or write
    params: {sprite: sprite}
    optional: {item: costume_item, message: text}
