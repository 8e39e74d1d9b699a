types: {}
actions:
  travel: {params: {agent: character}, optional: {to: object, from: place}}
  arrive: {params: {agent: character}, optional: {at: place}}
  depart: {params: {agent: character}, optional: {from: place}}
  pursue: {params: {agent: character, quarry: character}}
  escape: {params: {agent: character}, optional: {from: object}}
  inform: {description: any statement, params: {speaker: character}, optional: {hearer: character, about: text}}
  query: {params: {speaker: character}, optional: {hearer: character, about: text}}
  request: {description: 'order, beg or invite', params: {speaker: character}, optional: {hearer: character}}
  threaten: {params: {speaker: character, hearer: character}}
  exclaim: {params: {speaker: character}, optional: {hearer: character}}
  observe: {description: look or listen, optional: {target: object}, params: {agent: character}}
  discover: {params: {target: object, agent: character}}
  seek: {params: {agent: character}, optional: {target: object}}
  take: {params: {item: thing, agent: character}, optional: {from: object}}
  put: {params: {item: thing, agent: character}, optional: {at: object}}
  give: {params: {item: thing, giver: character, recipient: character}}
  steal: {params: {item: thing, thief: character}, optional: {victim: character}}
  open: {params: {item: thing, agent: character}}
  close: {params: {item: thing, agent: character}}
  operate: {description: work a tool or device, params: {agent: character, item: thing}}
  consume: {params: {agent: character}, optional: {item: thing}}
  attack: {params: {attacker: character, victim: object}, optional: {weapon: thing}}
  kill: {params: {victim: character, killer: character}, optional: {weapon: thing}}
  capture: {description: seize or bind, params: {captor: character, captive: character}}
  rescue: {params: {agent: character, victim: character}}
  embrace: {params: {agent: character, beloved: character}}
  marry: {params: {agent: character, spouse: character}}
  rest: {description: 'sit, lie or sleep', params: {agent: character}, optional: {'on': object}}
  rise: {params: {agent: character}}
  fall: {params: {agent: character}}
  rejoice: {description: smile or laugh, params: {agent: character}}
  grieve: {params: {agent: character}}
  wait: {params: {agent: character}}
  die: {params: {agent: character}}
  noise: {optional: {sound: text}}
  storm: {}
  explode: {optional: {item: thing}}
