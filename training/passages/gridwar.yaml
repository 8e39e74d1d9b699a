# Orders in a turn-based tactics game.
actions:
  ADVANCE: {description: Move a unit to a position., params: {unit: unit, tile: tile}}
  RETREAT: {description: Fall back from the enemy., params: {unit: unit}, optional: {tile: tile}}
  SHOOT: {description: Fire at an enemy., params: {unit: unit, target: unit}, optional: {weapon: gear, damage: number}}
  MELEE: {description: Hit an adjacent enemy., params: {unit: unit, target: unit}, optional: {weapon: gear, damage: number}}
  RELOAD: {description: Refill a weapon., params: {unit: unit}, optional: {weapon: gear}}
  THROW: {description: Throw a piece of gear., params: {unit: unit, gear: gear}, optional: {at: object}}
  TAKE_COVER: {description: Get behind something., params: {unit: unit, cover: tile}}
  HEAL: {description: Restore a unit's hit points., params: {medic: unit, patient: unit}, optional: {hp: number}}
  SPOT: {description: Detect an enemy., params: {unit: unit, target: unit}}
  CAPTURE: {description: Take control of a position., params: {unit: unit, tile: tile}}
  SURRENDER: {description: Give up the fight., params: {unit: unit}}
