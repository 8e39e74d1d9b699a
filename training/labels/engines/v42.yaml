types: {}
actions:
  Move: {params: {unit: unit}, optional: {destination: object}}
  Attack: {params: {attacker: unit}, optional: {target: object, weapon: item}}
  Destroy: {params: {unit: unit, target: item}}
  Use: {params: {unit: unit, item: item}, optional: {'on': object}}
  Flee: {params: {unit: unit}, optional: {from: object}}
  Die: {params: {unit: unit}}
