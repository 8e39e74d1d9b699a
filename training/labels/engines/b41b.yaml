types: {}
actions:
  say: {params: {who: chara}, optional: {to: chara, topic: text}}
  ask: {params: {who: chara}, optional: {to: chara, topic: text}}
  shout: {params: {who: chara}, optional: {to: chara}}
  whisper: {params: {who: chara}, optional: {to: chara}}
  think: {params: {who: chara}, optional: {topic: text}}
  enter: {params: {who: chara}, optional: {bg: bg}}
  leave: {params: {who: chara}, optional: {bg: bg}}
  move_to: {params: {who: chara}, optional: {target: object, steps: number}}
  run_to: {params: {who: chara}, optional: {target: object}}
  turn_to: {params: {who: chara}, optional: {target: object}}
  look_at: {params: {who: chara}, optional: {target: object}}
  sit: {params: {who: chara}, optional: {'on': object}}
  stand: {params: {who: chara}}
  lie_down: {params: {who: chara}, optional: {'on': object}}
  collapse: {params: {who: chara}}
  bow: {params: {who: chara}, optional: {to: chara}}
  nod: {params: {who: chara}}
  shake_head: {params: {who: chara}}
  smile: {params: {who: chara}, optional: {at: chara}}
  laugh: {params: {who: chara}}
  cry: {params: {who: chara}}
  blush: {params: {who: chara}}
  frown: {params: {who: chara}}
  sigh: {params: {who: chara}}
  tremble: {params: {who: chara}}
  hug: {params: {who: chara}, optional: {partner: chara}}
  kiss: {params: {who: chara}, optional: {partner: chara}}
  touch: {params: {who: chara}, optional: {target: object}}
  hit: {params: {who: chara}, optional: {target: object, times: number}}
  take_item: {params: {who: chara}, optional: {item: item, count: number}}
  give_item: {params: {who: chara}, optional: {item: item, to: chara, count: number}}
  put_item: {params: {who: chara}, optional: {item: item, 'on': object}}
  open: {params: {who: chara}, optional: {item: item}}
  eat: {params: {who: chara}, optional: {item: item}}
  read: {params: {who: chara}, optional: {item: item}}
  pause: {params: {who: chara}, optional: {seconds: number}}
  change_scene: {optional: {bg: bg}}
  play_sfx: {optional: {sound: text, source: object}}
  set_weather: {optional: {bg: bg}}
  shake_screen: {optional: {seconds: number}}
