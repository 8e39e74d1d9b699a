# The cast and commands of ferry.fountain. Each engine's domain includes this one.
entities:
  Ilse: {type: actor, gender: female}
  Tomas: {type: actor, gender: male}
  lantern: {type: prop}
  ticket: {type: prop}
  hatch: {type: prop}
  boat: {type: mark}
  jetty: {type: set}
  cabin: {type: set}
actions:
  change_scene: {description: cut to a new scene, params: {set: set}}
  fade_in: {description: bring the picture up from black}
  fade_out: {description: take the picture down to black}
  say: {description: speak a line, params: {who: actor}, optional: {mood: [happy, sad, angry]}}
  voice_over: {description: narrate a line as voice-over, params: {who: actor}}
  run: {params: {who: actor}, optional: {to: mark}}
  pick_up: {params: {who: actor, what: prop}}
  give: {params: {who: actor, what: prop, to: actor}}
  open: {params: {who: actor, what: prop}}
