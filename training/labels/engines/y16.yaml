types: {}
actions:
  deal: {params: {dealer: seat}, optional: {to: seat}}
  misdeal: {params: {dealer: seat}}
  bet: {params: {p: seat}, optional: {amount: number}}
  sideBet: {params: {p: seat}, optional: {amount: number}}
  fold: {params: {p: seat}}
  call: {params: {p: seat}}
  draw: {params: {p: seat}, optional: {cards: number}}
