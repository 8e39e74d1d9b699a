types: {}
actions:
  go: {params: {who: sprite}, optional: {to: object}}
  run: {params: {who: sprite}, optional: {to: object}}
  jump: {params: {who: sprite}, optional: {to: object}}
  leave: {params: {who: sprite}, optional: {from: object}}
  follow: {params: {leader: sprite, who: sprite}}
  turn: {params: {who: sprite}, optional: {to: object}}
  wait: {params: {who: sprite}}
  sit: {params: {who: sprite}, optional: {'on': object}}
  stand: {params: {who: sprite}}
  say: {params: {who: sprite}, optional: {to: sprite}}
  shout: {params: {who: sprite}, optional: {to: sprite}}
  look: {optional: {at: object}, params: {who: sprite}}
  smile: {params: {who: sprite}}
  cry: {params: {who: sprite}}
  frown: {params: {who: sprite}}
  nod: {params: {who: sprite}}
  wave: {params: {who: sprite}, optional: {at: object}}
  grab: {params: {what: object, who: sprite}}
  drop: {params: {what: thing, who: sprite}, optional: {'on': object}}
  give: {params: {what: thing, who: sprite}, optional: {to: sprite}}
  open: {params: {what: thing, who: sprite}}
  eat: {params: {who: sprite}, optional: {what: thing}}
  hit: {params: {what: object, who: sprite}}
  sound: {optional: {from: object}}
  weather: {}
