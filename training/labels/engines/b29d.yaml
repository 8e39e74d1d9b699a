types: {}
actions:
  cut-to: {params: {stage: stage}}
  play-foley: {optional: {from: object}}
  set-weather: {params: {kind: [rain, snow, wind, storm, sun]}}
  set-light: {params: {level: [dark, dim, bright]}}
  detonate: {optional: {at: object}}
  auto-door: {params: {door: prop}}
  go-to: {params: {cast: puppet}, optional: {mark: object, speed: [slow, normal, fast]}}
  come-in: {params: {cast: puppet}, optional: {stage: stage}}
  go-out: {params: {cast: puppet}, optional: {stage: stage}}
  step-back: {params: {cast: puppet}, optional: {from: object}}
  run-away: {params: {cast: puppet}, optional: {from: object}}
  tail: {params: {lead: puppet, cast: puppet}}
  hold-still: {params: {cast: puppet}}
  turn-to: {params: {cast: puppet}, optional: {mark: object}}
  hop: {params: {cast: puppet}, optional: {mark: object}}
  climb: {params: {cast: puppet}, optional: {'on': object, direction: [up, down]}}
  fly: {params: {cast: puppet}, optional: {mark: object}}
  drive: {params: {cast: puppet}, optional: {vehicle: object, mark: object}}
  sit-down: {params: {cast: puppet}, optional: {'on': object}}
  get-up: {params: {cast: puppet}}
  lie-down: {params: {cast: puppet}, optional: {'on': object}}
  kneel-down: {params: {cast: puppet}}
  lean: {params: {cast: puppet}, optional: {toward: object}}
  fall-over: {params: {cast: puppet}}
  take-cover: {params: {cast: puppet}, optional: {behind: object}}
  speak-line: {params: {voice: puppet}, optional: {to: puppet}}
  ask-line: {params: {voice: puppet}, optional: {to: puppet}}
  shout-line: {params: {voice: puppet}, optional: {to: puppet}}
  whisper-line: {params: {voice: puppet}, optional: {to: puppet}}
  sing-song: {params: {voice: puppet}}
  grunt: {params: {voice: puppet}}
  look-at: {params: {cast: puppet}, optional: {focus: object}}
  listen-to: {params: {cast: puppet}, optional: {focus: object}}
  read-prop: {params: {cast: puppet}, optional: {prop: prop}}
  show-mood: {params: {cast: puppet, mood: [happy, sad, angry, afraid, surprised, disgusted]}}
  smile: {params: {cast: puppet}}
  laugh: {params: {cast: puppet}}
  weep: {params: {cast: puppet}}
  nod-head: {params: {cast: puppet}}
  shake-head: {params: {cast: puppet}}
  move-limb: {params: {cast: puppet, part: [hand, arm, leg, head, shoulders]}}
  point-at: {params: {focus: object, cast: puppet}}
  pick-up: {params: {prop: prop, cast: puppet}, optional: {from: object}}
  put-down: {params: {prop: prop, cast: puppet}, optional: {'on': object}}
  hand-over: {params: {prop: prop, giver: puppet, taker: puppet}}
  carry: {params: {load: object, cast: puppet}, optional: {mark: object}}
  toss: {params: {prop: prop, cast: puppet}, optional: {at: object}}
  open-prop: {params: {prop: prop, cast: puppet}}
  shut-prop: {params: {prop: prop, cast: puppet}}
  use-prop: {params: {prop: prop, cast: puppet}}
  wreck-prop: {params: {prop: prop, cast: puppet}}
  eat-drink: {params: {cast: puppet}, optional: {prop: prop}}
  touch: {params: {other: object, cast: puppet}}
  embrace: {params: {cast: puppet, other: puppet}}
  grab-hold: {params: {other: puppet, cast: puppet}}
  shove: {params: {other: object, cast: puppet}}
  melee: {params: {victim: object, cast: puppet}, optional: {weapon: prop}}
  fire-weapon: {params: {cast: puppet}, optional: {victim: object, weapon: prop}}
  play-death: {params: {cast: puppet}}
