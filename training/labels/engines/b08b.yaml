types: {}
actions:
  navigate: {description: 'travel to a goal by any means, at any speed', params: {robot: agent}, optional: {goal: object}}
  approach: {params: {robot: agent}, optional: {goal: object}}
  follow: {params: {robot: agent}, optional: {leader: agent}}
  enter: {params: {robot: agent}, optional: {area: area}}
  exit: {params: {robot: agent}, optional: {area: area}}
  retreat: {description: back off or get away from something, params: {robot: agent}, optional: {from: object}}
  halt: {params: {robot: agent}}
  wait: {description: stay idle, params: {robot: agent}, optional: {seconds: number}}
  rotate: {description: turn the body, params: {robot: agent}, optional: {toward: object, degrees: number}}
  dock: {description: 'settle down to rest: sit, lie or sleep', params: {robot: agent}, optional: {at: object}}
  rise: {description: get upright, params: {robot: agent}}
  look: {params: {robot: agent}, optional: {target: object}}
  search: {description: hunt for something, params: {robot: agent}, optional: {target: object, area: object}}
  detect: {description: 'notice, find or recognise something', params: {robot: agent}, optional: {target: object}}
  listen: {params: {robot: agent}, optional: {source: object}}
  speak: {description: any utterance, params: {robot: agent}, optional: {user: agent}}
  ask: {params: {robot: agent}, optional: {user: agent}}
  reply: {params: {robot: agent}, optional: {user: agent}}
  alert: {description: shout or call out loudly, params: {robot: agent}, optional: {user: agent}}
  grasp: {description: take hold of or pick up an item, params: {robot: agent}, optional: {item: item, source: object, count: number}}
  place: {params: {robot: agent}, optional: {item: item, surface: object}}
  hand_over: {params: {giver: agent}, optional: {item: item, receiver: agent, count: number}}
  carry: {params: {robot: agent}, optional: {load: object, goal: object}}
  open: {params: {robot: agent}, optional: {item: item}}
  close: {params: {robot: agent}, optional: {item: item}}
  push: {params: {robot: agent}, optional: {target: object}}
  pull: {params: {robot: agent}, optional: {target: object}}
  pour: {params: {robot: agent}, optional: {item: item, amount: number}}
  clean: {description: 'wash, wipe or sweep', params: {robot: agent}, optional: {target: object}}
  cook: {params: {robot: agent}, optional: {item: item}}
  manipulate: {description: any other handling or use of an item, params: {robot: agent}, optional: {item: item}}
  touch: {description: 'gentle contact: pat, stroke, hug', params: {robot: agent}, optional: {target: object}}
  tap: {description: knock on or strike something, params: {robot: agent}, optional: {target: object, count: number}}
  nod: {params: {robot: agent}, optional: {user: agent}}
  shake_head: {params: {robot: agent}}
  wave: {params: {robot: agent}, optional: {user: agent}}
  point: {params: {robot: agent}, optional: {target: object}}
  gesture: {description: any other gesture, params: {robot: agent}, optional: {user: agent}}
  smile: {params: {robot: agent}, optional: {user: agent}}
  frown: {description: show displeasure, params: {robot: agent}}
  laugh: {description: play a laugh, params: {robot: agent}}
  emote: {description: 'any other show of feeling: tears, sigh, blush, surprise', params: {robot: agent}}
