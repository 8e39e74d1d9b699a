types: {}
actions:
  walk-to: {params: {ch: char}, optional: {dest: object}}
  run-to: {params: {ch: char}, optional: {dest: object}}
  go-in: {params: {ch: char}, optional: {room: object}}
  go-out: {params: {ch: char}, optional: {room: object}}
  sneak: {params: {ch: char}, optional: {dest: object}}
  follow: {params: {ch: char}, optional: {vict: char}}
  climb: {params: {ch: char}, optional: {obj: object}}
  jump: {params: {ch: char}, optional: {dest: object}}
  fly-to: {params: {ch: char}, optional: {dest: object}}
  ride-to: {params: {ch: char}, optional: {mount: object, dest: object}}
  stop: {params: {ch: char}}
  wait-for: {params: {ch: char}, optional: {seconds: number}}
  say: {params: {ch: char}, optional: {vict: char, topic: text}}
  ask-about: {params: {ch: char}, optional: {vict: char, topic: text}}
  reply: {params: {ch: char}, optional: {vict: char}}
  shout: {params: {ch: char}, optional: {vict: char}}
  whisper-to: {params: {ch: char}, optional: {vict: char}}
  sing: {params: {ch: char}}
  look-at: {params: {ch: char}, optional: {obj: object}}
  search-for: {params: {ch: char}, optional: {obj: object}}
  read: {params: {ch: char}, optional: {obj: item}}
  pick-up: {params: {ch: char}, optional: {obj: item, from: object, count: number}}
  put-down: {params: {ch: char}, optional: {obj: item, 'on': object}}
  give-to: {params: {ch: char}, optional: {obj: item, vict: char, amount: number}}
  throw-at: {params: {ch: char}, optional: {obj: item, target: object}}
  use: {params: {ch: char}, optional: {obj: item}}
  open: {params: {ch: char}, optional: {obj: item}}
  close: {params: {ch: char}, optional: {obj: item}}
  wear: {params: {ch: char}, optional: {obj: item}}
  take-off: {params: {ch: char}, optional: {obj: item}}
  eat: {params: {ch: char}, optional: {obj: object}}
  quaff: {params: {ch: char}, optional: {obj: item}}
  sit-down: {params: {ch: char}, optional: {'on': object}}
  stand-up: {params: {ch: char}}
  rest: {params: {ch: char}, optional: {'on': object}}
  go-to-sleep: {params: {ch: char}}
  wake-up: {params: {ch: char}}
  hit: {params: {ch: char}, optional: {vict: object, weapon: item, times: number}}
  shoot-at: {params: {ch: char}, optional: {vict: object}}
  grab: {params: {ch: char}, optional: {vict: char}}
  flee: {params: {ch: char}, optional: {from: object}}
  cast: {params: {ch: char}, optional: {spell: text, vict: object}}
  grin: {params: {ch: char}}
  laugh: {params: {ch: char}}
  sob: {params: {ch: char}}
  nod: {params: {ch: char}}
  bow: {params: {ch: char}, optional: {vict: char}}
  point: {params: {ch: char}, optional: {obj: object}}
  hug: {params: {ch: char}, optional: {vict: char}}
  echo-sound: {optional: {sound: text, source: object}}
  set-weather: {optional: {name: text}}
  door-reset: {optional: {door: item}}
  room-blast: {optional: {room: object}}
