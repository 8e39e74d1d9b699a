types: {pedestrian: agent, critter: agent, agent: node, item: fixture, vehicle: fixture, portal: fixture, fixture: node, zone: node}
actions:
  nav.goto: {params: {agent: agent}, optional: {goal: node, speed: [stroll, walk, run]}}
  nav.enter: {params: {agent: agent}, optional: {zone: zone, via: portal}}
  nav.leave: {params: {agent: agent}, optional: {zone: zone}}
  nav.follow: {params: {agent: agent}, optional: {leader: agent}}
  nav.flee: {params: {agent: agent}, optional: {threat: node}}
  nav.wander: {params: {agent: agent}, optional: {zone: zone}}
  nav.stop: {params: {agent: agent}}
  nav.climb: {params: {agent: agent}, optional: {obstacle: node, direction: [up, down, over]}}
  transit.board: {params: {agent: agent}, optional: {vehicle: vehicle}}
  transit.alight: {params: {agent: agent}, optional: {vehicle: vehicle}}
  group.gather: {params: {agent: agent}, optional: {around: node}}
  group.queue: {params: {agent: agent}, optional: {at: node}}
  group.disperse: {params: {agent: agent}}
  idle.wait: {params: {agent: agent}, optional: {near: node}}
  idle.sleep: {params: {agent: agent}}
  body.sit: {params: {agent: agent}, optional: {seat: fixture}}
  body.stand: {params: {agent: agent}}
  body.fall: {params: {agent: agent}}
  body.animate: {params: {agent: agent}, optional: {name: text}}
  sense.look: {params: {agent: agent}, optional: {target: node}}
  sense.listen: {params: {agent: agent}, optional: {target: node}}
  social.talk: {params: {src: agent}, optional: {dst: agent, topic: text}}
  social.shout: {params: {src: agent}, optional: {dst: agent}}
  social.greet: {params: {src: agent}, optional: {dst: agent}}
  social.applaud: {params: {src: agent}, optional: {dst: agent}}
  social.react: {params: {src: agent}, optional: {mood: [happy, sad, angry, scared, surprised]}}
  item.pickup: {params: {agent: agent}, optional: {item: fixture}}
  item.drop: {params: {agent: agent}, optional: {item: fixture, at: node}}
  item.give: {params: {agent: agent}, optional: {item: fixture, receiver: agent}}
  item.use: {params: {agent: agent}, optional: {item: fixture}}
  conflict.shove: {params: {agent: agent}, optional: {target: agent}}
  conflict.attack: {params: {agent: agent}, optional: {target: node}}
