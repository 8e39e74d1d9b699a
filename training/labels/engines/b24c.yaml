types: {human: agent, animal: agent, tool: artifact, furniture: artifact, clothing: artifact, document: artifact}
actions:
  locomotion: {params: {agent: agent}, optional: {destination: object}}
  running: {params: {agent: agent}, optional: {destination: object}}
  arrival: {params: {agent: agent}, optional: {region: region}}
  departure: {params: {agent: agent}, optional: {region: region}}
  following: {params: {target: agent, agent: agent}}
  stopping: {params: {agent: agent}}
  turning: {params: {agent: agent}, optional: {target: object}}
  sitting: {params: {agent: agent}, optional: {support: object}}
  standing: {params: {agent: agent}}
  lying: {params: {agent: agent}, optional: {support: object}}
  leaning: {params: {agent: agent}, optional: {target: object}}
  falling: {params: {agent: agent}}
  body_movement: {params: {agent: agent}}
  speech: {params: {speaker: agent}, optional: {addressee: agent}}
  question: {params: {speaker: agent}, optional: {addressee: agent}}
  shouting: {params: {speaker: agent}, optional: {addressee: agent}}
  vocalization: {params: {agent: agent}}
  laughter: {params: {agent: agent}}
  crying: {params: {agent: agent}}
  sighing: {params: {agent: agent}}
  gaze: {params: {agent: agent}, optional: {target: object}}
  listening: {params: {agent: agent}, optional: {target: object}}
  reading: {params: {agent: agent}, optional: {text: artifact}}
  head_nod: {params: {agent: agent}}
  head_shake: {params: {agent: agent}}
  shrug: {params: {agent: agent}}
  pointing: {params: {target: object, agent: agent}}
  waving: {params: {agent: agent}, optional: {addressee: agent}}
  hand_gesture: {params: {agent: agent}}
  smile: {params: {agent: agent}, optional: {addressee: agent}}
  frown: {params: {agent: agent}}
  blush: {params: {agent: agent}}
  facial_expression: {params: {agent: agent}}
  grasping: {params: {theme: artifact, agent: agent}, optional: {source: object}}
  placing: {params: {theme: artifact, agent: agent}, optional: {goal: object}}
  handover: {params: {theme: artifact, donor: agent, recipient: agent}}
  opening: {params: {theme: artifact, agent: agent}}
  closing: {params: {theme: artifact, agent: agent}}
  manipulation: {params: {theme: artifact, agent: agent}}
  ingestion: {params: {agent: agent}, optional: {theme: artifact}}
  dressing: {params: {agent: agent}, optional: {garment: clothing}}
  touching: {params: {agent: agent, target: object}}
  embrace: {params: {agent: agent, partner: agent}}
  aggression: {params: {agent: agent}, optional: {victim: object, instrument: artifact}}
