types: {child: friend, grownup: friend, critter: friend}
actions:
  walk: {params: {who: friend}, optional: {to: object}}
  run: {params: {who: friend}, optional: {to: object}}
  hop: {params: {who: friend}, optional: {onto: object}}
  fly: {params: {who: friend}, optional: {to: object}}
  swim: {params: {who: friend}, optional: {to: object}}
  climb: {params: {who: friend}, optional: {up: object}}
  say: {params: {who: friend}, optional: {to: friend}}
  whisper: {params: {who: friend}, optional: {to: friend}}
  sing: {params: {who: friend}}
  animalNoise: {description: 'bark, quack, purr and so on', params: {who: friend}}
  look: {params: {who: friend}, optional: {at: object}}
  pickUp: {params: {who: friend, what: thingy}}
  putDown: {params: {who: friend, what: thingy}, optional: {where: object}}
  give: {params: {who: friend, what: thingy}, optional: {to: friend}}
  open: {params: {who: friend, what: thingy}}
  eat: {params: {who: friend}, optional: {what: thingy, howMany: number}}
  dig: {params: {who: friend}, optional: {with: thingy}}
  hide: {params: {who: friend}, optional: {where: object}}
  cuddle: {params: {who: friend}, optional: {whom: object}}
  sit: {params: {who: friend}, optional: {'on': object}}
  fallOver: {params: {who: friend}}
  yawn: {params: {who: friend}}
  goToSleep: {params: {who: friend}}
  wakeUp: {params: {who: friend}}
  giggle: {description: smile or laugh, params: {who: friend}}
  cry: {params: {who: friend}}
