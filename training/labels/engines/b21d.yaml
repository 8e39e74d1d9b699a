types: {}
actions:
  change_scene: {description: the setting changes, optional: {to: area}}
  sound: {description: a sound cue, optional: {from: object, count: number}}
  blackout: {}
  brighten: {description: the lights come up}
  storm: {description: 'rain, wind or thunder'}
  swing: {description: a door or window moves by itself, params: {door: prop}}
  enter: {params: {who: player}, optional: {into: area}}
  exit: {params: {who: player}, optional: {from: area}}
  cross: {description: go somewhere by any means, params: {who: player}, optional: {to: object, steps: number}}
  rush: {params: {who: player}, optional: {to: object}}
  retreat: {description: draw back or flee, params: {who: player}, optional: {from: object, steps: number}}
  follow: {params: {who: player, whom: player}}
  lead: {description: bring or escort someone, params: {who: player, whom: player}, optional: {to: area}}
  pace: {description: walk up and down or wander, params: {who: player}}
  turn: {params: {who: player}, optional: {toward: object}}
  pause: {description: 'stop, wait or fall silent', params: {who: player}, optional: {seconds: number}}
  sit: {params: {who: player}, optional: {'on': object}}
  rise: {params: {who: player}, optional: {from: object}}
  kneel: {params: {who: player}}
  lie: {params: {who: player}, optional: {'on': object}}
  lean: {description: lean or bend, params: {who: player}, optional: {toward: object}}
  fall: {params: {who: player}}
  leap: {params: {who: player}, optional: {onto: object}}
  hide: {params: {who: player}, optional: {behind: object}}
  dance: {params: {who: player}, optional: {with: player}}
  speak: {description: deliver a line, params: {who: player}, optional: {to: player}}
  ask: {params: {who: player}, optional: {to: player}}
  reply: {params: {who: player}, optional: {to: player}}
  call: {description: 'shout, scream or cry out', params: {who: player}, optional: {to: player}}
  murmur: {description: speak low or aside, params: {who: player}, optional: {to: player}}
  sing: {params: {who: player}}
  laugh: {params: {who: player}}
  weep: {params: {who: player}}
  sigh: {params: {who: player}}
  smile: {params: {who: player}, optional: {at: player}}
  react: {description: any other show of feeling in face or body, params: {who: player}, optional: {to: object}}
  look: {description: 'look at, watch or catch sight of', params: {who: player}, optional: {at: object}}
  listen: {params: {who: player}, optional: {to: object}}
  nod: {params: {who: player}, optional: {count: number}}
  bow: {params: {who: player}, optional: {to: player}}
  gesture: {description: 'any other sign with hand, head or shoulders', params: {who: player}, optional: {at: object}}
  take: {description: pick up or take out, params: {who: player, prop: prop}, optional: {from: object}}
  set: {description: put a prop somewhere or drop it, params: {who: player, prop: prop}, optional: {'on': object}}
  give: {params: {who: player}, optional: {prop: prop, to: player}}
  pay: {params: {who: player}, optional: {to: player, amount: number}}
  carry: {params: {who: player, what: object}, optional: {to: object}}
  throw: {params: {who: player, prop: prop}, optional: {at: object}}
  open: {params: {who: player, prop: prop}}
  shut: {params: {who: player, prop: prop}}
  knock: {params: {who: player}, optional: {'on': prop, count: number}}
  read: {params: {who: player}, optional: {prop: prop}}
  write: {params: {who: player}, optional: {prop: prop}}
  dine: {description: eat or drink, params: {who: player}, optional: {prop: prop}}
  handle: {description: any other stage business with a prop, params: {who: player}, optional: {prop: prop}}
  touch: {description: any gentle contact, params: {who: player, whom: player}}
  kiss: {params: {who: player}, optional: {whom: player}}
  seize: {description: 'grab, hold or shove someone', params: {who: player, whom: player}}
  strike: {description: any blow or attack, params: {who: player}, optional: {target: object, with: prop, count: number}}
  die: {params: {who: player}}
