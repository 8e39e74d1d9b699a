types: {}
actions:
  walk: {params: {subject: cast_member}, optional: {to: object}}
  run: {params: {subject: cast_member}, optional: {to: object}}
  move: {params: {subject: cast_member}, optional: {to: object}}
  arrive: {params: {subject: cast_member}, optional: {at: location}}
  depart: {params: {subject: cast_member}, optional: {from: location}}
  stop: {params: {subject: cast_member}}
  turn: {params: {subject: cast_member}, optional: {toward: object}}
  sit_down: {params: {subject: cast_member}, optional: {'on': object}}
  stand_up: {params: {subject: cast_member}}
  fall_down: {params: {subject: cast_member}}
  change_pose: {params: {subject: cast_member}}
  talk: {params: {speaker: cast_member}, optional: {listener: cast_member, topic: text}}
  call_out: {params: {speaker: cast_member}, optional: {listener: cast_member}}
  think: {params: {subject: cast_member}, optional: {topic: text}}
  look_at: {params: {subject: cast_member}, optional: {target: object}}
  point_at: {params: {subject: cast_member}, optional: {target: object}}
  gesture: {params: {subject: cast_member}}
  react: {params: {subject: cast_member}}
  smile: {params: {subject: cast_member}}
  laugh: {params: {subject: cast_member}}
  cry: {params: {subject: cast_member}}
  pick_up: {params: {subject: cast_member}, optional: {element: element, from: object}}
  put_down: {params: {subject: cast_member}, optional: {element: element, 'on': object}}
  hand_over: {params: {subject: cast_member}, optional: {element: element, to: cast_member}}
  throw: {params: {subject: cast_member}, optional: {element: element, at: object}}
  open: {params: {subject: cast_member}, optional: {element: element}}
  close: {params: {subject: cast_member}, optional: {element: element}}
  write: {params: {subject: cast_member}, optional: {'on': element}}
  eat_or_drink: {params: {subject: cast_member}, optional: {element: element}}
  interact: {params: {subject: cast_member}, optional: {with: object}}
  embrace: {params: {subject: cast_member}, optional: {other: cast_member}}
  grab_hold: {params: {subject: cast_member}, optional: {other: cast_member}}
  fight: {params: {subject: cast_member}, optional: {opponent: object, weapon: element}}
  shoot: {params: {subject: cast_member}, optional: {target: object, weapon: element}}
  hide: {params: {subject: cast_member}, optional: {behind: object}}
  die: {params: {subject: cast_member}}
  cut_to: {optional: {location: location}}
  play_sound: {optional: {sound: text, source: object}}
  change_weather: {optional: {location: location}}
  swing_door: {params: {door: element}}
  blow_up: {optional: {target: object}}
