types: {}
actions:
  MOVE_GO: {params: {who: character}, optional: {where: object}}
  MOVE_ARRIVE: {optional: {where: location}, params: {who: character}}
  MOVE_DEPART: {params: {who: character}, optional: {from: location}}
  MOVE_RUSH: {params: {who: character}, optional: {where: object}}
  MOVE_TAIL: {params: {quarry: character, follower: character}}
  MOVE_HIDE: {params: {who: character}, optional: {behind: object}}
  MOVE_DRIVE: {params: {driver: character}, optional: {vehicle: evidence, where: location}}
  TALK_STATE: {params: {speaker: character}, optional: {hearer: character, topic: text}}
  TALK_QUESTION: {optional: {witness: character, topic: text}, params: {asker: character}}
  TALK_REPLY: {params: {speaker: character}, optional: {hearer: character}}
  TALK_ACCUSE: {params: {suspect: character, accuser: character}}
  TALK_ORDER: {params: {speaker: character}, optional: {hearer: character}}
  TALK_CALL_OUT: {params: {speaker: character}, optional: {hearer: character, name: text}}
  TALK_PHONE: {params: {caller: character}, optional: {callee: character}}
  CLUE_LOOK: {optional: {subject: object}, params: {viewer: character}}
  CLUE_EXAMINE: {params: {subject: object, viewer: character}}
  CLUE_SEARCH: {params: {who: character}, optional: {area: object, for: object}}
  CLUE_DISCOVER: {params: {clue: object, finder: character}}
  CLUE_LISTEN: {params: {who: character}, optional: {to: object}}
  CLUE_READ: {optional: {document: evidence}, params: {reader: character}}
  CLUE_NOTE: {params: {writer: character}, optional: {in: evidence}}
  CLUE_PONDER: {params: {who: character}, optional: {topic: text}}
  ITEM_TAKE: {params: {item: evidence, taker: character}, optional: {from: object}}
  ITEM_PLACE: {params: {item: evidence, by: character}, optional: {'on': object}}
  ITEM_GIVE: {params: {giver: character, item: evidence, recipient: character}}
  ITEM_SHOW: {params: {item: evidence, by: character}, optional: {to: character}}
  ITEM_PAY: {params: {payer: character}, optional: {payee: character, amount: number}}
  ITEM_CONSUME: {params: {who: character}, optional: {item: evidence}}
  DOOR_OPEN: {params: {door: evidence, by: character}}
  DOOR_CLOSE: {params: {door: evidence, by: character}}
  DOOR_KNOCK: {params: {who: character}, optional: {door: evidence, count: number}}
  BODY_SIT: {params: {who: character}, optional: {'on': object}}
  BODY_RISE: {params: {who: character}}
  BODY_COLLAPSE: {params: {who: character}}
  BODY_WAIT: {params: {who: character}, optional: {seconds: number}}
  BODY_GESTURE: {params: {who: character, sign: [nod, headshake, shrug, point, wave, bow]}, optional: {to: object}}
  FACE_REACT: {params: {mood: [amused, nervous, angry, shocked, tearful], who: character}}
  CRIME_STRIKE: {params: {victim: character, attacker: character}, optional: {weapon: evidence}}
  CRIME_SHOOT: {params: {shooter: character}, optional: {victim: character, count: number}}
  CRIME_KILL: {params: {victim: character, killer: character}}
  LAW_RESTRAIN: {params: {suspect: character, officer: character}}
  SFX_PLAY: {params: {sound: text}, optional: {source: object}}
