# Jobs in a colony simulator.
actions:
  MOVE: {params: {pawn: colonist, zone: zone}}
  MINE: {params: {pawn: colonist, ore: resource}, optional: {qty: number}}
  HAUL: {params: {pawn: colonist, load: resource, dest: zone}}
  BUILD: {params: {pawn: colonist, building: structure}}
  REPAIR: {params: {pawn: colonist, building: structure}}
  DEMOLISH: {params: {pawn: colonist, building: structure}}
  POWER_ON: {params: {pawn: colonist, device: structure}}
  POWER_OFF: {params: {pawn: colonist, device: structure}}
  PLANT: {params: {pawn: colonist, crop: resource}}
  HARVEST: {params: {pawn: colonist, crop: resource}, optional: {qty: number}}
  EAT: {params: {pawn: colonist}, optional: {meal: resource}}
  SLEEP: {params: {pawn: colonist}, optional: {hours: number}}
  HEAL: {params: {doctor: colonist, patient: colonist}}
  INSULT: {params: {pawn: colonist, other: colonist}}
  BROADCAST: {params: {pawn: colonist, message: text}}
  DIE: {params: {pawn: colonist}}
