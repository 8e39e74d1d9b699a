types: {kid: character, critter: character, toy: sticker, snack: sticker}
actions:
  walk: {params: {hero: character}, optional: {to: object, pace: [slow, quick]}}
  dash: {params: {hero: character}, optional: {to: object}}
  tiptoe: {params: {hero: character}, optional: {to: object}}
  hop: {params: {hero: character}, optional: {to: object}}
  say: {params: {hero: character}, optional: {to: character}}
  ask: {params: {hero: character}, optional: {to: character}}
  shout: {params: {hero: character}, optional: {to: character}}
  whisper: {params: {hero: character}, optional: {to: character}}
  peek-at: {params: {sight: object, hero: character}}
  pick-up: {params: {sticker: sticker, hero: character}}
  give-to: {params: {friend: character, hero: character}, optional: {sticker: sticker}}
  munch: {params: {hero: character}, optional: {food: object}}
  cuddle: {params: {friend: character, hero: character}}
  sit-down: {params: {hero: character}, optional: {'on': object}}
  snooze: {params: {hero: character}}
  make-face: {params: {hero: character, mood: [happy, sad, cross, scared, surprised]}}
