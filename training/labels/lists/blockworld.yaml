# Bot commands of a voxel survival sandbox.
actions:
  PATHFIND: {description: "walk to a position or an entity"}
  SPRINT: {}
  HOP: {description: "jump"}
  SNEAK: {description: "move slowly and unseen"}
  ASCEND: {description: "climb up"}
  SWIM: {}
  GLIDE: {description: "fly through the air"}
  BOARD: {description: "get on or travel by a mount, boat or cart"}
  DISMOUNT: {}
  TAIL_ENTITY: {description: "follow or chase someone"}
  AVOID_MOB: {description: "run away from a threat"}
  RTB: {description: "return to base or to an earlier place"}
  HOLD_POS: {description: "stop or wait in place"}
  TP: {description: "teleport"}
  FACE: {description: "turn toward or look at something"}
  SCAN_AREA: {description: "search the surroundings"}
  MINE_BLOCK: {description: "dig earth or stone"}
  CHOP: {description: "cut wood or other material"}
  DEMOLISH: {}
  PLACE: {description: "set a block or an item down"}
  CONSTRUCT: {description: "put up a structure"}
  CRAFT: {description: "make an item"}
  ANVIL_REPAIR: {}
  SMELT: {description: "cook or melt with heat"}
  IGNITE: {}
  TILL_SOW: {description: "work the soil and plant"}
  REAP: {}
  FISH: {}
  FEED_MOB: {}
  LEASH: {description: "tie up or capture a creature"}
  PICKUP: {description: "take an item into the hand"}
  DROP_ITEM: {}
  STOW: {description: "put an item in a container or the inventory"}
  XFER: {description: "give an item to another player"}
  BARTER: {description: "buy, sell or pay"}
  DON_ARMOR: {description: "put on something wearable"}
  TOGGLE_DOOR: {description: "open or close a door, gate or lid"}
  BUCKET: {description: "fill or pour out liquid"}
  EAT: {}
  CHUG: {description: "drink"}
  MELEE: {description: "hit or attack at close range"}
  RANGED: {description: "shoot or throw something"}
  KILL_MOB: {}
  USE_BED: {description: "lie down or sleep"}
  CHAT: {description: "say something"}
  EMOTE: {description: "laugh, cry, nod, bow or wave"}
  RESPAWN: {}
  ENCHANT: {}
