types: {}
actions:
  evMap: {description: transfer the scene, params: {map: map}, optional: {clock: [dawn, noon, dusk, night]}}
  evBrighten: {description: fade in or lights up}
  evDarken: {description: fade out or blackout}
  evZoom: {description: camera closes on a mark, params: {mark: object}}
  evPanorama: {description: camera shows everything}
  evSound: {description: something makes a noise, optional: {cause: object}}
  evFanfare: {description: music}
  evWait: {description: pause}
  evMsg: {description: unit says something, params: {unit: unit}, optional: {other: unit}}
  evNarrator: {description: unit speaks in voice-over, params: {unit: unit}}
  evMsgLow: {description: unit whispers, params: {unit: unit}, optional: {other: unit}}
  evMsgHigh: {description: unit shouts, params: {unit: unit}, optional: {other: unit}}
  evBalloon: {description: emotion bubble, params: {unit: unit, icon: [anger, joy, fear, grief]}}
  evJoin: {description: unit enters, params: {unit: unit}, optional: {gate: map}}
  evQuit: {description: unit exits, params: {unit: unit}, optional: {gate: map}}
  evRoute: {description: unit moves, params: {unit: unit}, optional: {mark: object}}
  evKneel: {description: unit kneels, params: {unit: unit}}
  evDraw: {description: unit unsheathes a weapon, params: {unit: unit}, optional: {loot: loot}}
  evStrike: {description: unit attacks, params: {unit: unit, other: object}, optional: {loot: loot}}
  evGain: {description: unit takes an item, params: {unit: unit, loot: loot}}
  evTrade: {description: unit gives an item, params: {unit: unit, loot: loot}, optional: {other: unit}}
  evDie: {description: unit dies, params: {unit: unit}}
