# NPC script commands of an online role-playing game.
actions:
  MOVE_TO: {description: "walk to a point or a creature"}
  SPRINT: {description: "move at running speed"}
  JUMP_TO: {description: "leap to a point"}
  TAKE_FLIGHT: {description: "travel through the air"}
  SWIM_TO: {description: "move through water"}
  TAXI_RIDE: {description: "travel by mount, cart or ship"}
  ZONE_IN: {description: "go into a building or an area"}
  DESPAWN: {description: "leave the scene"}
  GO_HOME: {description: "come back to where one started"}
  FLEE_COMBAT: {description: "run away from a threat"}
  TAIL_TARGET: {description: "follow or pursue a creature"}
  HOLD_POS: {description: "halt or wait in place"}
  STEALTH: {description: "hide or sneak"}
  FACE_TARGET: {description: "turn toward someone or something"}
  POSE_SIT: {description: "sit down"}
  POSE_STAND: {description: "get to one's feet"}
  POSE_SLEEP: {description: "lie down or sleep"}
  POSE_KNEEL: {description: "kneel or bow low"}
  KNOCKDOWN: {description: "fall to the ground"}
  DIE: {description: "drop dead"}
  SAY: {description: "speak to those nearby"}
  YELL: {description: "call out for the whole zone to hear"}
  WHISPER: {description: "speak under one's breath"}
  EMOTE_LAUGH: {description: "laugh or smile"}
  EMOTE_CRY: {description: "weep or groan"}
  EMOTE_WAVE: {description: "signal with the hand or head"}
  EMOTE_ROAR: {description: "make a beast's cry"}
  EMOTE_COWER: {description: "shake or shrink in fear"}
  INSPECT: {description: "look at someone or something"}
  LOOT: {description: "pick up or take an item"}
  PICKPOCKET: {description: "steal an item"}
  TRADE_GIVE: {description: "hand over an item or money"}
  PLACE_OBJ: {description: "set down or drop an object"}
  EQUIP: {description: "put on clothing or draw a weapon"}
  USE_DOOR: {description: "open, shut or lock a door or a chest"}
  CONSUME: {description: "eat or drink"}
  MELEE: {description: "strike in close combat"}
  RANGED: {description: "shoot or throw something"}
  EXECUTE: {description: "kill a target"}
  ROOT: {description: "seize, trap or bind a target"}
  CAST_SPELL: {description: "work magic"}
  HEAL: {description: "tend wounds or sickness"}
  CRAFT: {description: "make, mend or cook something"}
  HARVEST_NODE: {description: "mine, reap, fell or fish for materials"}
  VENDOR: {description: "buy or sell"}
  SUMMON: {description: "call someone to oneself"}
  SET_PHASE: {description: "switch the zone to another quest phase"}
  ENRAGE_TIMER: {description: "start the countdown of a boss fight"}
