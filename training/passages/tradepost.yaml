# Transactions of a merchant game. Most have two parties, in either order.
types:
  merchant: party
  official: party
  commodity: ware
  paper: ware
  beast: ware
actions:
  buy:
    params: {buyer: party, goods: ware}
    optional: {seller: party, quantity: number, price: number}
  sell:
    params: {seller: party, goods: ware}
    optional: {buyer: party, quantity: number, price: number}
  pay:
    params: {payer: party, payee: party}
    optional: {gold: number}
  barter:
    description: exchange goods for goods
    params: {trader: party, offered: ware, wanted: ware}
    optional: {other: party}
  quote_price:
    description: say what something costs
    params: {seller: party, price: number}
    optional: {goods: ware, buyer: party}
  make_offer:
    description: bid
    params: {buyer: party, price: number}
    optional: {goods: ware, seller: party}
  haggle:
    params: {trader: party, other: party}
  accept_deal:
    params: {trader: party}
    optional: {other: party}
  refuse_deal:
    params: {trader: party}
    optional: {other: party}
  lend_money:
    params: {lender: party, debtor: party, gold: number}
  repay:
    params: {debtor: party, lender: party}
    optional: {gold: number}
  gift:
    params: {receiver: party, giver: party, goods: ware}
  levy_tax:
    params: {collector: party, payer: party}
    optional: {gold: number, percent: number}
  steal:
    params: {thief: party}
    optional: {goods: ware, victim: party, gold: number}
  hire:
    params: {employer: party, worker: party}
    optional: {gold: number}
  dismiss:
    params: {employer: party, worker: party}
  weigh:
    params: {trader: party, goods: ware}
  appraise:
    description: judge quality or worth
    params: {trader: party, goods: ware}
  load_cargo:
    params: {trader: party, goods: ware}
    optional: {quantity: number}
  unload_cargo:
    params: {trader: party, goods: ware}
    optional: {store: site}
  travel:
    params: {trader: party}
    optional: {origin: site, town: site, days: number}
  open_shop:
    params: {trader: party}
    optional: {name: text, town: site}
  close_shop:
    params: {trader: party}
  advertise:
    description: cry one's wares
    params: {trader: party}
    optional: {goods: ware}
  sign:
    params: {trader: party, contract: paper}
  deposit:
    params: {trader: party, gold: number}
    optional: {store: site}
  withdraw:
    params: {trader: party, gold: number}
    optional: {store: site}
  count_takings:
    params: {trader: party}
    optional: {gold: number}
  chat:
    params: {trader: party}
    optional: {other: party}
  rest:
    params: {trader: party}
    optional: {days: number, town: site}
