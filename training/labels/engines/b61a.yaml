types: {}
actions:
  move: {description: travel anywhere by any means, optional: {to: object}, params: {chara: actor}}
  face: {description: turn toward or look at something, params: {target: object, chara: actor}}
  message: {description: any spoken line, params: {chara: actor}, optional: {to: actor, topic: text}}
  gain: {description: take or pick up an item, params: {item: item, chara: actor}}
  give: {description: hand an item over, params: {item: item, chara: actor}, optional: {to: actor}}
  interact: {description: any other handling of an object, params: {item: item, chara: actor}}
  balloon: {description: any visible emotion, params: {chara: actor}, optional: {feeling: text}}
  pose: {description: any gesture or change of posture, params: {chara: actor}}
  battle: {description: attack someone, params: {enemy: actor, chara: actor}}
  recover: {description: 'eat, drink or sleep', params: {chara: actor}}
  knockout: {description: faint or die, params: {chara: actor}}
  save: {description: record the game, params: {chara: actor}}
