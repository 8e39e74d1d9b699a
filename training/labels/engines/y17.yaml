types: {}
actions:
  strike: {description: an ordinary blow or thrust, params: {attacker: fencer}, optional: {defender: fencer, blade: arm}}
  counter-strike: {description: a blow in answer to one, params: {attacker: fencer}, optional: {defender: fencer}}
  parry: {description: turn a blow aside, params: {defender: fencer}, optional: {attacker: fencer}}
  disarm: {description: knock the weapon away, params: {attacker: fencer, defender: fencer}}
  yield: {description: give up, params: {loser: fencer}}
