types: {}
actions:
  move: {description: 'any travel, on foot or otherwise', params: {puppet: puppet}, optional: {mark: object}}
  enter: {params: {puppet: puppet}, optional: {set: set}}
  exit: {params: {puppet: puppet}, optional: {set: set}}
  speak: {description: any spoken line, params: {puppet: puppet}, optional: {to: puppet}}
  yell: {params: {puppet: puppet}, optional: {to: puppet}}
  look: {params: {puppet: puppet}, optional: {at: object}}
  face: {description: turn the body, params: {puppet: puppet}, optional: {toward: object}}
  sit: {params: {puppet: puppet}, optional: {'on': object}}
  rise: {params: {puppet: puppet}}
  pose: {description: 'any other change of posture: kneel, lie, lean, fall, jump', params: {puppet: puppet}}
  grab: {params: {puppet: puppet}, optional: {prop: prop}}
  use: {description: any other handling of a prop, params: {puppet: puppet}, optional: {prop: prop}}
  give: {params: {puppet: puppet}, optional: {prop: prop, to: puppet}}
  attack: {description: any violence, params: {puppet: puppet}, optional: {victim: object, with: prop}}
  touch: {description: 'friendly contact: hug, kiss, pat, handshake', params: {puppet: puppet}, optional: {other: puppet}}
  nod: {params: {puppet: puppet}}
  shrug: {params: {puppet: puppet}}
  gesture: {description: any other movement of head or hands, params: {puppet: puppet}, optional: {toward: object}}
  smile: {params: {puppet: puppet}, optional: {at: puppet}}
  laugh: {params: {puppet: puppet}}
  emote: {description: 'any other show of feeling: frown, tears, sigh, blush', params: {puppet: puppet}}
  cut: {description: the scene changes, optional: {set: set}}
  sound: {description: a noise is heard, optional: {source: object}}
  weather: {description: 'rain, wind, snow or lightning', optional: {set: set}}
  explode: {optional: {at: object}}
