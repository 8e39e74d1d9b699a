types: {}
actions:
  TOKEN_MOVE: {params: {token: token}, optional: {to: object, pace: [slow, normal, fast], squares: number}}
  TOKEN_ENTER: {params: {token: token}, optional: {tile: tile}}
  TOKEN_EXIT: {params: {token: token}, optional: {tile: tile}}
  TOKEN_FOLLOW: {params: {token: token, leader: token}}
  TOKEN_FACE: {params: {token: token}, optional: {toward: object}}
  TOKEN_JUMP: {params: {token: token}, optional: {to: object}}
  TOKEN_CLIMB: {params: {token: token}, optional: {'on': object}}
  TOKEN_HIDE: {params: {token: token}, optional: {cover: object}}
  TOKEN_WAIT: {params: {token: token}, optional: {minutes: number}}
  TOKEN_POSE: {params: {token: token, pose: [standing, sitting, kneeling, prone]}}
  CHAT_SAY: {params: {pc: token}, optional: {to: token}}
  CHAT_ASK: {params: {pc: token}, optional: {to: token, topic: text}}
  CHAT_WHISPER: {params: {pc: token}, optional: {to: token}}
  CHAT_YELL: {params: {pc: token}, optional: {to: token}}
  CHAT_EMOTE: {params: {pc: token, mood: [happy, sad, angry, afraid, surprised]}}
  CHAT_GESTURE: {params: {pc: token}, optional: {part: [head, hand, shoulders], to: token}}
  CHECK_LOOK: {params: {pc: token}, optional: {at: object}}
  CHECK_LISTEN: {params: {pc: token}, optional: {to: object}}
  CHECK_SEARCH: {params: {pc: token}, optional: {where: object, for: object}}
  ITEM_TAKE: {params: {owner: token, item: loot}, optional: {from: object, count: number}}
  ITEM_DROP: {params: {owner: token, item: loot}, optional: {'on': object}}
  ITEM_GIVE: {params: {owner: token, item: loot}, optional: {to: token, count: number}}
  ITEM_USE: {params: {owner: token, item: loot}}
  ITEM_CONSUME: {params: {owner: token}, optional: {item: loot}}
  ITEM_THROW: {params: {owner: token, item: loot}, optional: {at: object}}
  DOOR_OPEN: {params: {token: token, door: loot}}
  DOOR_CLOSE: {params: {token: token, door: loot}}
  COMBAT_ATTACK: {params: {attacker: token}, optional: {defender: object, weapon: loot, times: number}}
  COMBAT_GRAPPLE: {params: {attacker: token, defender: token}}
  COMBAT_DIE: {params: {token: token}}
  DICE_ROLL: {params: {pc: token}, optional: {sides: number}}
  FX_SOUND: {params: {source: object}, optional: {sound: text}}
