# Events at a card table.
actions:
  SHUFFLE:
    params: {seat: gambler}
  CUT_DECK:
    params: {seat: gambler}
  DEAL:
    params: {seat: gambler}
    optional: {other: gambler, cards: number}
  ANTE:
    params: {seat: gambler}
    optional: {chips: number}
  BET:
    params: {seat: gambler}
    optional: {chips: number}
  RAISE:
    params: {seat: gambler}
    optional: {chips: number}
  CALL:
    description: match a bet
    params: {seat: gambler}
    optional: {other: gambler}
  CHECK:
    description: pass without betting
    params: {seat: gambler}
  FOLD:
    description: give up the hand
    params: {seat: gambler}
  ALL_IN:
    params: {seat: gambler}
  DRAW:
    description: take new cards
    params: {seat: gambler}
    optional: {cards: number}
  DISCARD:
    params: {seat: gambler}
    optional: {cards: number}
  PEEK:
    description: look at one's own cards
    params: {seat: gambler}
  SHOW:
    params: {seat: gambler}
    optional: {hand_name: text}
  WIN_POT:
    params: {seat: gambler}
    optional: {chips: number}
  BUY_IN:
    params: {seat: gambler}
    optional: {chips: number}
  CASH_OUT:
    params: {seat: gambler}
    optional: {chips: number}
  PLEDGE:
    description: stake a possession
    params: {seat: gambler, thing: article}
  CHEAT:
    params: {seat: gambler}
    optional: {thing: article}
  ACCUSE:
    params: {seat: gambler, other: gambler}
  STARE:
    params: {seat: gambler, other: gambler}
  SIT_IN:
    params: {seat: gambler}
  LEAVE_TABLE:
    params: {seat: gambler}
  TABLE_TALK:
    params: {seat: gambler}
    optional: {other: gambler}
  SIP:
    params: {seat: gambler}
    optional: {thing: article}
  TIP:
    params: {seat: gambler, other: gambler}
    optional: {chips: number}
