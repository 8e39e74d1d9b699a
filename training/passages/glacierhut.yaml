types: {food: item}
actions:
  MOVE: {params: {pc: survivor, dest: zone}}
  CHOP: {params: {pc: survivor, res: item}, optional: {tool: item}}
  LIGHT_FIRE: {params: {pc: survivor}, optional: {tool: item, zone: zone}}
  COOK: {params: {pc: survivor, food: food}}
  EAT: {params: {pc: survivor, food: food}, optional: {qty: number}}
  DRINK: {params: {pc: survivor}, optional: {drink: food}}
  SLEEP: {params: {pc: survivor}, optional: {hrs: number, zone: zone}}
  CRAFT: {params: {pc: survivor, result: item}, optional: {qty: number, mat: item}}
  FISH: {params: {pc: survivor}, optional: {zone: zone}}
  SHOOT: {params: {pc: survivor, tgt: beast}, optional: {wpn: item}}
  SKIN: {params: {pc: survivor, carcass: beast}, optional: {tool: item}}
  SEARCH: {params: {pc: survivor, zone: zone}}
  INV_ADD: {params: {pc: survivor, item: item}, optional: {qty: number}}
  INV_DROP: {params: {pc: survivor, item: item}}
  GIVE: {params: {pc: survivor, item: item, to: survivor}}
  BANDAGE: {params: {pc: survivor, patient: survivor}}
  BITE: {params: {mob: beast, victim: survivor}}
  HOWL: {params: {mob: beast}}
  HIDE: {params: {pc: survivor}, optional: {zone: zone}}
  CLIMB: {params: {pc: survivor, zone: zone}}
