types: {performer: onstage, extra: performer, puppet: performer, dressing: onstage, handheld: dressing, flat: dressing, position: onstage}
actions:
  BlockWalk: {params: {who: performer}, optional: {to: onstage, paces: number}}
  BlockRun: {params: {who: performer}, optional: {to: onstage}}
  VoxSay: {params: {who: performer}, optional: {to: performer}}
  VoxAsk: {params: {who: performer}, optional: {to: performer}}
  VoxShout: {params: {who: performer}, optional: {to: performer, times: number}}
  BlockPickUp: {params: {who: performer}, optional: {what: dressing, count: number}}
  FxSound: {optional: {from: onstage, seconds: number}}
  FxWeather: {}
