# Activities of an exploration game set in unmapped country.
types:
  Explorer: Member
  Local: Member
  Fauna: Member
  Instrument: Inventory
  Ration: Inventory
  Specimen: Inventory
  Equipment: Inventory
  Craft: Inventory
actions:
  Trek:
    description: Travel overland.
    params: {performer: Member}
    optional: {startTile: Tile, targetTile: Tile, days: number}
  Sledge:
    params: {performer: Member}
    optional: {transport: Craft, targetTile: Tile}
  Paddle:
    params: {performer: Member}
    optional: {transport: Craft, targetTile: Tile}
  Portage:
    description: Carry a load.
    params: {performer: Member, inventoryItem: Inventory}
    optional: {startTile: Tile, targetTile: Tile}
  Wade:
    params: {performer: Member}
    optional: {tile: Tile}
  Summit:
    description: Climb up.
    params: {performer: Member}
    optional: {tile: Tile}
  Abseil:
    description: Go down on a rope.
    params: {performer: Member}
    optional: {targetTile: Tile, equipment: Inventory}
  CutTrail:
    params: {performer: Member}
    optional: {tile: Tile, equipment: Inventory}
  TurnBack:
    params: {performer: Member}
    optional: {targetTile: Tile}
  Slip:
    description: Fall by accident.
    params: {performer: Member}
    optional: {targetTile: Tile}
  Belay:
    description: Hold or pull up someone who has fallen.
    params: {performer: Member, casualty: Member}
    optional: {equipment: Inventory}
  PitchCamp:
    params: {performer: Member}
    optional: {tile: Tile}
  BreakCamp:
    params: {performer: Member}
    optional: {tile: Tile}
  BuildFire:
    params: {performer: Member}
    optional: {tile: Tile}
  TakeMeal:
    params: {performer: Member}
    optional: {ration: Inventory}
  Bivouac:
    description: Sleep.
    params: {performer: Member}
    optional: {tile: Tile}
  StandWatch:
    params: {performer: Member}
    optional: {tile: Tile}
  Survey:
    description: Look out over the land, or at something in it.
    params: {performer: Member}
    optional: {tile: Tile, counterpart: Member, equipment: Inventory}
  TakeBearing:
    description: Find the direction or position.
    params: {performer: Member}
    optional: {equipment: Inventory}
  KeepJournal:
    description: Write or draw.
    params: {performer: Member}
    optional: {inventoryItem: Inventory}
  NameLandmark:
    params: {performer: Member, tile: Tile}
    optional: {title: text}
  PlantFlag:
    params: {performer: Member}
    optional: {tile: Tile}
  CollectSpecimen:
    params: {performer: Member, specimen: Inventory}
    optional: {tile: Tile}
  CacheSupplies:
    params: {performer: Member, inventoryItem: Inventory}
    optional: {tile: Tile}
  Abandon:
    params: {performer: Member, inventoryItem: Inventory}
    optional: {tile: Tile}
  Unpack:
    description: Get something out.
    params: {performer: Member, inventoryItem: Inventory}
  MendGear:
    params: {performer: Member, inventoryItem: Inventory}
    optional: {equipment: Inventory}
  Shoot:
    params: {performer: Member}
    optional: {quarry: Member, equipment: Inventory}
  Attack:
    params: {performer: Member, counterpart: Member}
  Nurse:
    params: {performer: Member, casualty: Member}
    optional: {inventoryItem: Inventory}
  Hire:
    params: {performer: Member, counterpart: Member}
  OfferGift:
    params: {performer: Member, inventoryItem: Inventory, counterpart: Member}
  SearchFor:
    params: {performer: Member}
    optional: {counterpart: Member, inventoryItem: Inventory, tile: Tile}
  Confer:
    description: Talk.
    params: {performer: Member}
    optional: {counterpart: Member}
  Hail:
    description: Shout or signal.
    params: {performer: Member}
    optional: {counterpart: Member}
  Succumb:
    description: Die.
    params: {performer: Member}
