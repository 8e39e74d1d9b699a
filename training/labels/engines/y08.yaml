types: {}
actions:
  NewScene: {params: {locale: locale}}
  CurtainUp: {}
  CurtainDown: {}
  Sound: {optional: {maker: article}}
  Music: {}
  Pause: {}
  Speak: {params: {speaker: figure}, optional: {addressee: figure, manner: [angry, tender, sad, merry]}}
  Whisper: {params: {speaker: figure}, optional: {addressee: figure}}
  Exclaim: {params: {speaker: figure}, optional: {addressee: figure}}
  Express: {params: {figure: figure, manner: [angry, tender, sad, merry]}}
  Arrive: {params: {figure: figure}, optional: {way: locale}}
  Depart: {params: {figure: figure}, optional: {way: locale}}
  Go: {params: {figure: figure}, optional: {to: object}}
  Seat: {params: {figure: figure}, optional: {'on': article}}
  Arise: {params: {figure: figure}}
  Seize: {params: {figure: figure, article: article}}
  Bestow: {params: {giver: figure, gift: article}, optional: {recipient: figure}}
  Pour: {params: {figure: figure}, optional: {article: article}}
  Kiss: {params: {figure: figure, whom: figure}}
  Write: {params: {figure: figure}, optional: {'on': article}}
  Tear: {params: {figure: figure, article: article}}
