types: {appliance: obj, surface: obj}
actions:
  navigate_to: {params: {goal: object}}
  pick: {params: {item: obj}, optional: {from: object}}
  place: {params: {item: obj}, optional: {'on': object}}
  deliver: {description: hand to a person, params: {item: obj}, optional: {to: human}}
  open: {params: {item: obj}}
  close: {params: {item: obj}}
  switch_on: {params: {device: obj}}
  switch_off: {params: {device: obj}}
  wipe: {params: {area: object}, optional: {with: obj}}
  vacuum: {optional: {area: object}}
  pour: {optional: {liquid: obj, into: obj}}
  feed: {params: {animal: pet}, optional: {food: obj}}
  announce: {description: say something aloud, optional: {to: human}}
  wait: {optional: {minutes: number}}
  dock: {description: return to the charger}
