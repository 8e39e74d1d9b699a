types: {}
actions:
  loc: {description: new slugline, params: {lot: lot}, optional: {when: [day, night, sunset]}}
  fin: {description: fade in}
  fout: {description: fade out}
  cut: {description: cut to next shot}
  cu: {description: close-up, params: {tgt: object}}
  ws: {description: wide shot, optional: {tgt: object}}
  snd: {description: sound effect, optional: {src: object}}
  mus: {description: music}
  beat: {description: short pause}
  say: {description: dialogue, params: {who: body}, optional: {whom: body}}
  vo: {description: voice-over, params: {who: body}}
  whisp: {description: whisper, params: {who: body}, optional: {whom: body}}
  shout: {description: yell, params: {who: body}, optional: {whom: body, mood: [mad, scared, glad]}}
  emo: {description: emotion, params: {who: body, mood: [mad, scared, glad, blue]}}
  in: {description: enter, params: {who: body}, optional: {lot: lot}}
  out: {description: exit, params: {who: body}, optional: {lot: lot}}
  go: {description: walk or ride, params: {who: body}, optional: {tgt: object}}
  mount: {description: get on an animal, params: {who: body, tgt: body}}
  get: {description: take or draw, params: {who: body, gear: gear}}
  give: {description: hand over, params: {who: body, gear: gear}, optional: {whom: body}}
  fire: {description: shoot, params: {who: body}, optional: {tgt: object, gear: gear}}
  swig: {description: drink, params: {who: body}, optional: {gear: gear}}
