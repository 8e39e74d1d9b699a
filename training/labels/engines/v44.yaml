types: {}
actions:
  climb: {params: {a: object}, optional: {b: object}}
  eat: {params: {a: object}, optional: {b: object}}
  burn: {params: {a: object, b: object}}
