# NPC tasks of a fantasy role-playing game.
actions:
  JourneyTo: {description: "go on foot to a place or person"}
  Hasten: {description: "move at a run"}
  Withdraw: {description: "leave a place or back away"}
  Rout: {description: "flee from danger"}
  Infiltrate: {description: "move by stealth"}
  Pursue: {description: "follow or chase someone"}
  Escort: {description: "lead or accompany someone"}
  Scale: {description: "climb up or down"}
  Vault: {description: "leap"}
  Voyage: {description: "travel by mount, cart or boat"}
  HoldPosition: {description: "halt or wait"}
  Acquire: {description: "pick up or take an item"}
  Bestow: {description: "hand an item to someone"}
  Deposit: {description: "set an item down or stow it"}
  Haul: {description: "carry or drag a load"}
  Pilfer: {description: "steal"}
  Barter: {description: "buy, sell or pay"}
  EquipGear: {description: "put on clothes or ready a weapon"}
  Unseal: {description: "open or unlock"}
  Seal: {description: "shut or lock"}
  Conceal: {description: "hide oneself or an item"}
  Forage: {description: "gather from the land"}
  Craft: {description: "make or mend something"}
  Demolish: {description: "break, tear or cut apart"}
  Consume: {description: "eat or drink"}
  Converse: {description: "say something to someone"}
  Inquire: {description: "ask a question"}
  Petition: {description: "beg or request"}
  Decree: {description: "give an order"}
  Hail: {description: "greet or call out to someone"}
  Commend: {description: "praise or thank"}
  Taunt: {description: "mock or insult"}
  Inscribe: {description: "write"}
  Peruse: {description: "read"}
  Observe: {description: "see, watch or examine"}
  Scour: {description: "search for something"}
  Discover: {description: "find or come upon"}
  Ponder: {description: "think something over"}
  Assail: {description: "attack or strike at close range"}
  Volley: {description: "shoot or throw"}
  Slay: {description: "kill"}
  Restrain: {description: "catch or tie up"}
  Liberate: {description: "set free"}
  Heal: {description: "treat wounds or sickness"}
  Repose: {description: "sit, lie down or sleep"}
  Rouse: {description: "wake or get up"}
  PayHomage: {description: "bow or kneel"}
  Lament: {description: "weep or groan"}
  Perish: {description: "die"}
  Enchant: {description: "cast a spell"}
  Respawn: {description: "reappear at a checkpoint"}
  OfferQuest: {description: "show a quest to the player"}
