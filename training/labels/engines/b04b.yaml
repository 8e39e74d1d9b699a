types: {child: character, grownup: character, critter: character, magical: character, food: item, furniture: item, vehicle: item, door: item}
actions:
  go: {description: travel across the page in any manner, params: {who: character}, optional: {to: object, from: object}}
  hop: {params: {who: character}, optional: {onto: object, count: number}}
  fly: {params: {who: character}, optional: {to: object}}
  ride: {description: travel in a vehicle or on an animal, params: {who: character}, optional: {'on': object, to: setting}}
  talk: {description: show a speech bubble, params: {who: character}, optional: {to: character}}
  sing: {params: {who: character}}
  look_at: {params: {who: character}, optional: {what: object}}
  pick_up: {description: take something into the hands, params: {who: character}, optional: {what: object, amount: number}}
  put_down: {params: {who: character}, optional: {what: item, where: object}}
  give: {params: {giver: character}, optional: {gift: item, friend: character, amount: number}}
  use: {description: do anything else with an item, params: {who: character}, optional: {what: item}}
  open_up: {params: {who: character}, optional: {what: item}}
  eat: {description: eat or drink, params: {who: character}, optional: {what: item, amount: number}}
  sit_down: {params: {who: character}, optional: {'on': object}}
  get_up: {params: {who: character}}
  sleep: {description: lie down or doze off, params: {who: character}, optional: {where: object}}
  tumble: {description: fall over or fall down, params: {who: character}}
  giggle: {description: smile or laugh, params: {who: character}}
  cry: {params: {who: character}}
  make_face: {description: any other facial expression, params: {who: character}, optional: {feeling: [surprised, cross, scared, sad, puzzled]}}
  wiggle: {description: any other gesture or small movement of the body, params: {who: character}, optional: {toward: object}}
  hug: {description: 'hug, kiss or pat', params: {who: character}, optional: {friend: character}}
  bonk: {description: 'hit, push or attack', params: {who: character}, optional: {target: object, with: item, count: number}}
  hide: {params: {who: character}, optional: {behind: object}}
  wait: {description: stop and stay still, params: {who: character}, optional: {seconds: number}}
  sparkle: {params: {who: character}, optional: {target: object}}
  turn_page: {description: the picture changes to another setting, optional: {to: setting}}
  play_noise: {description: a sound effect is heard, optional: {source: object, count: number}}
  change_weather: {optional: {to: [sun, rain, snow, wind, storm]}}
