types: {}
actions:
  go: {description: move somewhere in an unspecified manner, params: {agent: agent}, optional: {target: object}}
  walk: {params: {agent: agent}, optional: {target: object}}
  stroll: {description: walk idly or slowly, params: {agent: agent}, optional: {target: object}}
  march: {description: stride with purpose, params: {agent: agent}, optional: {target: object}}
  run: {params: {agent: agent}, optional: {target: object}}
  approach: {description: come nearer, params: {agent: agent}, optional: {target: object}}
  retreat: {description: step or draw back, params: {agent: agent}, optional: {from: object}}
  enter: {params: {agent: agent}, optional: {region: object}}
  leave: {params: {agent: agent}, optional: {region: object}}
  follow: {params: {agent: agent}, optional: {leader: agent}}
  climb: {description: go up or down something, params: {agent: agent}, optional: {target: object}}
  jump: {params: {agent: agent}, optional: {target: object}}
  stop: {description: cease moving, params: {agent: agent}}
  turn: {params: {agent: agent}, optional: {target: object}}
  sit: {params: {agent: agent}, optional: {support: object}}
  stand: {description: get up, params: {agent: agent}}
  lie: {description: lie down or go to sleep, params: {agent: agent}, optional: {support: object}}
  crouch: {description: 'kneel, squat or stoop', params: {agent: agent}}
  lean: {params: {agent: agent}, optional: {target: object}}
  fall: {params: {agent: agent}}
  say: {params: {speaker: agent}, optional: {addressee: agent}}
  ask: {description: put a question, params: {speaker: agent}, optional: {addressee: agent}}
  answer: {params: {speaker: agent}, optional: {addressee: agent}}
  whisper: {description: speak in a low voice, params: {speaker: agent}, optional: {addressee: agent}}
  shout: {params: {speaker: agent}, optional: {addressee: agent}}
  greet: {description: hello or farewell, params: {speaker: agent}, optional: {addressee: agent}}
  gaze: {description: look at or watch, params: {agent: agent}, optional: {target: object}}
  glance: {description: a brief look, params: {agent: agent}, optional: {target: object}}
  stare: {params: {agent: agent}, optional: {target: object}}
  listen: {params: {agent: agent}, optional: {target: object}}
  nod: {params: {agent: agent}, optional: {target: agent}}
  shake_head: {params: {agent: agent}}
  shrug: {params: {agent: agent}}
  point: {params: {agent: agent}, optional: {target: object}}
  wave: {description: signal with hand or arm, params: {agent: agent}, optional: {target: agent}}
  bow: {params: {agent: agent}, optional: {target: agent}}
  reach: {description: stretch out a hand, params: {agent: agent}, optional: {target: object}}
  smile: {params: {agent: agent}, optional: {target: agent}}
  frown: {description: scowl or knit the brows, params: {agent: agent}, optional: {target: agent}}
  blink: {description: 'blink, wink or shut the eyes', params: {agent: agent}}
  blush: {params: {agent: agent}}
  laugh: {params: {agent: agent}}
  weep: {params: {agent: agent}}
  sigh: {params: {agent: agent}}
  tremble: {description: shiver or shudder, params: {agent: agent}}
  touch: {description: 'pat, stroke or lay a hand on', params: {agent: agent}, optional: {target: object}}
  embrace: {description: hug or kiss, params: {agent: agent}, optional: {partner: agent}}
  grasp: {description: seize and hold on to, params: {agent: agent, target: object}}
  take: {description: pick up or draw out, params: {agent: agent, item: artifact}, optional: {source: object}}
  put: {description: set down or drop, params: {agent: agent, item: artifact}, optional: {target: object}}
  give: {params: {giver: agent}, optional: {item: artifact, recipient: agent}}
  throw: {params: {agent: agent}, optional: {item: artifact, target: object}}
  push: {params: {agent: agent}, optional: {target: object}}
  pull: {description: tug or drag, params: {agent: agent}, optional: {target: object}}
  open: {params: {agent: agent}, optional: {item: artifact}}
  close: {params: {agent: agent}, optional: {item: artifact}}
  ingest: {description: eat or drink, params: {agent: agent}, optional: {item: object}}
  strike: {description: attack with hand or weapon, params: {agent: agent}, optional: {target: object, instrument: artifact}}
  play_sound: {description: a noise in the environment, optional: {source: object}}
  set_weather: {description: 'rain, wind or snow begins', optional: {region: region}}
  auto_open: {description: a door opens by itself, params: {item: artifact}}
  explode: {optional: {at: object}}
