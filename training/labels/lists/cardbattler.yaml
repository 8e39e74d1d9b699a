# Card effects of a story-driven deck battler.
actions:
  ADVANCE: {description: "move toward a place or person"}
  WITHDRAW: {description: "leave, retreat or flee"}
  RUSH: {}
  PURSUE: {description: "chase or follow"}
  VOYAGE: {description: "travel by horse, ship or vehicle"}
  STEALTH: {description: "hide or sneak"}
  STRIKE: {description: "hit with a fist or blunt weapon"}
  SLASH: {description: "cut or stab with a blade"}
  MAUL: {description: "attack with teeth or claws"}
  VOLLEY: {description: "shoot or throw"}
  CLASH: {}
  EXECUTE: {description: "kill"}
  GUARD: {description: "protect someone or block a blow"}
  SIDESTEP: {}
  SNARE: {description: "catch, hold or bind"}
  LIBERATE: {}
  SHATTER: {}
  SCORCH: {description: "set on fire"}
  PERISH: {}
  GAIN_ITEM: {description: "take or receive a thing"}
  DISCARD: {description: "drop or throw away a thing"}
  GIFT: {description: "give a thing to another"}
  PILFER: {}
  BARTER: {description: "buy, sell or bargain"}
  EQUIP: {}
  FORGE: {description: "make or mend a thing"}
  HARVEST: {description: "gather crops, wood or ore"}
  FEAST: {}
  QUAFF: {}
  RECUPERATE: {description: "rest or sleep"}
  AWAKEN: {}
  AID: {description: "help or heal an ally"}
  SCOUT: {description: "look, watch or search"}
  DISCOVER: {description: "find something or someone"}
  REVEAL: {description: "show a thing"}
  PARLEY: {description: "speak with someone"}
  PLEAD: {description: "beg or request"}
  COMMAND: {description: "give an order"}
  TAUNT: {description: "mock, scold or threaten"}
  WAR_CRY: {description: "shout or roar"}
  BLESS: {}
  HEX: {description: "curse someone"}
  SUMMON: {description: "call or send for someone"}
  SCHEME: {description: "think or plan"}
  COWER: {description: "show fear"}
  REJOICE: {}
  MULLIGAN: {description: "redraw the opening hand"}
  PASS_TURN: {description: "wait and do nothing"}
