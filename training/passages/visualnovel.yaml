# Script commands of a visual novel.
actions:
  show:
    description: a character comes on screen
    params: {char: sprite}
    optional: {bg: scene}
  hide:
    description: a character leaves the screen
    params: {char: sprite}
    optional: {bg: scene}
  approach:
    params: {char: sprite}
    optional: {to: sprite, bg: scene}
  say:
    params: {char: sprite}
    optional: {to: sprite}
  think:
    description: inner voice
    params: {char: sprite}
  yell:
    params: {char: sprite}
    optional: {to: sprite}
  mutter:
    params: {char: sprite}
    optional: {to: sprite}
  send_message:
    description: text someone on the phone
    params: {char: sprite, to: sprite}
    optional: {text: text}
  call_name:
    description: give someone a name
    params: {char: sprite, to: sprite, nickname: text}
  expr_smile:
    params: {char: sprite}
  expr_frown:
    params: {char: sprite}
  expr_blush:
    params: {char: sprite}
  expr_cry:
    params: {char: sprite}
  expr_gasp:
    params: {char: sprite}
  expr_laugh:
    params: {char: sprite}
  gesture_nod:
    params: {char: sprite}
    optional: {to: sprite}
  gesture_shake_head:
    params: {char: sprite}
    optional: {to: sprite}
  gesture_wave:
    params: {char: sprite}
    optional: {to: sprite}
  gesture_bow:
    params: {char: sprite}
    optional: {to: sprite}
  glance:
    params: {char: sprite}
    optional: {at: sprite, item: cg_item}
  hold_hands:
    params: {char: sprite, to: sprite}
  hug:
    params: {char: sprite, to: sprite}
  pat_head:
    params: {char: sprite, to: sprite}
  present:
    description: give something
    params: {char: sprite, item: cg_item}
    optional: {to: sprite}
  pick:
    params: {char: sprite, item: cg_item}
  drop:
    params: {char: sprite, item: cg_item}
  eat:
    params: {char: sprite, item: cg_item}
  purchase:
    params: {char: sprite, item: cg_item}
    optional: {yen: number}
  sit:
    params: {char: sprite}
    optional: {bg: scene}
  trip:
    params: {char: sprite}
  play_music:
    params: {char: sprite}
    optional: {title: text, item: cg_item}
  snapshot:
    params: {char: sprite}
    optional: {at: sprite}
  pause:
    optional: {secs: number}
  weather_rain:
    description: it starts to rain
  fade_out: {}
