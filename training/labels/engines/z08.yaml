types: {Agent: Pawn, Hound: Pawn, Bot: Pawn}
actions:
  RunTo: {params: {pawn: Pawn, marker: Marker}}
  Jump: {params: {pawn: Pawn}, optional: {times: number}}
  Knock: {params: {pawn: Pawn, 'on': Prop}, optional: {times: number}}
  Throw: {params: {pawn: Pawn, prop: Prop}, optional: {at: Pawn}}
  Unlock: {params: {pawn: Pawn, prop: Prop}, optional: {using: Prop}}
  Idle: {description: wait in place, params: {pawn: Pawn}, optional: {seconds: number}}
  Dialogue: {params: {pawn: Pawn}, optional: {to: Pawn, line: text}}
