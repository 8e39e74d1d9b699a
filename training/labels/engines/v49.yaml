types: {tool: item}
actions:
  GOTO: {params: {pawn: pawn}, optional: {target: object}}
  LEAVE: {params: {pawn: pawn}, optional: {origin: object}}
  ASCEND: {params: {pawn: pawn}, optional: {via: object, target: site}}
  DESCEND: {params: {pawn: pawn}, optional: {via: object, target: site}}
  HAUL: {description: carry or drag, params: {pawn: pawn, load: object}, optional: {target: object}}
  COLLECT: {params: {pawn: pawn, item: item}, optional: {origin: object}}
  DISCARD: {params: {pawn: pawn, item: item}}
  STORE: {description: put in or on something, params: {pawn: pawn, item: item}, optional: {target: object}}
  TRANSFER: {params: {pawn: pawn, item: item}, optional: {receiver: pawn}}
  USE_ITEM: {params: {pawn: pawn, item: item}, optional: {target: object}}
  CHOP: {description: cut or chop, params: {pawn: pawn, target: item}, optional: {tool: tool}}
  DIG: {params: {pawn: pawn}, optional: {target: object, tool: tool}}
  BUILD: {params: {pawn: pawn, structure: item}}
  FIX: {params: {pawn: pawn, target: item}, optional: {tool: tool}}
  DEMOLISH: {params: {pawn: pawn, target: object}, optional: {tool: tool}}
  IGNITE: {params: {pawn: pawn, target: object}, optional: {tool: tool}}
  EXTINGUISH: {params: {pawn: pawn}, optional: {target: object}}
  COOK: {params: {pawn: pawn}, optional: {food: item}}
  INGEST: {params: {pawn: pawn}, optional: {food: item}}
  FEED: {params: {pawn: pawn, eater: pawn}, optional: {food: item}}
  MELEE: {params: {pawn: pawn, enemy: pawn}, optional: {weapon: tool}}
  SHOOT: {params: {pawn: pawn}, optional: {enemy: object, weapon: tool}}
  TEND: {params: {pawn: pawn, patient: pawn}, optional: {medicine: item}}
  ASSIST: {params: {pawn: pawn, other: pawn}}
  REST: {description: 'sit, lie or sleep', params: {pawn: pawn}, optional: {bed: object}}
  CHAT: {params: {pawn: pawn}, optional: {other: pawn}}
  WATCH: {params: {pawn: pawn}, optional: {target: object}}
  WASH: {params: {pawn: pawn}, optional: {target: object}}
