# Event commands of a tile-based role-playing game, for field scenes and battles.
types:
  Hero: Battler
  Townsfolk: Battler
  Monster: Battler
  Weapon: Item
  Armor: Item
  Potion: Item
  KeyItem: Item
  Chest: Item
  Town: MapPoint
  Dungeon: MapPoint
  Field: MapPoint
actions:
  CmdMove:
    description: Walk or run along a route.
    params: {user: Battler}
    optional: {map: MapPoint, target: Battler}
  CmdTransfer:
    description: Pass through a door or gate into another map.
    params: {user: Battler}
    optional: {origin: MapPoint, map: MapPoint}
  CmdFollow:
    description: Trail behind another character.
    params: {user: Battler, target: Battler}
  CmdRide:
    params: {user: Battler}
    optional: {mount: Battler, map: MapPoint}
  CmdShowText:
    description: Open a message window with the character's line.
    params: {user: Battler}
    optional: {target: Battler}
  CmdBalloon:
    description: Show an emotion above the head, such as laughter, tears, a sigh or a start.
    params: {user: Battler}
  CmdInspect:
    description: Look at or examine.
    params: {user: Battler}
    optional: {item: Item, target: Battler, map: MapPoint}
  CmdGainItem:
    description: The character picks up or finds an item.
    params: {user: Battler, item: Item}
    optional: {count: number, map: MapPoint}
  CmdLoseItem:
    description: Drop, throw away or put down.
    params: {user: Battler, item: Item}
    optional: {map: MapPoint}
  CmdHandItem:
    params: {user: Battler, item: Item, ally: Battler}
  CmdPayGold:
    params: {user: Battler}
    optional: {merchant: Battler, gold: number}
  CmdShopBuy:
    params: {user: Battler, item: Item}
    optional: {merchant: Battler, gold: number}
  CmdShopSell:
    params: {user: Battler, item: Item}
    optional: {merchant: Battler, gold: number}
  CmdEquip:
    description: Put on armour or draw a weapon.
    params: {user: Battler, gear: Item}
  CmdUnequip:
    params: {user: Battler, gear: Item}
  CmdOpenChest:
    params: {user: Battler, chest: Item}
    optional: {item: Item}
  CmdUseItem:
    description: Eat, drink or apply a consumable.
    params: {user: Battler, item: Item}
    optional: {target: Battler}
  CmdInnRest:
    description: Sleep and recover.
    params: {user: Battler}
    optional: {map: MapPoint}
  CmdJoinParty:
    description: Become someone's travelling companion.
    params: {user: Battler}
    optional: {ally: Battler}
  CmdAttack:
    params: {user: Battler, foe: Battler}
    optional: {weapon: Item}
  CmdGuard:
    params: {user: Battler}
    optional: {foe: Battler, gear: Item}
  CmdEvade:
    params: {user: Battler}
    optional: {foe: Battler}
  CmdCastSkill:
    description: Work magic.
    params: {user: Battler}
    optional: {target: Battler, item: Item}
  CmdEscape:
    params: {user: Battler}
    optional: {foe: Battler, map: MapPoint}
  CmdKnockOut:
    description: The character faints or dies.
    params: {user: Battler}
  CmdRevive:
    params: {user: Battler, ally: Battler}
    optional: {item: Item}
  CmdPray:
    params: {user: Battler}
    optional: {map: MapPoint}
  CmdWait:
    params: {user: Battler}
    optional: {map: MapPoint}
