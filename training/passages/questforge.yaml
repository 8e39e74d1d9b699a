# Script opcodes of an invented RPG engine.
types:
  npc: ent
  itm: ent
  zone: ent
actions:
  MOV_TO:
    params: {src: npc}
    optional: {loc: zone, tgt: npc}
  MOV_RUN:
    params: {src: npc}
    optional: {loc: zone, tgt: npc}
  MOV_FLY:
    params: {src: npc}
    optional: {loc: zone}
  MOV_SWIM:
    params: {src: npc}
    optional: {loc: zone}
  MOV_JMP:
    params: {src: npc}
    optional: {loc: zone}
  MOV_CLMB:
    params: {src: npc}
    optional: {loc: zone}
  MOV_FLLW:
    params: {src: npc, tgt: npc}
  ZONE_ENTR:
    params: {src: npc}
    optional: {loc: zone}
  ZONE_EXIT:
    params: {src: npc}
    optional: {loc: zone}
  INV_GET:
    params: {src: npc, itm: itm}
    optional: {tgt: npc, loc: zone}
  INV_DROP:
    params: {src: npc, itm: itm}
    optional: {loc: zone}
  INV_GIVE:
    params: {src: npc, itm: itm}
    optional: {tgt: npc}
  INV_EQUIP:
    params: {src: npc, itm: itm}
  INV_STEAL:
    params: {src: npc, itm: itm}
    optional: {tgt: npc}
  SHOP_BUY:
    params: {src: npc, itm: itm}
    optional: {tgt: npc}
  SHOP_SELL:
    params: {src: npc, itm: itm}
    optional: {tgt: npc}
  CBT_ATK:
    params: {src: npc, tgt: npc}
    optional: {wpn: itm}
  CBT_KILL:
    params: {src: npc, tgt: npc}
    optional: {wpn: itm}
  CBT_THRW:
    params: {src: npc, itm: itm}
    optional: {tgt: npc, loc: zone}
  CBT_FLEE:
    params: {src: npc}
    optional: {tgt: npc, loc: zone}
  CBT_GRAB:
    params: {src: npc, tgt: npc}
  DLG_TALK:
    params: {src: npc}
    optional: {tgt: npc}
  DLG_ASK:
    params: {src: npc}
    optional: {tgt: npc}
  DLG_YELL:
    params: {src: npc}
    optional: {tgt: npc}
  DLG_THX:
    params: {src: npc}
    optional: {tgt: npc}
  OBJ_OPN:
    params: {src: npc, obj: ent}
  OBJ_CLS:
    params: {src: npc, obj: ent}
  OBJ_INSP:
    params: {src: npc, obj: ent}
  OBJ_DSTRY:
    params: {src: npc, itm: itm}
    optional: {wpn: itm}
  SKL_DIG:
    params: {src: npc}
    optional: {loc: zone, wpn: itm}
  SKL_COOK:
    params: {src: npc}
    optional: {itm: itm}
  SKL_CRFT:
    params: {src: npc, itm: itm}
  SKL_HIDE:
    params: {src: npc}
    optional: {loc: zone}
  USE_FOOD:
    params: {src: npc}
    optional: {itm: itm}
  USE_DRNK:
    params: {src: npc}
    optional: {itm: itm}
  ST_SIT:
    params: {src: npc}
    optional: {loc: zone}
  ST_SLP:
    params: {src: npc}
    optional: {loc: zone}
  ST_WAKE:
    params: {src: npc}
  EMT_LAUGH:
    params: {src: npc}
  EMT_CRY:
    params: {src: npc}
