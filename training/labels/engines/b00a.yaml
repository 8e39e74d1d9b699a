types: {}
actions:
  navigate-to: {description: 'travel to a location, item or agent by any means', optional: {goal: object}, params: {robot: agent}}
  pick-up: {description: grasp an item and lift or take it, params: {item: item, robot: agent}, optional: {from: object, count: number}}
  put-down: {description: 'place, set or drop a held item', params: {item: item, robot: agent}, optional: {'on': object}}
  hand-over: {description: give an item to somebody, params: {robot: agent, item: item, recipient: agent}, optional: {count: number}}
  speak: {description: say anything aloud, params: {robot: agent}, optional: {listener: agent}}
  observe: {description: 'look at, watch or inspect something', optional: {target: object, seconds: number}, params: {robot: agent}}
  operate: {description: 'any other handling of an item: open, close, switch, push, clean, use', params: {robot: agent, device: item}}
  wait: {description: stop and hold still for a while, params: {robot: agent}, optional: {seconds: number}}
