types: {suspect: npc, beast: npc, door: clue, weapon: clue}
actions:
  WLK: {params: {a: npc}, optional: {dest: object}}
  STRL: {params: {a: npc}, optional: {dest: object}}
  RUN: {params: {a: npc}, optional: {dest: object}}
  ENTR: {params: {a: npc}, optional: {loc: venue}}
  LEAV: {params: {a: npc}, optional: {loc: venue}}
  TAIL: {params: {a: npc}, optional: {mark: npc}}
  SAY: {params: {spk: npc}, optional: {lst: npc}}
  ASK: {params: {spk: npc}, optional: {lst: npc}}
  ANSW: {params: {spk: npc}, optional: {lst: npc}}
  SHT: {params: {spk: npc}, optional: {lst: npc}}
  WHSP: {params: {spk: npc}, optional: {lst: npc}}
  LOOK: {params: {a: npc}, optional: {at: object}}
  SRCH: {params: {a: npc}, optional: {where: object}}
  PKUP: {params: {a: npc, itm: clue}, optional: {from: object}}
  GIV: {params: {a: npc}, optional: {itm: clue, to: npc}}
  USE_OBJ: {params: {a: npc, itm: clue}}
  ATTK: {params: {a: npc}, optional: {vic: npc, with: clue}}
  BODY_ANIM: {params: {a: npc}}
  SND_FX: {optional: {src: object}}
  DOOR_AUTO: {optional: {door: door}}
