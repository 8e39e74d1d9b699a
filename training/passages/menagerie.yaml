# Behaviours of a zoo and pet-care game, for keepers and animals alike.
types:
  keeper: creature
  visitor: creature
  animal: creature
actions:
  amble:
    params: {doer: creature}
    optional: {where: habitat, done_to: creature}
  scamper:
    params: {doer: creature}
    optional: {where: habitat, done_to: creature}
  fly:
    params: {doer: creature}
    optional: {where: habitat, done_to: creature}
  paddle:
    params: {doer: creature}
    optional: {where: habitat, done_to: creature}
  slither:
    params: {doer: creature}
    optional: {where: habitat, done_to: creature}
  clamber:
    params: {doer: creature}
    optional: {where: habitat, done_to: creature}
  burrow:
    params: {doer: creature}
    optional: {where: habitat}
  bask:
    params: {doer: creature}
    optional: {where: habitat}
  curlUp:
    params: {doer: creature}
    optional: {where: habitat}
  wallow:
    params: {doer: creature}
    optional: {where: habitat}
  escapeFrom:
    params: {doer: creature, whence: habitat}
  recapture:
    params: {doer: creature, done_to: creature}
    optional: {object: equipment}
  leadBack:
    params: {doer: creature, done_to: creature}
    optional: {where: habitat}
  munch:
    params: {doer: creature}
    optional: {food: feed}
  lap:
    description: drink
    params: {doer: creature}
    optional: {where: habitat}
  offerFood:
    params: {doer: creature, done_to: creature}
    optional: {food: feed, kilos: number}
  snatch:
    description: take something from somebody
    params: {doer: creature}
    optional: {object: equipment, food: feed, done_to: creature}
  fetch:
    description: bring something back
    params: {doer: creature, object: equipment}
    optional: {done_to: creature}
  toss:
    params: {doer: creature}
    optional: {object: equipment, food: feed, done_to: creature}
  preen:
    description: clean its own fur or feathers
    params: {doer: creature}
  groomOther:
    params: {doer: creature, done_to: creature}
  stroke:
    params: {doer: creature, done_to: creature}
  bathe:
    params: {doer: creature, done_to: creature}
  nuzzle:
    params: {doer: creature, done_to: creature}
  nip:
    params: {doer: creature, done_to: creature}
  weigh:
    params: {doer: creature, done_to: creature}
  vaccinate:
    params: {doer: creature, done_to: creature}
  sprayAt:
    description: spit or squirt
    params: {doer: creature, done_to: creature}
  vocalise:
    description: roar, hoot, bark or squeak
    params: {doer: creature}
    optional: {times: number}
  mimic:
    description: repeat a human word
    params: {doer: creature, word: text}
  command:
    description: give a trained cue
    params: {doer: creature, done_to: creature}
    optional: {word: text}
  doTrick:
    params: {doer: creature}
  muckOut:
    params: {doer: creature, where: habitat}
    optional: {object: equipment}
  latch:
    params: {doer: creature, object: equipment}
  unlatch:
    params: {doer: creature, object: equipment}
  gawk:
    description: look or watch
    params: {doer: creature}
    optional: {done_to: creature}
  photograph:
    params: {doer: creature, done_to: creature}
  speak:
    params: {doer: creature}
    optional: {done_to: creature}
  startle:
    description: jump with fright
    params: {doer: creature}
