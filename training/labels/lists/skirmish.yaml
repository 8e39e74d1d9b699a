# Unit orders of a turn-based tactics game: detailed in combat, coarse outside it.
types: {person: character, animal: character, character: combatant, tool: item, item: gear, place: tile, combatant: targetable, gear: targetable, tile: targetable}
actions:
  MOVE_TO:
    description: Standard move at normal speed, by any means of travel.
    params: {unit: combatant}
    optional: {dest: tile, toward: combatant}
  DASH:
    description: Double-speed move that spends the whole turn.
    params: {unit: combatant}
    optional: {dest: tile, toward: combatant}
  FALL_BACK:
    description: Break contact and get away from a threat.
    params: {unit: combatant}
    optional: {threat: combatant, origin: tile, dest: tile}
  EXFIL:
    description: Leave the current room or map.
    params: {unit: combatant}
    optional: {origin: tile}
  INFILTRATE:
    description: Move quietly so as not to be detected.
    params: {unit: combatant}
    optional: {dest: tile}
  PURSUE:
    params: {unit: combatant}
    optional: {target: combatant}
  VAULT:
    description: Jump or climb to another elevation.
    params: {unit: combatant}
    optional: {dest: tile, obstacle: gear}
  HOLD_POSITION:
    description: Stop moving, or stay put and wait.
    params: {unit: combatant}
    optional: {cell: tile}
  TAKE_COVER:
    description: Get out of sight.
    params: {unit: combatant}
    optional: {cell: tile, cover: gear}
  GO_PRONE:
    params: {unit: combatant}
    optional: {cell: tile}
  STAND_UP:
    params: {unit: combatant}
  ESCORT:
    description: Lead or accompany another unit.
    params: {unit: combatant}
    optional: {ally: combatant, dest: tile}
  MOUNT_UP:
    params: {unit: combatant}
    optional: {steed: combatant, vehicle: gear}
  MELEE_STRIKE:
    description: One blow at an adjacent target, armed or unarmed.
    params: {unit: combatant}
    optional: {target: targetable, weapon: gear}
  MELEE_SLASH:
    description: Cut or stab with an edge or a point.
    params: {unit: combatant}
    optional: {target: targetable, weapon: gear}
  MAUL:
    description: Natural weapon attack with teeth, claws or sting.
    params: {unit: combatant}
    optional: {target: combatant}
  CHARGE:
    description: Rush or spring at an enemy.
    params: {unit: combatant}
    optional: {target: combatant}
  FIRE_WEAPON:
    params: {unit: combatant}
    optional: {target: targetable, weapon: gear}
  TAKE_AIM:
    params: {unit: combatant}
    optional: {target: targetable, weapon: gear}
  RELOAD:
    params: {unit: combatant}
    optional: {weapon: gear}
  LOB:
    description: Throw an object.
    params: {unit: combatant}
    optional: {payload: gear, target: combatant, dest: tile}
  GRAPPLE:
    description: Grab a unit and hold it.
    params: {unit: combatant}
    optional: {target: combatant}
  SHOVE:
    description: Push or drag something out of its tile.
    params: {unit: combatant}
    optional: {target: targetable, dest: tile}
  PARRY:
    description: Block an incoming blow.
    params: {unit: combatant}
    optional: {attacker: combatant, weapon: gear}
  EVADE:
    params: {unit: combatant}
    optional: {attacker: combatant}
  BREAK_FREE:
    description: Struggle against a hold or a restraint.
    params: {unit: combatant}
    optional: {holder: combatant}
  RESTRAIN:
    description: Tie up or take prisoner.
    params: {unit: combatant}
    optional: {target: combatant, restraint: gear}
  FINISH_OFF:
    description: Deal a killing blow.
    params: {unit: combatant}
    optional: {target: combatant, weapon: gear}
  DEMOLISH:
    description: Break an object or a structure.
    params: {unit: combatant}
    optional: {target: targetable, weapon: gear}
  OVERWATCH:
    description: Keep watch on a unit or an area.
    params: {unit: combatant}
    optional: {target: targetable}
  DRAW_WEAPON:
    params: {unit: combatant}
    optional: {weapon: gear}
  STOW:
    description: Put an item away in a holster, pack or cache.
    params: {unit: combatant}
    optional: {payload: gear, dest: tile}
  SET_TRAP:
    params: {unit: combatant}
    optional: {payload: gear, cell: tile}
  POP_SMOKE:
    params: {unit: combatant}
    optional: {cell: tile}
  TAKE_HIT:
    description: Pain reaction to damage.
    params: {unit: combatant}
    optional: {attacker: combatant}
  KNOCKED_DOWN:
    description: Lose footing and hit the ground.
    params: {unit: combatant}
    optional: {cell: tile}
  DIE:
    params: {unit: combatant}
  SURRENDER:
    description: Give up or beg for mercy.
    params: {unit: combatant}
    optional: {target: combatant}
  PANIC:
    description: Morale failure, shown as trembling, screaming or sobbing.
    params: {unit: combatant}
    optional: {threat: combatant}
  TAUNT:
    description: Mock, threaten or snarl at an enemy.
    params: {unit: combatant}
    optional: {target: combatant}
  CELEBRATE:
    description: Cheer or laugh.
    params: {unit: combatant}
  FIRST_AID:
    params: {unit: combatant}
    optional: {ally: combatant}
  RESCUE:
    description: Free a captive or pull a unit out of danger.
    params: {unit: combatant}
    optional: {ally: combatant}
  SPOT:
    description: Sight, notice or look at something.
    params: {unit: combatant}
    optional: {target: targetable}
  RECON:
    description: Search or examine an area.
    params: {unit: combatant}
    optional: {area: tile, target: targetable}
  SOUND_CHECK:
    description: Pick up a noise.
    params: {unit: combatant}
    optional: {target: combatant}
  PARLEY:
    description: Any ordinary line of dialogue.
    params: {unit: combatant}
    optional: {listener: combatant}
  CALL_OUT:
    description: Shout, raise the alarm or call for support.
    params: {unit: combatant}
    optional: {listener: combatant}
  ISSUE_ORDER:
    params: {unit: combatant}
    optional: {listener: combatant}
  SIGNAL:
    description: Silent gesture of the hand or head.
    params: {unit: combatant}
    optional: {listener: combatant}
  LOOT:
    description: Pick up or take an item.
    params: {unit: combatant}
    optional: {payload: gear, origin: tile, owner: combatant}
  DROP_ITEM:
    params: {unit: combatant}
    optional: {payload: gear, dest: tile}
  TRANSFER_ITEM:
    description: Hand an item to another unit.
    params: {unit: combatant}
    optional: {payload: gear, ally: combatant}
  HAUL:
    description: Carry a load or a body.
    params: {unit: combatant}
    optional: {payload: targetable, dest: tile}
  EQUIP_ARMOR:
    params: {unit: combatant}
    optional: {payload: gear}
  INTERACT:
    description: Generic use of a map object (doors, levers, chores, repairs).
    params: {unit: combatant}
    optional: {target: targetable, using: gear}
  USE_RATION:
    description: Eat or drink.
    params: {unit: combatant}
    optional: {payload: gear}
  REST:
    description: Sit or sleep to recover stamina.
    params: {unit: combatant}
    optional: {cell: tile}
  CAST_ABILITY:
    params: {unit: combatant}
    optional: {target: targetable, focus: gear}
  CAPTURE_POINT:
    params: {unit: combatant}
    optional: {cell: tile}
