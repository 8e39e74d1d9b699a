# Animation states of a survival horror game.
types:
  MORTAL: PAWN
  HAUNT: PAWN
  LIGHT: PICKUP
  OPENING: PICKUP
  RELIC: PICKUP
  ARM: PICKUP
actions:
  ST_WALK:
    params: {pawn: PAWN}
    optional: {loc: NODE, tgt: PAWN}
  ST_CREEP:
    description: slow, quiet movement
    params: {pawn: PAWN}
    optional: {loc: NODE, tgt: PAWN}
  ST_RUN_AWAY:
    description: flee from src towards loc
    params: {pawn: PAWN}
    optional: {src: PAWN, loc: NODE}
  ST_STAIRS_UP:
    params: {pawn: PAWN}
    optional: {loc: NODE}
  ST_STAIRS_DOWN:
    params: {pawn: PAWN}
    optional: {loc: NODE}
  ST_HIDE:
    params: {pawn: PAWN}
    optional: {loc: NODE}
  ST_FREEZE:
    description: stop dead in fear
    params: {pawn: PAWN}
  ST_TRIP:
    params: {pawn: PAWN}
    optional: {loc: NODE}
  ST_FAINT:
    params: {pawn: PAWN}
  ST_DEATH:
    params: {pawn: PAWN}
  ST_SLEEP:
    params: {pawn: PAWN}
    optional: {loc: NODE}
  ST_WAKE:
    params: {pawn: PAWN}
  FX_SCREAM:
    params: {pawn: PAWN}
  FX_TREMBLE:
    params: {pawn: PAWN}
  FX_PRAY:
    params: {pawn: PAWN}
  FX_MOAN:
    description: groan, wail or growl
    params: {pawn: PAWN}
  FX_SAY:
    params: {pawn: PAWN}
    optional: {tgt: PAWN}
  FX_WHISPER:
    params: {pawn: PAWN}
    optional: {txt: text, tgt: PAWN}
  USE_LIGHT_ON:
    description: kindle or switch on, with obj
    params: {pawn: PAWN, lamp: LIGHT}
    optional: {obj: PICKUP}
  USE_LIGHT_OFF:
    params: {pawn: PAWN, lamp: LIGHT}
  USE_OPEN:
    params: {pawn: PAWN, door: OPENING}
  USE_SHUT:
    params: {pawn: PAWN, door: OPENING}
  USE_LOCK:
    params: {pawn: PAWN, door: OPENING}
    optional: {obj: PICKUP}
  USE_UNLOCK:
    params: {pawn: PAWN, door: OPENING}
    optional: {obj: PICKUP}
  USE_BARRICADE:
    description: block a way in with furniture or boards
    params: {pawn: PAWN, door: OPENING}
    optional: {obj: PICKUP}
  USE_TAKE:
    params: {pawn: PAWN, obj: PICKUP}
    optional: {loc: NODE}
  USE_DROP:
    params: {pawn: PAWN, obj: PICKUP}
    optional: {loc: NODE}
  USE_READ:
    params: {pawn: PAWN, obj: PICKUP}
  USE_BURN:
    params: {pawn: PAWN, obj: PICKUP}
  USE_DIG:
    params: {pawn: PAWN}
    optional: {loc: NODE, obj: PICKUP}
  SENSE_SEE:
    params: {pawn: PAWN}
    optional: {tgt: PAWN, obj: PICKUP, loc: NODE}
  SENSE_HEAR:
    params: {pawn: PAWN}
    optional: {src: PAWN}
  SENSE_SMELL:
    params: {pawn: PAWN}
    optional: {obj: PICKUP}
  ATK_MELEE:
    params: {pawn: PAWN, tgt: PAWN}
    optional: {wpn: ARM}
  ATK_WARD:
    description: hold up a holy thing to repel a monster
    params: {pawn: PAWN}
    optional: {obj: PICKUP, tgt: PAWN}
  MON_APPEAR:
    description: materialise
    params: {pawn: PAWN}
    optional: {loc: NODE}
  MON_VANISH:
    params: {pawn: PAWN}
  MON_KNOCK:
    description: bang or scratch, n times
    params: {pawn: PAWN}
    optional: {door: OPENING, n: number}
  MON_SCRAWL:
    description: write on a surface
    params: {pawn: PAWN, txt: text}
    optional: {loc: NODE}
  MON_STALK:
    params: {pawn: PAWN, tgt: PAWN}
  MON_GRAB:
    params: {pawn: PAWN, tgt: PAWN}
  MON_DRAG:
    params: {pawn: PAWN, tgt: PAWN}
    optional: {loc: NODE}
  MON_BITE:
    params: {pawn: PAWN, tgt: PAWN}
  ENV_THUNDER: {}
  ENV_BELL:
    description: a clock or bell strikes n
    optional: {n: number}
