types: {hero: spr, mob: spr, wpn: obj, food: obj, door: obj, furn: obj}
actions:
  WLK: {description: walk or go somewhere, params: {s: spr}, optional: {dst: object}}
  DSH: {description: run or rush, params: {s: spr}, optional: {dst: object}}
  JMP: {description: jump, params: {s: spr}, optional: {dst: object}}
  SPWN: {description: enter or arrive, params: {s: spr}, optional: {m: map}}
  DSPWN: {description: leave or vanish, params: {s: spr}, optional: {m: map}}
  HLT: {description: stop or wait, params: {s: spr}}
  FLP: {description: turn round or toward something, params: {s: spr}, optional: {tgt: object}}
  LK: {description: look at something, params: {s: spr}, optional: {tgt: object}}
  op09: {description: sit down, params: {s: spr}, optional: {'on': object}}
  op10: {description: stand up, params: {s: spr}}
  op11: {description: lie down or sleep, params: {s: spr}, optional: {'on': object}}
  DCK: {description: 'crouch, kneel, bend or bow', params: {s: spr}}
  KO: {description: fall down or die, params: {s: spr}}
  TXT: {description: speak, params: {s: spr}, optional: {to: spr, topic: text}}
  TXT_BIG: {description: shout or scream, params: {s: spr}, optional: {to: spr}}
  e_nod: {description: nod, params: {s: spr}}
  e_no: {description: shake the head, params: {s: spr}}
  e_shrg: {description: shrug, params: {s: spr}}
  e_hnd: {description: 'wave, point or make a hand gesture', params: {s: spr}, optional: {tgt: object}}
  e_sml: {description: smile or grin, params: {s: spr}}
  e_lol: {description: laugh, params: {s: spr}}
  e_cry: {description: weep, params: {s: spr}}
  e_mad: {description: frown or show anger, params: {s: spr}}
  e_shk: {description: 'start, gasp or tremble', params: {s: spr}}
  e_sgh: {description: sigh or groan, params: {s: spr}}
  pkup: {description: pick up or take, params: {s: spr, o: obj}, optional: {src: object}}
  drp: {description: put down or drop, params: {s: spr, o: obj}, optional: {dst: object}}
  xfer: {description: give or hand over, params: {s: spr}, optional: {o: obj, to: spr}}
  opn: {description: open something, params: {s: spr}, optional: {o: obj}}
  cls: {description: close something, params: {s: spr}, optional: {o: obj}}
  nom: {description: eat or drink, params: {s: spr}, optional: {o: food}}
  ATK: {description: 'strike, shoot or throw at', params: {s: spr}, optional: {tgt: object, w: wpn}}
  op33: {description: 'hug, kiss or touch someone', params: {s: spr}, optional: {tgt: spr}}
  SFX: {description: a sound is heard, optional: {snd: text}}
  WX: {description: weather starts or changes, optional: {kind: text}}
  AUTODR: {description: a door opens or shuts by itself, params: {d: door}}
  BOOM: {description: an explosion or flash, optional: {at: object}}
