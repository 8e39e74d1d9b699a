# Unit orders of a medieval strategy game. A unit may be one hero or a whole company.
types:
  Infantry: Unit
  Cavalry: Unit
  Villager: Unit
  Creature: Unit
  Arms: Asset
  Engine: Asset
  Supplies: Asset
  Relic: Asset
  Fortification: Position
  Ground: Position
actions:
  ORD_MARCH:
    params: {Unit: Unit}
    optional: {From: Position, To: Position}
  ORD_GALLOP:
    description: Move at top speed.
    params: {Unit: Unit}
    optional: {To: Position}
  ORD_FORD:
    description: Cross water.
    params: {Unit: Unit}
    optional: {At: Position}
  ORD_RETREAT:
    params: {Unit: Unit}
    optional: {From: Position, To: Position}
  ORD_ROUT:
    description: Break and run in panic.
    params: {Unit: Unit}
    optional: {To: Position}
  ORD_PURSUE:
    params: {Unit: Unit, Enemy: Unit}
  ORD_HOLD:
    description: Stand fast, or stand guard.
    params: {Unit: Unit}
    optional: {At: Position}
  ORD_GARRISON:
    description: Go inside a building.
    params: {Unit: Unit, Structure: Position}
  ORD_SALLY:
    description: Come out of a building.
    params: {Unit: Unit}
    optional: {From: Position}
  ORD_SCOUT:
    description: Observe or reconnoitre.
    params: {Unit: Unit}
    optional: {At: Position, Enemy: Unit}
  ORD_AMBUSH:
    description: Lie hidden in wait.
    params: {Unit: Unit}
    optional: {At: Position, Enemy: Unit}
  ORD_ENCAMP:
    params: {Unit: Unit}
    optional: {At: Position}
  ORD_RALLY:
    description: Call together or hearten troops.
    params: {Unit: Unit}
    optional: {Friend: Unit}
  ORD_SIGNAL:
    description: Sound a trumpet, beat a drum or wave a flag.
    params: {Unit: Unit}
    optional: {Instrument: Asset}
  ORD_CHARGE:
    params: {Unit: Unit}
    optional: {Enemy: Unit}
  ORD_MELEE:
    params: {Unit: Unit, Enemy: Unit}
    optional: {Weapon: Asset}
  ORD_VOLLEY:
    description: Shoot or throw missiles.
    params: {Unit: Unit}
    optional: {Enemy: Unit, Weapon: Asset, Volleys: number}
  ORD_SLAY:
    params: {Unit: Unit, Enemy: Unit}
    optional: {Weapon: Asset}
  ORD_CAPTURE:
    params: {Unit: Unit, Captive: Unit}
  ORD_RELEASE:
    params: {Unit: Unit, Captive: Unit}
  ORD_YIELD:
    params: {Unit: Unit}
    optional: {Enemy: Unit}
  ORD_ESCALADE:
    description: Climb a wall.
    params: {Unit: Unit, Structure: Position}
  ORD_BATTER:
    params: {Unit: Unit, Structure: Position}
    optional: {Weapon: Asset}
  ORD_RAZE:
    description: Burn or demolish.
    params: {Unit: Unit, Structure: Position}
  ORD_FORTIFY:
    description: Build, dig or strengthen defences.
    params: {Unit: Unit, Structure: Position}
  ORD_GATE_OPEN:
    params: {Unit: Unit, Structure: Position}
  ORD_GATE_SHUT:
    params: {Unit: Unit, Structure: Position}
  ORD_PLUNDER:
    params: {Unit: Unit}
    optional: {Cargo: Asset, From: Position}
  ORD_CONVOY:
    description: Carry goods.
    params: {Unit: Unit, Cargo: Asset}
    optional: {To: Position, Friend: Unit}
  ORD_EQUIP:
    params: {Unit: Unit, Weapon: Asset}
  ORD_HEAL:
    params: {Unit: Unit, Friend: Unit}
  ORD_BURY:
    params: {Unit: Unit, Friend: Unit}
    optional: {At: Position}
  ORD_CHAT:
    params: {Unit: Unit}
    optional: {Listener: Unit}
  ORD_CHEER:
    params: {Unit: Unit}
  EVT_FALL:
    description: The unit is struck down or dies.
    params: {Unit: Unit}
    optional: {At: Position}
