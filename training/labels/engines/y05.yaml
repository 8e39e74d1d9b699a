types: {}
actions:
  gotoLocation: {params: {dest: stage}, optional: {tod: [day, night]}}
  fadeFromBlack: {}
  fadeToBlack: {}
  zoomOn: {params: {focus: object}}
  pullBack: {}
  playSound: {optional: {cue: text}}
  startMusic: {}
  stopMusic: {}
  silence: {}
  talk: {params: {a: role}, optional: {b: role, tone: [furious, cheerful, nervous, weary]}}
  voiceOver: {params: {a: role}}
  murmur: {params: {a: role}, optional: {b: role}}
  scream: {params: {a: role}, optional: {b: role}}
  showMood: {params: {a: role, tone: [furious, cheerful, nervous, weary]}}
  comeIn: {params: {a: role}, optional: {door: stage}}
  goOut: {params: {a: role}, optional: {door: stage}}
  approach: {params: {a: role, b: object}}
  sitDown: {params: {a: role}, optional: {'on': thing}}
  lift: {params: {a: role, o: thing}}
  place: {params: {a: role, o: thing}, optional: {at: object}}
  toss: {params: {a: role, o: thing}, optional: {at: object}}
  openUp: {params: {a: role, o: thing}}
  eat: {params: {a: role}, optional: {o: thing}}
  laugh: {params: {a: role}}
  sigh: {params: {a: role}}
