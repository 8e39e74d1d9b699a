# Objective kinds of a quest editor. The player is understood, so no objective has an actor.
actions:
  OBJ_Reach:
    description: Get to a place.
    params: {location: Location}
  OBJ_TalkTo:
    params: {npc: Creature}
    optional: {location: Location}
  OBJ_ReturnTo:
    description: Go back and report.
    params: {npc: Creature}
  OBJ_Kill:
    params: {enemy: Creature}
    optional: {count: number, location: Location, using: Item}
  OBJ_Collect:
    params: {item: Item}
    optional: {count: number, location: Location, from_npc: Creature}
  OBJ_Deliver:
    params: {item: Item, npc: Creature}
    optional: {count: number}
  OBJ_Escort:
    description: See someone safely from one place to another.
    params: {npc: Creature}
    optional: {start: Location, location: Location}
  OBJ_Rescue:
    params: {npc: Creature}
    optional: {location: Location}
  OBJ_Defend:
    optional: {location: Location, npc: Creature, seconds: number}
  OBJ_Destroy:
    params: {target_object: Item}
    optional: {count: number, using: Item}
  OBJ_Craft:
    params: {product: Item}
    optional: {count: number, using: Item}
  OBJ_UseOn:
    description: Apply one item to another.
    params: {using: Item, target_object: Item}
  OBJ_Activate:
    description: Light, ring, pull or otherwise work something.
    params: {target_object: Item}
    optional: {count: number}
  OBJ_Place:
    params: {item: Item, location: Location}
  OBJ_Search:
    params: {location: Location}
    optional: {item: Item}
  OBJ_Follow:
    params: {npc: Creature}
    optional: {location: Location}
  OBJ_Capture:
    params: {enemy: Creature}
    optional: {using: Item}
  OBJ_Pay:
    params: {npc: Creature, gold: number}
  OBJ_Purchase:
    params: {item: Item}
    optional: {from_npc: Creature, gold: number}
  OBJ_Equip:
    params: {item: Item}
  OBJ_Recite:
    params: {phrase: text}
    optional: {location: Location}
  OBJ_Wait:
    params: {seconds: number}
  OBJ_Escape:
    params: {location: Location}
  OBJ_Read:
    params: {item: Item}
