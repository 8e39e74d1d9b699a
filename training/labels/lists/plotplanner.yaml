# Operators of a narrative planner, named for what they change in the plot.
actions:
  travel: {description: "go from one place to another, by any means"}
  depart: {}
  gain-entry: {description: "get inside a place"}
  escape: {description: "get away from danger or captivity"}
  pursue: {}
  escort: {description: "lead or take someone somewhere"}
  encounter: {}
  remain: {description: "halt, wait or stay"}
  conceal: {}
  obtain: {description: "take, pick up or collect"}
  rob: {}
  bestow: {description: "hand something over"}
  trade: {description: "buy, sell or pay"}
  convey: {description: "carry or haul a load"}
  deposit: {description: "put or store a thing somewhere"}
  discard: {}
  clothe: {}
  unseal: {description: "open or unfasten"}
  seal: {description: "shut or block"}
  capture: {description: "seize, bind or lock up someone"}
  liberate: {}
  expel: {description: "drive or send someone away"}
  assault: {description: "use violence on someone"}
  vanquish: {}
  slay: {}
  perish: {}
  defend: {}
  destroy: {description: "break, cut or burn a thing"}
  create: {}
  restore: {description: "mend a thing or heal someone"}
  labour: {description: "do chores, farm work or a craft"}
  ingest: {description: "eat or drink"}
  repose: {description: "sit, lie or sleep"}
  observe: {description: "see, hear or smell"}
  seek: {}
  discover: {}
  deliberate: {}
  inform: {description: "say or tell"}
  request: {description: "ask or beg"}
  convince: {description: "urge, advise or win over"}
  decree: {description: "give an order or a judgement"}
  praise: {}
  denounce: {description: "accuse, scold or curse"}
  ridicule: {}
  refuse: {description: "say no or object"}
  deceive: {}
  negotiate: {}
  show-affection: {}
  lament: {}
  rejoice: {description: "laugh or make merry"}
  entertain: {description: "sing, dance, act or make music"}
  record: {description: "write or draw"}
  enchant: {}
