types: {person: character, creature: character, weapon: item, food: item, document: item, container: item, portal: item, vehicle: item}
actions:
  MOVE_GO: {params: {agent: character}, optional: {to: object, from: location, speed: [slow, normal, fast]}}
  MOVE_ENTER: {params: {agent: character}, optional: {place: location}}
  MOVE_LEAVE: {params: {agent: character}, optional: {place: location}}
  MOVE_FOLLOW: {params: {agent: character}, optional: {target: character}}
  MOVE_FLEE: {params: {agent: character}, optional: {from: object}}
  MOVE_CLIMB: {params: {agent: character}, optional: {'on': object, direction: [up, down]}}
  MOVE_JUMP: {params: {agent: character}, optional: {to: object}}
  MOVE_RIDE: {params: {agent: character}, optional: {vehicle: object, to: location}}
  MOVE_HIDE: {params: {agent: character}, optional: {in: object}}
  MOVE_WAIT: {params: {agent: character}}
  BODY_SIT: {params: {agent: character}, optional: {'on': object}}
  BODY_STAND: {params: {agent: character}}
  BODY_LIE: {params: {agent: character}, optional: {'on': object}}
  BODY_FALL: {params: {agent: character}}
  BODY_SLEEP: {params: {agent: character}}
  BODY_WAKE: {params: {agent: character}}
  BODY_TURN: {params: {agent: character}, optional: {toward: object}}
  BODY_GESTURE: {params: {agent: character}, optional: {part: [head, hand, arm, shoulder, body]}}
  BODY_DIE: {params: {agent: character}}
  COMM_TELL: {params: {speaker: character}, optional: {hearer: character, topic: text}}
  COMM_ASK: {params: {speaker: character}, optional: {hearer: character, topic: text}}
  COMM_ORDER: {params: {speaker: character}, optional: {hearer: character, task: text}}
  COMM_SHOUT: {params: {speaker: character}, optional: {hearer: character}}
  COMM_THREATEN: {params: {speaker: character}, optional: {hearer: character}}
  COMM_GREET: {params: {speaker: character}, optional: {hearer: character}}
  COMM_THANK: {params: {speaker: character}, optional: {hearer: character}}
  COMM_WRITE: {params: {agent: character}, optional: {document: document}}
  SENSE_LOOK: {params: {agent: character}, optional: {target: object}}
  SENSE_LISTEN: {params: {agent: character}, optional: {target: object}}
  SENSE_SEARCH: {params: {agent: character}, optional: {place: object, for: object}}
  SENSE_FIND: {params: {agent: character}, optional: {target: object}}
  SENSE_READ: {params: {agent: character}, optional: {document: document}}
  EMO_EXPRESS: {params: {agent: character}, optional: {mood: [joy, sorrow, anger, fear, surprise]}}
  EMO_LAUGH: {params: {agent: character}}
  EMO_WEEP: {params: {agent: character}}
  ITEM_TAKE: {params: {agent: character, item: item}, optional: {from: object}}
  ITEM_PUT: {params: {agent: character, item: item}, optional: {at: object}}
  ITEM_GIVE: {params: {giver: character}, optional: {item: item, recipient: character}}
  ITEM_SHOW: {params: {agent: character, item: item}, optional: {to: character}}
  ITEM_THROW: {params: {agent: character, item: item}, optional: {at: object}}
  ITEM_OPEN: {params: {agent: character, item: item}}
  ITEM_CLOSE: {params: {agent: character, item: item}}
  ITEM_BREAK: {params: {agent: character, item: item}}
  ITEM_MAKE: {params: {agent: character}, optional: {item: item}}
  ITEM_WEAR: {params: {agent: character, item: item}}
  ITEM_CONSUME: {params: {agent: character}, optional: {food: food}}
  ITEM_USE: {params: {agent: character, item: item}, optional: {'on': object}}
  TRADE_BUY: {params: {buyer: character}, optional: {item: item, seller: character}}
  TRADE_STEAL: {params: {thief: character}, optional: {item: item, victim: character}}
  SOC_EMBRACE: {params: {agent: character}, optional: {target: character}}
  SOC_TOUCH: {params: {agent: character}, optional: {target: character}}
  SOC_HELP: {params: {agent: character}, optional: {target: character}}
  SOC_MARRY: {params: {agent: character}, optional: {spouse: character}}
  CONF_ATTACK: {params: {attacker: character}, optional: {victim: object, weapon: weapon}}
  CONF_KILL: {params: {attacker: character}, optional: {victim: character, weapon: weapon}}
  CONF_CAPTURE: {params: {agent: character}, optional: {victim: character}}
  CONF_RELEASE: {params: {agent: character}, optional: {captive: character}}
