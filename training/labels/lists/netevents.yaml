# The event codes that a multiplayer game server broadcasts to its clients (invented, model-written).
types: {person: character, animal: character, character: client, tool: item, item: netobj, place: zone, client: ent, netobj: ent, zone: ent}
actions:
  POS_UPDATE:
    description: player moves on foot to a new position
    params: {src: client}
    optional: {dst: ent}
  POS_SPRINT:
    params: {src: client}
    optional: {dst: ent}
  POS_JUMP:
    params: {src: client}
    optional: {dst: ent}
  POS_FALL:
    description: player drops or tumbles
    params: {src: client}
    optional: {dst: ent}
  POS_SWIM:
    params: {src: client}
    optional: {dst: ent}
  POS_FLY:
    params: {src: client}
    optional: {dst: ent}
  POS_TELEPORT:
    params: {src: client}
    optional: {dst: zone}
  ZONE_ENTER:
    description: player arrives in or goes into an area
    params: {src: client}
    optional: {zone_id: zone}
  ZONE_LEAVE:
    params: {src: client}
    optional: {zone_id: zone}
  MOUNT_BOARD:
    description: player gets on a mount or vehicle
    params: {src: client}
    optional: {mount_id: ent}
  TGT_FOLLOW:
    description: player trails or chases another
    params: {src: client}
    optional: {tgt: client}
  STANCE_SIT:
    params: {src: client}
    optional: {on_ent: ent}
  STANCE_PRONE:
    params: {src: client}
    optional: {on_ent: ent}
  STANCE_STAND:
    params: {src: client}
  STEALTH_ON:
    description: player hides
    params: {src: client}
    optional: {cover: ent}
  ITEM_ACQUIRE:
    description: player picks up or takes something
    params: {src: client}
    optional: {item_id: ent, from_ent: ent}
  ITEM_DROP:
    description: player puts down or lets go of something
    params: {src: client}
    optional: {item_id: ent, dst: ent}
  ITEM_XFER:
    description: player gives something to another
    params: {src: client}
    optional: {item_id: netobj, tgt: client}
  ITEM_THROW:
    params: {src: client}
    optional: {item_id: ent, dst: ent}
  ITEM_EQUIP:
    description: player wears or wields something
    params: {src: client}
    optional: {item_id: netobj}
  ITEM_CRAFT:
    params: {src: client}
    optional: {item_id: netobj, tool_id: tool}
  ITEM_DESTROY:
    description: player breaks or ruins something
    params: {src: client}
    optional: {item_id: netobj, tool_id: tool}
  OBJ_HAUL:
    description: player carries, drags or pulls a load
    params: {src: client}
    optional: {item_id: ent, dst: ent}
  OBJ_INTERACT:
    description: generic handling of a world object
    params: {src: client}
    optional: {item_id: ent}
  DOOR_TOGGLE:
    description: open or shut
    params: {src: client}
    optional: {item_id: ent}
  RES_GATHER:
    description: chop, mine, fish or harvest
    params: {src: client}
    optional: {node: ent, tool_id: tool}
  FOOD_COOK:
    params: {src: client}
    optional: {item_id: ent}
  FOOD_CONSUME:
    description: eat or drink
    params: {src: client}
    optional: {item_id: ent}
  VENDOR_BUY:
    params: {src: client}
    optional: {item_id: netobj, tgt: client}
  CHAT_SAY:
    description: ordinary speech to those nearby
    params: {src: client}
    optional: {tgt: client}
  CHAT_YELL:
    params: {src: client}
    optional: {tgt: client}
  CHAT_WHISPER:
    params: {src: client}
    optional: {tgt: client}
  CHAT_REPLY:
    params: {src: client}
    optional: {tgt: client}
  HELP_REQ:
    description: player begs or calls for aid
    params: {src: client}
    optional: {tgt: client}
  PARTY_INVITE:
    params: {src: client}
    optional: {tgt: client}
  LOS_ACQUIRE:
    description: something comes into the player's sight
    params: {src: client}
    optional: {tgt: ent}
  TGT_INSPECT:
    description: player looks at or examines something
    params: {src: client}
    optional: {tgt: ent}
  AREA_SCAN:
    description: player searches
    params: {src: client}
    optional: {tgt: ent, zone_id: zone}
  SND_HEARD:
    params: {src: client}
    optional: {tgt: ent}
  SND_EMIT:
    description: growl, scream or other wordless noise
    params: {src: client}
  ATK_MELEE:
    description: hit, bite or slash at close range
    params: {src: client}
    optional: {tgt: ent, wpn: netobj}
  ATK_RANGED:
    params: {src: client}
    optional: {tgt: ent, wpn: netobj}
  ATK_GRAPPLE:
    description: seize and hold another player
    params: {src: client}
    optional: {tgt: client}
  ATK_DODGE:
    params: {src: client}
    optional: {tgt: client}
  COMBAT_FLEE:
    description: player runs from an enemy
    params: {src: client}
    optional: {tgt: client}
  KILL_CONFIRM:
    params: {src: client}
    optional: {tgt: client, wpn: netobj}
  PLR_DEATH:
    params: {src: client}
  PLR_RESPAWN:
    params: {src: client}
    optional: {zone_id: zone}
  HP_HEAL:
    description: player tends wounds
    params: {src: client}
    optional: {tgt: client}
  REST_BEGIN:
    description: player goes to sleep
    params: {src: client}
    optional: {on_ent: ent}
  REST_END:
    params: {src: client}
  EMOTE_LAUGH:
    params: {src: client}
  EMOTE_CRY:
    params: {src: client}
  EMOTE_GREET:
    description: wave, bow or shake hands
    params: {src: client}
    optional: {tgt: client}
  EMOTE_THANK:
    params: {src: client}
    optional: {tgt: client}
  EMOTE_TAUNT:
    description: mock or threaten
    params: {src: client}
    optional: {tgt: client}
  EMOTE_SING:
    params: {src: client}
  EMOTE_DANCE:
    params: {src: client}
  VOTE_KICK:
    params: {src: client}
    optional: {tgt: client}
  SESSION_AFK:
    description: player waits idle
    params: {src: client}
