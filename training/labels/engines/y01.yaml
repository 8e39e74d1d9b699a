types: {}
actions:
  SetScene: {description: load a new location, params: {set: set}, optional: {time: [day, night, dawn, dusk]}}
  FadeIn: {description: picture comes up from black}
  FadeOut: {description: picture goes to black}
  CloseUp: {description: frame something tightly, params: {target: object}}
  WideShot: {description: frame the whole view, optional: {of: object}}
  PlaySfx: {description: a noise is heard, optional: {source: object}}
  PlayMusic: {description: start a music cue}
  Beat: {description: hold a moment of silence}
  Say: {description: a spoken line, params: {who: actor}, optional: {to: actor}}
  VoiceOver: {description: narration over the picture, params: {who: actor}}
  Whisper: {description: a hushed line, params: {who: actor}, optional: {to: actor}}
  Shout: {description: a raised voice, params: {who: actor}, optional: {to: actor}}
  Emote: {description: show a feeling, params: {who: actor, mood: [happy, sad, angry, afraid, surprised]}}
  Enter: {description: come into the scene, params: {who: actor}, optional: {from: set}}
  Exit: {description: leave the scene, params: {who: actor}, optional: {to: set}}
  Walk: {params: {who: actor}, optional: {to: object}}
  Sit: {params: {who: actor}, optional: {'on': prop}}
  Stand: {description: get up, params: {who: actor}}
  Take: {description: pick up, params: {who: actor, what: prop}}
  Put: {description: set down, params: {who: actor, what: prop}, optional: {'on': object}}
  Give: {params: {who: actor, what: prop}, optional: {to: actor}}
  Open: {params: {who: actor, what: prop}}
  Look: {params: {who: actor}, optional: {at: object}}
  Nod: {params: {who: actor}}
