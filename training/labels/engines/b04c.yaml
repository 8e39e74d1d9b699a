types: {}
actions:
  walk: {params: {a: agent}, optional: {to: object, from: location}}
  stroll: {params: {a: agent}, optional: {to: object}}
  march: {params: {a: agent}, optional: {to: object}}
  rush: {params: {a: agent}, optional: {to: object}}
  flee: {params: {a: agent}, optional: {from: object}}
  enter: {params: {loc: location, a: agent}}
  leave: {params: {a: agent}, optional: {loc: location}}
  travel: {params: {a: agent}, optional: {to: location, by: object}}
  follow: {params: {leader: agent, follower: agent}}
  say: {params: {speaker: agent}, optional: {hearer: agent}}
  whisper: {params: {speaker: agent}, optional: {hearer: agent}}
  shout: {params: {speaker: agent}, optional: {hearer: agent}}
  ask: {params: {speaker: agent}, optional: {hearer: agent}}
  answer: {params: {speaker: agent}, optional: {hearer: agent}}
  command: {params: {hearer: agent, speaker: agent}}
  observe: {params: {a: agent}, optional: {target: object}}
  glance: {params: {a: agent}, optional: {target: object}}
  stare: {params: {a: agent}, optional: {target: object}}
  discover: {params: {found: object, a: agent}}
  take: {params: {a: agent, obj: item}, optional: {from: object}}
  grab: {params: {a: agent, obj: object}}
  steal: {params: {thief: agent, obj: item}, optional: {victim: agent}}
  give: {params: {obj: item, giver: agent, receiver: agent}}
  place: {params: {obj: item, a: agent}, optional: {at: object}}
  open: {params: {obj: item, a: agent}}
  close: {params: {obj: item, a: agent}}
  consume: {params: {a: agent}, optional: {obj: item}}
  read: {params: {a: agent}, optional: {obj: item}}
  sit: {params: {a: agent}, optional: {'on': object}}
  stand: {params: {a: agent}}
  lie_down: {params: {a: agent}, optional: {'on': object}}
  nod: {params: {a: agent}, optional: {to: agent}}
  smile: {params: {a: agent}, optional: {at: agent}}
  laugh: {params: {a: agent}}
  weep: {params: {a: agent}}
  embrace: {params: {a: agent, partner: agent}}
  attack: {params: {victim: agent, attacker: agent}, optional: {weapon: item}}
  kill: {params: {victim: agent, killer: agent}, optional: {weapon: item}}
  capture: {params: {captive: agent, captor: agent}}
  die: {params: {a: agent}}
  shift_scene: {params: {loc: location}}
  sound_occurs: {optional: {source: object}}
  night_falls: {}
