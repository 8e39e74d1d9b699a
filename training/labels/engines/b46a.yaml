types: {user: avatar, pet: avatar, grabbable: entity, seat: entity, portal: entity}
actions:
  CmdMove: {description: go somewhere by any means, params: {av: avatar}, optional: {to: object, metres: number}}
  CmdSit: {params: {av: avatar}, optional: {'on': seat}}
  CmdSpeak: {description: 'any speech, loud or soft', params: {av: avatar}, optional: {to: avatar}}
  CmdLook: {params: {av: avatar}, optional: {at: object, seconds: number}}
  CmdGrab: {description: take something in hand, params: {av: avatar, what: entity}, optional: {count: number}}
  AnimNod: {params: {av: avatar}, optional: {times: number}}
  AnimWave: {description: 'wave, beckon or point', params: {av: avatar}, optional: {at: object}}
  AnimSmile: {params: {av: avatar}}
  AnimLaugh: {params: {av: avatar}}
  AnimSad: {description: 'weep, sigh or look unhappy', params: {av: avatar}}
  FxSound: {description: a noise is heard, optional: {source: object, times: number}}
  FxDoor: {params: {door: portal}}
