types: {}
actions:
  change_scene: {params: {location: loc}}
  fade_in: {}
  fade_out: {}
  cam_close: {params: {subject: object}}
  cam_wide: {}
  sfx: {optional: {emitter: object}}
  bgm: {}
  pause: {}
  speak: {params: {speaker: char}, optional: {listener: char, mood: [angry, sad, happy, scared, calm]}}
  narrate: {params: {speaker: char}}
  whisper: {params: {speaker: char}, optional: {listener: char}}
  yell: {params: {speaker: char}, optional: {listener: char}}
  emote: {params: {c: char, mood: [angry, sad, happy, scared, calm]}}
  enter: {params: {c: char}, optional: {place: loc}}
  exit: {params: {c: char}, optional: {place: loc}}
  move_to: {params: {c: char}, optional: {goal: object}}
  sit: {params: {c: char}, optional: {seat: item}}
  pick_up: {params: {c: char, item: item}}
  drop: {params: {c: char, item: item}}
  hand_over: {params: {c: char, item: item}, optional: {receiver: char}}
  close: {params: {c: char, item: item}}
  point: {params: {c: char}, optional: {at: object}}
  shrug: {params: {c: char}}
  hug: {params: {c: char, other: char}}
