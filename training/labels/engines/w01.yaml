types: {character: subject, prop: subject}
actions:
  SceneChange: {description: open a new scene, optional: {set: set, time: [day, night, dawn, dusk]}}
  FadeIn: {}
  FadeOut: {description: the picture goes to black}
  Cut: {description: hard cut to the next shot}
  CloseUp: {description: the camera frames something tightly, optional: {'on': subject}}
  Sound: {description: a noise is heard, optional: {what: text}}
  Beat: {description: a short dramatic pause}
  Enter: {params: {who: character}, optional: {into: set}}
  Exit: {params: {who: character}, optional: {from: set}}
  Move: {description: walk or run, params: {who: character}, optional: {to: object}}
  Say: {params: {who: character}, optional: {to: character}}
  Whisper: {params: {who: character}, optional: {to: character}}
  Shout: {params: {who: character}, optional: {to: character}}
  VoiceOver: {description: a line heard over the picture, params: {who: character}}
  Look: {params: {who: character}, optional: {at: object}}
  PickUp: {params: {who: character, item: prop}, optional: {from: object}}
  PutDown: {params: {who: character, item: prop}, optional: {'on': object}}
  Give: {params: {who: character}, optional: {item: prop, to: character}}
  Open: {params: {who: character, item: prop}, optional: {with: prop}}
  Close: {params: {who: character, item: prop}}
  Sit: {params: {who: character}, optional: {'on': prop}}
  Stand: {description: get to one's feet, params: {who: character}}
  Fall: {params: {who: character}}
  Strike: {params: {who: character}, optional: {target: subject, with: prop}}
  Embrace: {params: {who: character}, optional: {other: character}}
  Nod: {params: {who: character}}
  Emote: {description: show a feeling on the face, params: {who: character, mood: [happy, sad, angry, afraid, surprised]}}
