types: {}
actions:
  go: {params: {agent: person}, optional: {destination: room}}
  get: {params: {agent: person, item: item}, optional: {source: object}}
  drop: {params: {agent: person, item: item}, optional: {where: object}}
  give: {params: {agent: person, item: item, recipient: person}}
  open: {params: {agent: person, item: item}, optional: {tool: item}}
  cut: {params: {agent: person, item: item}, optional: {tool: item}}
  eat: {params: {agent: person}, optional: {item: item}}
  say: {params: {agent: person}, optional: {hearer: person}}
  look: {params: {agent: person}, optional: {at: object}}
  sit: {params: {agent: person}, optional: {'on': item}}
  sleep: {params: {agent: person}}
  attack: {params: {agent: person, foe: object}, optional: {tool: item}}
  wave: {params: {agent: person}}
  climb: {params: {agent: person}, optional: {'on': object}}
  laugh: {params: {agent: person}}
