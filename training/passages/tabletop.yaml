# Moves of a virtual tabletop for role-playing sessions.
types:
  pc: token
  npc: token
  monster: token
  weapon: object
  potion: object
  scroll: object
  treasure: object
  feature: object
actions:
  Move:
    params: {character: token}
    optional: {square: region, target: token, feet: number}
  Dash:
    description: move at double speed
    params: {character: token}
    optional: {square: region}
  Disengage:
    description: withdraw from a fight
    params: {character: token}
    optional: {target: token}
  Stealth:
    description: hide or sneak
    params: {character: token}
    optional: {square: region}
  Climb:
    params: {character: token}
    optional: {square: region}
  MeleeAttack:
    params: {character: token, target: token}
    optional: {weapon: weapon, damage: number}
  RangedAttack:
    params: {character: token, target: token}
    optional: {weapon: weapon, damage: number}
  CastSpell:
    params: {character: token, spell: text}
    optional: {target: token, damage: number}
  Heal:
    params: {character: token, ally: token}
    optional: {hp: number}
  Grapple:
    params: {character: token, target: token}
  Shove:
    params: {character: token, target: token}
    optional: {square: region}
  Dodge:
    params: {character: token}
  TakeDamage:
    description: lose hit points
    params: {character: token, damage: number}
  DropToZero:
    description: fall unconscious or die
    params: {character: token}
  Slay:
    params: {character: token, target: token}
    optional: {weapon: weapon}
  RollCheck:
    description: roll the dice
    params: {character: token}
    optional: {skill: text, result: number}
  Investigate:
    params: {character: token}
    optional: {item: object, square: region}
  Perceive:
    description: notice
    params: {character: token}
    optional: {target: token, item: object}
  DisarmTrap:
    params: {character: token}
    optional: {item: object}
  TriggerTrap:
    params: {character: token}
    optional: {item: object}
  Unlock:
    params: {character: token, item: object}
  OpenObject:
    params: {character: token, item: object}
  SmashObject:
    params: {character: token, item: object}
    optional: {weapon: weapon}
  Loot:
    params: {character: token}
    optional: {item: object, target: token, gp: number}
  GiveItem:
    params: {character: token, item: object, ally: token}
  Equip:
    params: {character: token, item: object}
  Quaff:
    params: {character: token, drink: potion}
  Persuade:
    params: {character: token, target: token}
  Intimidate:
    params: {character: token, target: token}
  Deceive:
    description: lie or bluff
    params: {character: token, target: token}
  Converse:
    params: {character: token}
    optional: {target: token}
  Spend:
    params: {character: token, gp: number}
    optional: {target: token, item: object}
  ShortRest:
    params: {character: token}
    optional: {square: region}
  LongRest:
    description: sleep for the night
    params: {character: token}
    optional: {square: region}
  LevelUp:
    params: {character: token}
    optional: {level: number}
  RollInitiative:
    description: combat begins
  EndSession: {}
