# Opcodes of a giant robot game. Only the descriptions say what they do.
actions:
  OP_01:
    description: walk or advance
    params: {unit: combatant}
    optional: {grid: terrain, foe: combatant}
  OP_02:
    description: jump on rockets
    params: {unit: combatant}
    optional: {grid: terrain}
  OP_03:
    description: retreat
    params: {unit: combatant}
    optional: {grid: terrain, foe: combatant}
  OP_04:
    description: crouch or take cover
    params: {unit: combatant}
    optional: {grid: terrain}
  OP_05:
    description: stand up
    params: {unit: combatant}
  OP_06:
    description: topple over
    params: {unit: combatant}
    optional: {grid: terrain}
  OP_07:
    description: lock on to a target, take aim
    params: {unit: combatant, foe: combatant}
  OP_08:
    description: launch missiles
    params: {unit: combatant}
    optional: {foe: combatant, count: number}
  OP_09:
    description: fire a gun or a laser
    params: {unit: combatant}
    optional: {foe: combatant, part: module}
  OP_0A:
    description: punch
    params: {unit: combatant, foe: combatant}
  OP_0B:
    description: kick or stomp on
    params: {unit: combatant, foe: combatant}
  OP_0C:
    description: cut with a blade
    params: {unit: combatant, foe: combatant}
    optional: {part: module}
  OP_0D:
    description: ram with the whole body
    params: {unit: combatant, foe: combatant}
  OP_0E:
    description: tear a piece off
    params: {unit: combatant, part: module}
    optional: {foe: combatant}
  OP_0F:
    description: raise a shield, protect
    params: {unit: combatant}
    optional: {part: module, ally: combatant}
  OP_10:
    description: dodge
    params: {unit: combatant}
    optional: {foe: combatant}
  OP_11:
    description: overheat
    params: {unit: combatant}
    optional: {part: module}
  OP_12:
    description: start up, power on
    params: {unit: combatant}
    optional: {part: module}
  OP_13:
    description: shut down
    params: {unit: combatant}
    optional: {part: module}
  OP_14:
    description: explode
    params: {unit: combatant}
  OP_15:
    description: climb into the cockpit
    params: {pilot: combatant, machine: combatant}
  OP_16:
    description: eject or climb out
    params: {pilot: combatant}
    optional: {machine: combatant}
  OP_17:
    description: repair
    params: {unit: combatant, ally: combatant}
    optional: {part: module}
  OP_18:
    description: carry or tow
    params: {unit: combatant, ally: combatant}
    optional: {grid: terrain}
  OP_19:
    description: pick up
    params: {unit: combatant, part: module}
  OP_1A:
    description: throw
    params: {unit: combatant, part: module}
    optional: {foe: combatant}
  OP_1B:
    description: detect, see
    params: {unit: combatant}
    optional: {foe: combatant, grid: terrain}
  OP_1C:
    description: speak or radio
    params: {unit: combatant}
    optional: {ally: combatant}
