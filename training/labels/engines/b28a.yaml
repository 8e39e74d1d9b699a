types: {}
actions:
  go-to: {params: {sim: sim}, optional: {where: object}}
  chat-with: {params: {sim: sim}, optional: {other: sim}}
  use-object: {params: {sim: sim}, optional: {stuff: stuff}}
  body-language: {params: {sim: sim}, optional: {toward: object}}
  glance-at: {params: {sim: sim}, optional: {what: object}}
  nod-head: {params: {sim: sim}}
  flash-smile: {params: {sim: sim}, optional: {at: sim}}
  burst-into-tears: {params: {sim: sim}}
  take-a-seat: {params: {sim: sim}, optional: {seat: stuff}}
  do-homework: {params: {sim: sim}}
  ring-bell: {}
  ambient-noise: {optional: {source: object}}
