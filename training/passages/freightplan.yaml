# Operators of a delivery planner.
actions:
  drive: {description: Take a vehicle to a site., params: {driver: worker, to: site}, optional: {vehicle: vehicle, from: site}}
  load: {description: Put cargo on a vehicle., params: {worker: worker, cargo: cargo, vehicle: vehicle}}
  unload: {description: Take cargo off a vehicle., params: {worker: worker, cargo: cargo}, optional: {vehicle: vehicle}}
  refuel: {description: Put fuel in a vehicle., params: {worker: worker, vehicle: vehicle}, optional: {litres: number}}
  inspect: {description: Check cargo or a vehicle., params: {worker: worker, target: object}}
  weigh: {description: Put cargo on the scales., params: {worker: worker, cargo: cargo}}
  label: {description: Mark cargo with some words., params: {worker: worker, cargo: cargo, words: text}}
  phone: {description: Call someone., params: {caller: worker, callee: worker}}
  pay_fee: {description: Pay a toll or fine or fee., params: {payer: worker, euros: number}, optional: {payee: worker}}
  take_break: {description: Rest., params: {worker: worker}, optional: {minutes: number}}
