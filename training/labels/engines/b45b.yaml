types: {}
actions:
  go-to: {description: move in any way that no other command covers, params: {ch: mob}, optional: {dest: object}}
  walk-to: {params: {ch: mob}, optional: {dest: object}}
  run-to: {params: {ch: mob}, optional: {dest: object}}
  enter-room: {params: {ch: mob}, optional: {room: object}}
  leave-room: {description: 'go out, go away or flee', params: {ch: mob}, optional: {room: object}}
  follow-mob: {params: {ch: mob}, optional: {leader: mob}}
  say-to: {params: {ch: mob}, optional: {vict: mob, topic: text}}
  whisper-to: {params: {ch: mob}, optional: {vict: mob}}
  shout-out: {params: {ch: mob}, optional: {vict: mob}}
  ask-about: {params: {ch: mob}, optional: {vict: mob, topic: text}}
  reply-to: {params: {ch: mob}, optional: {vict: mob}}
  do-social: {description: 'any gesture, expression or touch: nod, smile, sigh, hug', params: {ch: mob}, optional: {vict: mob}}
  look-at: {description: 'look at, see or watch', params: {ch: mob}, optional: {target: object}}
  search-for: {description: search or examine closely, params: {ch: mob}, optional: {target: object}}
  get-obj: {description: take or pick up, params: {ch: mob}, optional: {obj: obj, from: object}}
  put-obj: {description: put or drop, params: {ch: mob}, optional: {obj: obj, into: object}}
  give-obj: {params: {ch: mob}, optional: {obj: obj, vict: mob}}
  use-obj: {description: any other handling of a thing, params: {ch: mob, obj: obj}}
  open-obj: {params: {ch: mob}, optional: {obj: obj}}
  close-obj: {params: {ch: mob}, optional: {obj: obj}}
  wear-obj: {description: put on clothing or wield a weapon, params: {ch: mob}, optional: {obj: obj}}
  eat-drink: {description: swallow food or drink, params: {ch: mob}, optional: {obj: object}}
  sit-down: {params: {ch: mob}, optional: {'on': object}}
  stand-up: {params: {ch: mob}}
  lie-rest: {description: lie down or sleep, params: {ch: mob}, optional: {'on': object}}
  kill-mob: {description: attack in any way, params: {ch: mob}, optional: {vict: object, weapon: obj}}
  cast-spell: {description: work magic, params: {ch: mob}, optional: {vict: object, name: text}}
  wait-tick: {description: stop or wait, params: {ch: mob}}
