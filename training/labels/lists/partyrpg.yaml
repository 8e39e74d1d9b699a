# Field and battle commands of a party role-playing game.
actions:
  MARCH: {description: "travel on foot to a place or person"}
  SPRINT: {}
  VAULT: {description: "jump over, onto or off something"}
  SCALE: {}
  STEALTH_MOVE: {}
  RIDE_MOUNT: {description: "travel by beast, cart or boat"}
  ENTER_AREA: {}
  EXIT_AREA: {}
  RETREAT: {description: "run from danger or fall back"}
  PURSUE: {}
  ESCORT: {description: "lead or go along with someone"}
  HALT: {}
  TAKE_COVER: {}
  PICK_UP: {}
  PILFER: {}
  HAND_OVER: {}
  SET_DOWN: {description: "put or drop a thing somewhere"}
  HAUL: {description: "carry or drag a load"}
  HURL: {}
  EQUIP: {description: "put on clothes or ready a weapon"}
  UNEQUIP: {}
  OPEN_OBJ: {}
  SHUT_OBJ: {}
  BARTER: {description: "buy, sell or pay"}
  CONSUME: {description: "eat or drink"}
  CRAFT: {}
  KINDLE: {}
  BIND: {}
  MELEE_ATK: {description: "strike at close quarters with a weapon, fist or teeth"}
  RANGED_ATK: {}
  GRAPPLE: {}
  GUARD: {}
  SLAY: {}
  SMASH_OBJ: {}
  CAST_SPELL: {}
  HEAL_ALLY: {description: "tend wounds or revive"}
  YIELD: {}
  KO: {description: "collapse, faint or die"}
  DIALOGUE: {description: "say something to someone"}
  INQUIRE: {}
  WAR_CRY: {description: "shout aloud"}
  TAUNT: {}
  PERCEIVE: {description: "see, hear or notice"}
  INSPECT: {}
  SEARCH_AREA: {}
  READ_TOME: {}
  CAMP_REST: {description: "sit, lie down or sleep"}
  RISE: {}
  GENUFLECT: {}
  BARD_SONG: {}
  REJOICE: {description: "laugh, smile or cheer"}
  LAMENT: {}
  SWAP_ROW: {}
  LEVEL_UP: {}
  SAVE_GAME: {}
