types: {kid: pal, critter: pal}
actions:
  go: {description: 'walk, waddle or creep somewhere', params: {who: pal}, optional: {to: object}}
  zoom: {description: run fast, params: {who: pal}, optional: {to: object}}
  hop: {description: jump or bounce, params: {who: pal}, optional: {onto: object}}
  fly: {description: move through the air, params: {who: pal}, optional: {to: object}}
  splash: {description: 'swim, paddle or dive', params: {who: pal}, optional: {in: object}}
  climb: {description: clamber up or down, params: {who: pal}, optional: {what: object}}
  tumble: {description: 'fall, slip or roll', params: {who: pal}}
  hide: {description: get out of sight, params: {who: pal}, optional: {in: object}}
  sit: {description: sit or settle, params: {who: pal}, optional: {'on': object}}
  up: {description: wake or get up, params: {who: pal}}
  snooze: {description: 'yawn, lie down or sleep', params: {who: pal}, optional: {'on': object}}
  peek: {description: look or search, params: {who: pal}, optional: {at: object}}
  talk: {description: say words, params: {who: pal}, optional: {to: pal}}
  noise: {description: 'bark, quack, sneeze or sing', params: {who: pal}}
  happy: {description: 'smile, laugh, clap or wag', params: {who: pal}}
  sad: {description: 'cry, sigh or droop', params: {who: pal}}
  cross: {description: 'frown, stamp or sulk', params: {who: pal}}
  'yes': {description: nod, params: {who: pal}}
  'no': {description: shake the head, params: {who: pal}}
  get: {description: 'pick up, catch or take out', params: {who: pal}, optional: {toy: object}}
  put: {description: set down or drop, params: {who: pal}, optional: {toy: object, 'on': object}}
  share: {description: give, params: {who: pal}, optional: {toy: toy, with: pal}}
  toss: {description: throw or kick, params: {who: pal}, optional: {toy: toy, to: object}}
  tug: {description: pull, params: {who: pal}, optional: {what: object}}
  shove: {description: push, params: {who: pal}, optional: {what: object}}
  open: {description: open, params: {who: pal}, optional: {toy: toy}}
  shut: {description: close, params: {who: pal}, optional: {toy: toy}}
  munch: {description: eat or drink, params: {who: pal}, optional: {food: toy}}
  dress: {description: put on clothes, params: {who: pal}, optional: {in: toy}}
  cuddle: {description: hug or kiss, params: {who: pal}, optional: {with: object}}
  dig: {description: make a hole, params: {who: pal}, optional: {in: object}}
