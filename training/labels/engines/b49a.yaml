types: {}
actions:
  speak: {params: {agent: agent}, optional: {addressee: agent, topic: text}}
  gaze: {description: turn the eyes or head to something, params: {agent: agent}, optional: {target: object, seconds: number}}
  move: {params: {agent: agent}, optional: {goal: object}}
  nod: {params: {agent: agent}, optional: {count: number}}
  smile: {params: {agent: agent}, optional: {at: agent}}
  frown: {params: {agent: agent}}
  gesture: {description: 'point, wave, beckon or shrug', params: {agent: agent}, optional: {toward: object}}
  grasp: {params: {agent: agent}, optional: {item: prop}}
