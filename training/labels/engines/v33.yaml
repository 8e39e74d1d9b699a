types: {crew: agent, bot: agent, tool: asset, hatch: asset, console: asset}
actions:
  nav.goto: {description: 'walk, roll or float to a goal', params: {agent: agent}, optional: {goal: object}}
  nav.rush: {description: move at top speed, params: {agent: agent}, optional: {goal: object}}
  nav.follow: {description: keep behind another agent, params: {agent: agent}, optional: {leader: agent}}
  nav.retreat: {description: back off or leave, params: {agent: agent}, optional: {from: object}}
  nav.halt: {description: stop moving, params: {agent: agent}}
  nav.rotate: {description: turn in place, params: {agent: agent}, optional: {facing: object}}
  nav.climb: {description: go up or down a ladder or wall, params: {agent: agent}, optional: {structure: object}}
  nav.crawl: {description: pass through a tight space, params: {agent: agent}, optional: {through: object}}
  body.lower: {description: crouch or kneel, params: {agent: agent}}
  body.seat: {description: sit down, params: {agent: agent}, optional: {'on': asset}}
  body.erect: {description: stand up, params: {agent: agent}}
  body.topple: {description: fall over, params: {agent: agent}}
  arm.grasp: {description: take hold of or pick up, params: {agent: agent}, optional: {obj: object, source: object}}
  arm.release: {description: let go or drop, params: {agent: agent}, optional: {obj: object}}
  arm.place: {description: 'set down, stow or insert', params: {agent: agent}, optional: {obj: object, dest: object}}
  arm.handover: {description: give, params: {agent: agent}, optional: {obj: asset, receiver: agent}}
  arm.toss: {description: throw, params: {agent: agent}, optional: {obj: asset, dest: object}}
  arm.push: {description: shove away, params: {agent: agent}, optional: {obj: object}}
  arm.pull: {description: drag or tug, params: {agent: agent}, optional: {obj: object}}
  arm.carry: {description: transport, params: {agent: agent}, optional: {load: object, dest: object}}
  arm.press: {description: 'work a button, key or screen', params: {agent: agent}, optional: {control: asset}}
  arm.hit: {description: strike or knock, params: {agent: agent}, optional: {obj: object, tool: asset}}
  arm.wipe: {description: clean, params: {agent: agent}, optional: {surface: object, tool: asset}}
  arm.pour: {description: pour, params: {agent: agent}, optional: {liquid: asset, into: object}}
  env.open: {description: open, params: {agent: agent}, optional: {obj: asset}}
  env.close: {description: close or seal, params: {agent: agent}, optional: {obj: asset}}
  sys.power_on: {description: start a device, params: {agent: agent}, optional: {system: object}}
  sys.power_off: {description: stop a device, params: {agent: agent}, optional: {system: object}}
  sys.repair: {description: mend, params: {agent: agent}, optional: {system: object, tool: asset}}
  sys.cut: {description: cut through, params: {agent: agent}, optional: {obj: asset, tool: asset}}
  sys.dock: {description: go on charge, params: {agent: bot}, optional: {at: asset}}
  sense.gaze: {description: point eyes or camera, params: {agent: agent}, optional: {target: object}}
  sense.scan: {description: 'inspect, read or search', params: {agent: agent}, optional: {target: object}}
  hri.say: {description: speak aloud or by radio, params: {agent: agent}, optional: {addressee: agent}}
  hri.beep: {description: make a wordless signal tone, params: {agent: bot}}
  hri.gesture: {description: make a sign, params: {agent: agent, sign: [nod, headshake, shrug, wave, point, salute]}}
  hri.express: {description: show a feeling in face or voice, params: {agent: agent, affect: [joy, sorrow, anger, fear, pain]}}
  hri.comfort: {description: 'hug, pat or hold hands', params: {agent: agent}, optional: {other: agent}}
  suit.don: {description: put on, params: {agent: agent}, optional: {gear: asset}}
  suit.doff: {description: take off, params: {agent: agent}, optional: {gear: asset}}
  bio.ingest: {description: eat or drink, params: {agent: agent}, optional: {food: asset}}
  bio.treat: {description: give medical care, params: {agent: agent}, optional: {patient: agent, tool: asset}}
