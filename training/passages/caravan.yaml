# Moves of a trading game on the desert roads.
types:
  trader: party
  official: party
  bandit: party
  pack_beast: party
  ware: goods
  coin: goods
  provision: goods
actions:
  journey:
    description: Go from one waypoint to another, on foot or mounted.
    params: {party: party}
    optional: {from: waypoint, to: waypoint}
  make_camp:
    description: Halt or lodge for the night.
    params: {party: party}
    optional: {stop: waypoint}
  load_beast:
    params: {party: party, beast: pack_beast}
    optional: {goods: goods}
  unload_beast:
    params: {party: party, beast: pack_beast}
    optional: {goods: goods}
  water_beast:
    params: {party: party, beast: pack_beast}
    optional: {stop: waypoint}
  lead_beast:
    params: {party: party, beast: pack_beast}
    optional: {to: waypoint}
  tether_beast:
    params: {party: party, beast: pack_beast}
    optional: {stop: waypoint}
  buy:
    params: {buyer: party, goods: goods}
    optional: {seller: party, price: number}
  sell:
    params: {seller: party, goods: goods}
    optional: {buyer: party, price: number}
  barter:
    description: Swap one thing for another.
    params: {party: party, other: party}
    optional: {offered: goods, wanted: goods}
  haggle:
    params: {party: party}
    optional: {other: party, goods: goods}
  pay:
    params: {payer: party}
    optional: {payee: party, amount: number, goods: goods}
  lend:
    params: {lender: party, borrower: party}
    optional: {goods: goods, amount: number}
  gift:
    params: {giver: party, receiver: party, goods: goods}
  beg:
    description: Ask for alms or a favour.
    params: {party: party}
    optional: {other: party}
  weigh_goods:
    params: {party: party, goods: goods}
  count_goods:
    params: {party: party, goods: goods}
  appraise:
    description: Examine something closely.
    params: {party: party, goods: goods}
  display_wares:
    params: {party: party, goods: goods}
    optional: {other: party}
  hide_goods:
    params: {party: party, goods: goods}
    optional: {stop: waypoint}
  find_goods:
    params: {party: party, goods: goods}
    optional: {stop: waypoint}
  take_goods:
    params: {party: party, goods: goods}
    optional: {from: waypoint}
  rob:
    params: {thief: party}
    optional: {victim: party, goods: goods}
  arrest:
    params: {officer: party, suspect: party}
  accuse:
    params: {accuser: party, suspect: party}
  entertain:
    description: Receive someone as a guest.
    params: {host: party, guest: party}
    optional: {stop: waypoint}
  dine:
    params: {party: party}
    optional: {goods: goods}
  talk:
    params: {party: party}
    optional: {other: party}
