actions:
  goTo: {params: {sim: Person, station: Fixture}}
  sortClothes: {params: {sim: Person, load: Laundry}}
  loadMachine: {params: {sim: Person, load: Laundry, machine: Fixture}}
  unloadMachine: {params: {sim: Person, machine: Fixture}, optional: {load: Laundry}}
  addSoap: {params: {sim: Person, soap: Supply}, optional: {machine: Fixture, scoops: number}}
  startCycle: {params: {sim: Person, machine: Fixture}, optional: {mins: number}}
  iron: {params: {sim: Person, load: Laundry}}
  fold: {params: {sim: Person, load: Laundry}}
  hangUp: {params: {sim: Person, load: Laundry}, optional: {where: Fixture}}
  writeTag: {params: {sim: Person, label: text}, optional: {load: Laundry}}
  pay: {params: {payer: Person}, optional: {payee: Person, amount: number}}
  complain: {params: {sim: Person}, optional: {to: Person}}
  greet: {params: {sim: Person, other: Person}}
  fixMachine: {params: {sim: Person, machine: Fixture}}
  mopFloor: {params: {sim: Person}}
