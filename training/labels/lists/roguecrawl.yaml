# roguecrawl: the turn actions of a grid-based dungeon game (model-written).
types: {person: character, animal: character, character: Mob, tool: item, item: Loot, place: Tile, Mob: Entity, Loot: Entity, Tile: Entity}
actions:
  MoveAction:
    description: "spend the turn travelling toward a tile or an entity, at any speed"
    params: {performer: Mob}
    optional: {dest: Entity, origin: Tile}
  FleeAction:
    description: "move away from danger"
    params: {performer: Mob}
    optional: {threat: Mob, dest: Tile}
  Pursue:
    params: {performer: Mob}
    optional: {quarry: Mob}
  TakeStairsAction:
    description: "go up or down a level"
    params: {performer: Mob}
    optional: {dest: Entity}
  Leap:
    params: {performer: Mob}
    optional: {dest: Entity}
  Swim:
    params: {performer: Mob}
    optional: {water: Tile}
  Fall:
    description: "drop into a pit or lose footing"
    params: {performer: Mob}
    optional: {dest: Tile}
  WaitAction:
    description: "pass the turn without moving"
    params: {performer: Mob}
    optional: {tile: Tile}
  Rest:
    description: "sit, lie down or sleep to regain hit points"
    params: {performer: Mob}
    optional: {tile: Tile}
  Wake:
    params: {performer: Mob}
  Sneak:
    description: "enter stealth: hide or move unseen"
    params: {performer: Mob}
    optional: {cover: Entity}
  PickupAction:
    description: "move something into the inventory"
    params: {performer: Mob}
    optional: {loot: Entity, source: Entity}
  DropAction:
    description: "put a carried thing on a tile or in a container"
    params: {performer: Mob}
    optional: {loot: Entity, dest: Entity}
  Haul:
    params: {performer: Mob}
    optional: {load: Entity, dest: Tile}
  Shove:
    params: {performer: Mob}
    optional: {target: Entity, dest: Tile}
  ThrowAction:
    params: {performer: Mob}
    optional: {missile: Entity, target: Entity}
  TransferItem:
    description: "hand an inventory item to another creature"
    params: {performer: Mob}
    optional: {loot: Loot, receiver: Mob}
  Pickpocket:
    params: {performer: Mob}
    optional: {loot: Loot, mark: Mob}
  EquipAction:
    description: "wield a weapon or put on armour"
    params: {performer: Mob}
    optional: {gear: Loot}
  Unequip:
    params: {performer: Mob}
    optional: {gear: Loot}
  ApplyAction:
    description: "use a tool or an item on something"
    params: {performer: Mob}
    optional: {device: Loot, target: Entity}
  ConsumeAction:
    description: "eat or quaff"
    params: {performer: Mob}
    optional: {food: Entity}
  OpenAction:
    params: {performer: Mob}
    optional: {target: Entity}
  CloseAction:
    params: {performer: Mob}
    optional: {target: Entity}
  PickLock:
    params: {performer: Mob}
    optional: {target: Entity}
  Craft:
    description: "build, cook or mend from materials"
    params: {performer: Mob}
    optional: {product: Entity}
  Dig:
    params: {performer: Mob}
    optional: {tile: Tile}
  Ignite:
    params: {performer: Mob}
    optional: {target: Entity}
  SetTrap:
    params: {performer: Mob}
    optional: {trap: Loot, tile: Tile}
  DisarmTrapAction:
    params: {performer: Mob}
    optional: {trap: Loot}
  MeleeAction:
    description: "hit, bite, claw or cut something adjacent"
    params: {performer: Mob}
    optional: {target: Entity, weapon: Loot}
  RangedAttackAction:
    params: {performer: Mob}
    optional: {target: Mob, weapon: Loot}
  Slay:
    description: "land a killing blow"
    params: {performer: Mob}
    optional: {target: Mob, weapon: Loot}
  Bash:
    description: "break a door, chest or other object"
    params: {performer: Mob}
    optional: {target: Entity}
  Grapple:
    description: "seize, hold or bind a creature"
    params: {performer: Mob}
    optional: {target: Mob}
  Release:
    params: {performer: Mob}
    optional: {captive: Mob}
  Parry:
    params: {performer: Mob}
    optional: {attacker: Mob}
  DieAction:
    params: {performer: Mob}
  HealAction:
    description: "treat wounds"
    params: {performer: Mob}
    optional: {patient: Mob}
  CastSpellAction:
    params: {performer: Mob}
    optional: {target: Entity}
  ReadScroll:
    params: {performer: Mob}
    optional: {scroll: Loot}
  Pray:
    params: {performer: Mob}
    optional: {altar: Entity}
  LookAction:
    description: "examine or notice something in the field of view"
    params: {performer: Mob}
    optional: {target: Entity}
  SearchAction:
    description: "check the surroundings for hidden things"
    params: {performer: Mob}
    optional: {area: Entity, sought: Entity}
  Listen:
    params: {performer: Mob}
    optional: {target: Entity}
  ChatAction:
    description: "say something to a creature"
    params: {performer: Mob}
    optional: {listener: Mob}
  Yell:
    description: "make a loud noise that alerts the floor"
    params: {performer: Mob}
    optional: {listener: Mob}
  OrderAlly:
    description: "tell a follower what to do"
    params: {performer: Mob}
    optional: {ally: Mob}
  Trade:
    params: {performer: Mob}
    optional: {merchant: Mob, loot: Loot}
  Tame:
    params: {performer: Mob}
    optional: {beast: Mob}
  Emote:
    description: "cosmetic gesture or show of feeling"
    params: {performer: Mob}
    optional: {target: Mob}
  LevelUpAction:
    description: "spend experience on a new rank"
    params: {performer: Mob}
