# Behaviours of staff and guests in a game about running a country inn.
types:
  Staff: Npc
  Patron: Npc
  Animal: Npc
  Dish: Item
  Beverage: Item
  Utensil: Item
  Luggage: Item
  Money: Item
  Door: Item
actions:
  npcArrive:
    description: Comes to the inn or into one of its rooms.
    params: {npc: Npc}
    optional: {area: Area}
  npcDepart:
    params: {npc: Npc}
    optional: {fromArea: Area}
  npcPathTo:
    description: Walks or runs about the premises.
    params: {npc: Npc}
    optional: {area: Area, target: Npc}
  npcKnock:
    params: {npc: Npc}
    optional: {item: Item}
  npcOperateDoor:
    description: Opens, shuts or bolts it.
    params: {npc: Npc, item: Item}
  npcWelcome:
    params: {npc: Npc, guest: Npc}
  npcShowToRoom:
    params: {npc: Npc, guest: Npc}
    optional: {area: Area}
  npcStable:
    description: Puts up, feeds or grooms a beast.
    params: {npc: Npc, animal: Animal}
  npcSit:
    params: {npc: Npc}
    optional: {area: Area}
  npcStand:
    params: {npc: Npc}
  npcWarmSelf:
    params: {npc: Npc}
    optional: {area: Area}
  npcOrder:
    description: Calls for food, drink or a bed.
    params: {customer: Npc}
    optional: {server: Npc, item: Item}
  npcCook:
    params: {npc: Npc}
    optional: {dish: Item, vessel: Item}
  npcCarve:
    params: {npc: Npc, dish: Item}
    optional: {tool: Item}
  npcPour:
    params: {npc: Npc, drink: Item}
    optional: {vessel: Item, guest: Npc}
  npcServe:
    params: {server: Npc, item: Item}
    optional: {guest: Npc}
  npcEat:
    params: {npc: Npc}
    optional: {dish: Item}
  npcDrink:
    params: {npc: Npc}
    optional: {drink: Item}
  npcToast:
    description: Drinks someone's health.
    params: {npc: Npc}
    optional: {target: Npc}
  npcSmoke:
    params: {npc: Npc}
    optional: {item: Item}
  npcPay:
    params: {customer: Npc}
    optional: {payee: Npc, coins: number, item: Item}
  npcGamble:
    params: {npc: Npc}
    optional: {target: Npc, coins: number}
  npcTellTale:
    description: Relates a story or news at length.
    params: {npc: Npc}
    optional: {target: Npc}
  npcChat:
    params: {npc: Npc}
    optional: {target: Npc}
  npcComplain:
    params: {npc: Npc}
    optional: {target: Npc}
  npcSing:
    params: {npc: Npc}
  npcLaugh:
    params: {npc: Npc}
  npcPlayMusic:
    params: {npc: Npc}
    optional: {item: Item}
  npcDance:
    params: {npc: Npc}
    optional: {target: Npc}
  npcBrawl:
    params: {npc: Npc, target: Npc}
    optional: {tool: Item}
  npcEject:
    description: Throws someone out.
    params: {npc: Npc, target: Npc}
    optional: {area: Area}
  npcWashUp:
    params: {npc: Npc}
    optional: {item: Item}
  npcSweep:
    params: {npc: Npc}
    optional: {area: Area}
  npcTendFire:
    params: {npc: Npc}
    optional: {tool: Item}
  npcMakeBed:
    params: {npc: Npc}
    optional: {area: Area}
  npcCarry:
    params: {npc: Npc, item: Item}
    optional: {fromArea: Area, area: Area}
  npcPickUp:
    params: {npc: Npc, item: Item}
  npcSetDown:
    params: {npc: Npc, item: Item}
    optional: {area: Area}
  npcPilfer:
    params: {npc: Npc, item: Item}
    optional: {target: Npc}
  npcPeek:
    description: Looks at or spies on.
    params: {npc: Npc}
    optional: {target: Npc, item: Item, area: Area}
  npcGoToBed:
    params: {npc: Npc}
    optional: {area: Area}
