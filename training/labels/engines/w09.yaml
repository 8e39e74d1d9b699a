types: {athlete: participant, official: participant}
actions:
  RUN_TO: {params: {player: participant}, optional: {spot: object}}
  PASS_BALL: {params: {from: athlete}, optional: {to: athlete}}
  SHOOT: {params: {player: athlete}, optional: {distance: number}}
  SCORE: {params: {player: athlete}, optional: {points: number}}
  SAVE: {description: stop or block a shot, params: {keeper: athlete}}
  CATCH: {params: {player: athlete}, optional: {what: equipment}}
  TACKLE: {params: {player: athlete}, optional: {opponent: athlete}}
  FOUL: {params: {player: athlete}, optional: {victim: athlete}}
  JUMP: {params: {player: athlete}}
  GO_DOWN: {description: fall or dive, params: {player: participant}}
  GET_UP: {params: {player: participant}}
  WHISTLE: {params: {ref: official}}
  SHOW_CARD: {params: {ref: official}, optional: {to: athlete, colour: [yellow, red]}}
  CALL_OUT: {params: {who: participant}, optional: {to: participant}}
  CELEBRATE: {params: {who: participant}}
  LEAVE_FIELD: {params: {who: participant}}
