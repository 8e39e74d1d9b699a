types: {}
actions:
  EnterPanel: {description: a figure arrives or comes in, params: {char: figure}, optional: {into: backdrop}}
  ExitPanel: {params: {char: figure}, optional: {from: backdrop}}
  MoveFigure: {params: {char: figure}, optional: {to: object, steps: number}}
  ChaseFigure: {description: run after or follow, params: {char: figure}, optional: {quarry: figure}}
  FlyFigure: {params: {char: figure}, optional: {to: object}}
  HideFigure: {params: {char: figure}, optional: {behind: object}}
  DrawSpeech: {description: an ordinary speech balloon, params: {char: figure}, optional: {to: figure, topic: text}}
  DrawYell: {params: {char: figure}, optional: {to: figure}}
  DrawThought: {params: {char: figure}, optional: {topic: text}}
  SingSong: {params: {char: figure}}
  EyeTarget: {params: {char: figure}, optional: {target: object}}
  SearchArea: {params: {char: figure}, optional: {area: object, for: object}}
  FindThing: {params: {char: figure}, optional: {found: object}}
  TakeProp: {params: {char: figure}, optional: {prop: prop, from: object}}
  PlaceProp: {params: {char: figure}, optional: {prop: prop, at: object}}
  GiveProp: {params: {char: figure}, optional: {prop: prop, to: figure, count: number}}
  CarryLoad: {params: {char: figure}, optional: {load: object, to: object}}
  BreakProp: {params: {char: figure}, optional: {prop: prop}}
  OpenProp: {params: {char: figure}, optional: {prop: prop}}
  ShutProp: {params: {char: figure}, optional: {prop: prop}}
  ReadPage: {params: {char: figure}, optional: {page: prop}}
  EatFood: {description: eat or drink, params: {char: figure}, optional: {food: object}}
  PoseSitting: {params: {char: figure}, optional: {'on': object}}
  PoseStanding: {params: {char: figure}}
  PoseLying: {params: {char: figure}, optional: {'on': object}}
  TakeTumble: {params: {char: figure}}
  HitFigure: {params: {char: figure}, optional: {target: object, times: number}}
  GrabFigure: {params: {char: figure}, optional: {target: figure}}
  HugFigure: {description: hug or kiss, params: {char: figure}, optional: {target: figure}}
  PointFinger: {params: {char: figure}, optional: {at: object}}
  NodHead: {params: {char: figure}}
  ShakeHead: {params: {char: figure}}
  ShowJoy: {description: smile or laugh, params: {char: figure}}
  ShowTears: {params: {char: figure}}
  ShowAnger: {params: {char: figure}}
  ShowShock: {description: 'start, gasp or tremble', params: {char: figure}}
  LetterSound: {description: a sound effect, optional: {sound: text, source: object}}
  DrawWeather: {optional: {name: text}}
  SkipTime: {optional: {hours: number, days: number}}
  SwingDoor: {optional: {door: prop}}
  DrawExplosion: {optional: {at: object}}
