types: {}
actions:
  NEW_SCENE: {optional: {bg: backdrop}}
  FADE_IN: {}
  FADE_OUT: {}
  ZOOM: {description: close-up, optional: {'on': object}}
  SFX: {optional: {name: text}}
  HOLD: {description: a beat}
  TALK: {params: {a: toon}, optional: {b: toon}}
  WHISPER: {params: {a: toon}, optional: {b: toon}}
  YELL: {params: {a: toon}, optional: {b: toon}}
  NARRATE: {description: voice-over, params: {a: toon}}
  GO: {description: 'any travel, on or off screen', params: {a: toon}, optional: {to: object}}
  JUMP: {params: {a: toon}, optional: {onto: object}}
  GRAB: {params: {a: toon, it: toy}}
  THROW: {params: {a: toon, it: toy}, optional: {at: object}}
  EAT: {params: {a: toon}, optional: {it: toy}}
  HIDE: {params: {a: toon}, optional: {in: object}}
  WAVE: {params: {a: toon}, optional: {b: toon}}
  TUMBLE: {params: {a: toon}}
  FEEL: {params: {a: toon, mood: [joy, gloom, rage, fright]}}
