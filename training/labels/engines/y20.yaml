types: {}
actions:
  stop: {description: comes to a halt, params: {car: car}, optional: {at: sector}}
  pit_stop: {description: comes in for service, params: {car: car}}
  start: {description: gets under way, params: {car: car}}
  false_start: {description: goes before the signal, params: {car: car}}
  overtake: {description: gets ahead of another, params: {car: car}, optional: {rival: car}}
  crash: {description: collides, params: {car: car}, optional: {into: object}}
