types: {character: agent, pet: agent, document: object_prop, furniture: object_prop, doorway: object_prop}
actions:
  statement: {params: {speaker: agent}, optional: {addressee: agent, topic: text}}
  inquiry: {params: {speaker: agent}, optional: {addressee: agent, topic: text}}
  response: {params: {speaker: agent}, optional: {addressee: agent}}
  exclamation: {params: {speaker: agent}, optional: {addressee: agent}}
  aside: {params: {speaker: agent}, optional: {addressee: agent}}
  command: {params: {addressee: agent, speaker: agent}}
  pleading: {params: {addressee: agent, speaker: agent}}
  threat: {params: {addressee: agent, speaker: agent}}
  greeting: {params: {speaker: agent}, optional: {addressee: agent}}
  musing: {params: {who: agent}, optional: {topic: text}}
  arrival: {optional: {setting: setting}, params: {who: agent}}
  leaving: {optional: {setting: setting}, params: {who: agent}}
  crossing: {params: {who: agent}, optional: {to: object}}
  turning: {params: {who: agent}, optional: {to: object}}
  gaze: {optional: {focus: object}, params: {who: agent}}
  listening: {params: {who: agent}, optional: {to: object}}
  sitting: {params: {who: agent}, optional: {'on': object}}
  standing: {params: {who: agent}}
  taking: {params: {thing: object_prop, who: agent}}
  placing: {params: {thing: object_prop, who: agent}, optional: {'on': object}}
  offering: {params: {thing: object_prop, giver: agent}, optional: {recipient: agent}}
  reading: {params: {who: agent}, optional: {text: object_prop}}
  opening: {params: {thing: object_prop, who: agent}}
  shutting: {params: {thing: object_prop, who: agent}}
  dining: {params: {who: agent}, optional: {fare: object_prop}}
  caress: {params: {partner: agent, who: agent}}
  violence: {params: {victim: agent, who: agent}}
  nodding: {params: {who: agent}}
  gesturing: {params: {who: agent}}
  smiling: {params: {who: agent}}
  laughing: {params: {who: agent}}
  weeping: {params: {who: agent}}
  frowning: {params: {who: agent}}
  noise: {optional: {sound: text, source: object}}
  silence: {}
  storm: {optional: {setting: setting}}
  doorswing: {optional: {door: object_prop}}
