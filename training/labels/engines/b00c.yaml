types: {}
actions:
  move-to: {params: {who: puppet}, optional: {mark: object, speed: [slow, normal, fast]}}
  enter-set: {params: {who: puppet}, optional: {set: set}}
  exit-set: {params: {who: puppet}, optional: {set: set}}
  follow: {params: {who: puppet}, optional: {leader: puppet}}
  halt: {params: {who: puppet}}
  turn-to: {params: {who: puppet}, optional: {target: object}}
  jump: {params: {who: puppet}, optional: {mark: object}}
  climb: {params: {who: puppet}, optional: {'on': object}}
  fall-down: {params: {who: puppet}}
  sit: {params: {who: puppet}, optional: {'on': object}}
  stand-up: {params: {who: puppet}}
  lie-down: {params: {who: puppet}, optional: {'on': object}}
  crouch: {params: {who: puppet}}
  lean: {params: {who: puppet}, optional: {target: object}}
  say-line: {params: {who: puppet}, optional: {to: puppet}}
  yell-line: {params: {who: puppet}, optional: {to: puppet}}
  make-noise: {params: {source: object}}
  look-at: {params: {who: puppet}, optional: {target: object}}
  grab-prop: {params: {who: puppet}, optional: {prop: prop, from: object}}
  place-prop: {params: {who: puppet}, optional: {prop: prop, mark: object}}
  pass-prop: {params: {who: puppet}, optional: {prop: prop, to: puppet}}
  throw-prop: {params: {who: puppet}, optional: {prop: prop, target: object}}
  use-prop: {params: {who: puppet}, optional: {prop: prop}}
  open-prop: {params: {who: puppet}, optional: {prop: prop}}
  close-prop: {params: {who: puppet}, optional: {prop: prop}}
  consume: {params: {who: puppet}, optional: {prop: prop}}
  attack: {params: {who: puppet}, optional: {target: object, weapon: prop}}
  die: {params: {who: puppet}}
  embrace: {params: {who: puppet}, optional: {partner: puppet}}
  touch: {params: {who: puppet}, optional: {target: object}}
  nod: {params: {who: puppet}, optional: {to: puppet}}
  shake-head: {params: {who: puppet}}
  shrug: {params: {who: puppet}}
  point-at: {params: {who: puppet}, optional: {target: object}}
  wave: {params: {who: puppet}, optional: {to: puppet}}
  gesture: {params: {who: puppet}, optional: {part: [head, hand, arm, leg, body]}}
  smile: {params: {who: puppet}, optional: {to: puppet}}
  laugh: {params: {who: puppet}}
  cry: {params: {who: puppet}}
  sigh: {params: {who: puppet}}
  emote: {params: {who: puppet}, optional: {mood: [happy, sad, angry, afraid, surprised, puzzled]}}
  cut-camera: {params: {subject: object}}
