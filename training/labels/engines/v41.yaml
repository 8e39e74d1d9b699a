types: {}
actions:
  go: {params: {who: object}, optional: {to: object}}
  take: {params: {who: object, what: object}}
  give: {params: {who: object, what: object}, optional: {to: object}}
  say: {params: {who: object}, optional: {to: object}}
