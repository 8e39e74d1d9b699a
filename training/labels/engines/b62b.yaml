types: {}
actions:
  DoGo: {description: 'walk, run or travel somewhere', params: {who: friend}, optional: {to: object, speed: [slow, fast]}}
  DoComeIn: {description: arrive or enter, params: {who: friend}, optional: {to: object}}
  DoGoAway: {description: leave, params: {who: friend}, optional: {from: object}}
  DoHop: {params: {who: friend}, optional: {to: object}}
  DoFly: {params: {who: friend}, optional: {to: object}}
  DoClimb: {params: {who: friend}, optional: {'on': object, direction: [up, down]}}
  DoStop: {description: stop or wait, params: {who: friend}}
  DoTurn: {params: {who: friend}, optional: {to: object}}
  DoSit: {params: {who: friend}, optional: {'on': object}}
  DoGetUp: {params: {who: friend}}
  DoSleep: {description: lie down or fall asleep, params: {who: friend}, optional: {'on': object}}
  DoTumble: {description: fall over, params: {who: friend}}
  DoTalk: {description: say something, params: {who: friend}, optional: {to: friend, about: text}}
  DoAsk: {params: {who: friend}, optional: {to: friend}}
  DoShout: {params: {who: friend}, optional: {to: friend}}
  DoSing: {params: {who: friend}}
  DoGiggle: {description: laugh, params: {who: friend}}
  DoCry: {params: {who: friend}}
  DoFace: {description: show a feeling in the face, params: {who: friend, mood: [happy, sad, cross, scared, surprised]}}
  DoWiggle: {description: 'nod, wave, point, shrug or wag', params: {who: friend}, optional: {part: [head, hand, shoulders, foot, tail]}}
  DoLook: {params: {who: friend}, optional: {at: object}}
  DoSeek: {description: search for something, params: {who: friend}, optional: {what: object}}
  DoTake: {params: {who: friend}, optional: {what: sticker}}
  DoPut: {params: {who: friend}, optional: {what: sticker, 'on': object}}
  DoGive: {params: {who: friend}, optional: {what: sticker, to: friend}}
  DoThrow: {params: {who: friend}, optional: {what: sticker, at: object}}
  DoOpen: {params: {who: friend}, optional: {what: sticker}}
  DoShut: {params: {who: friend}, optional: {what: sticker}}
  DoTug: {description: push or pull, params: {who: friend}, optional: {what: object}}
  DoMunch: {description: eat or drink, params: {who: friend}, optional: {what: object}}
  DoCuddle: {description: 'hug, kiss, pat or hold', params: {who: friend}, optional: {whom: friend}}
  DoBonk: {description: hit or attack, params: {who: friend}, optional: {whom: object}}
  FxSound: {description: a noise is heard, optional: {sound: text, from: object}}
  FxWeather: {description: the weather changes, params: {kind: [rain, snow, wind, storm, sun]}}
  FxNightfall: {description: it grows dark}
  FxBang: {optional: {at: object}}
