types: {}
actions:
  v_go: {description: 'walk, run or travel', params: {actor: anim}, optional: {goal: object, dir: [up, down, back, forward]}}
  v_ent: {description: go into a place or get aboard, params: {actor: anim}, optional: {noun: object}}
  v_ex: {description: 'leave, go out or get off', params: {actor: anim}, optional: {noun: object}}
  v_flw: {description: follow or chase, params: {actor: anim}, optional: {noun: anim}}
  v_x: {description: 'look at, watch or examine', params: {actor: anim}, optional: {noun: object}}
  v_srch: {description: search in or for something, params: {actor: anim}, optional: {noun: object}}
  v_lstn: {description: listen, params: {actor: anim}, optional: {noun: object}}
  v_tk: {description: 'take, pick up or seize', params: {actor: anim}, optional: {noun: object, src: object}}
  v_put: {description: 'put down, drop or insert', params: {actor: anim}, optional: {noun: portable, second: object}}
  v_gv: {description: give or offer, params: {actor: anim}, optional: {noun: portable, second: anim}}
  v_thr: {description: throw, params: {actor: anim}, optional: {noun: portable, second: object}}
  v_opn: {description: open or unlock, params: {actor: anim}, optional: {noun: portable}}
  v_cls: {description: close or lock, params: {actor: anim}, optional: {noun: portable}}
  v_pp: {description: 'push, pull or turn something', params: {actor: anim}, optional: {noun: object}}
  v_tch: {description: 'touch, pat, kiss or hug', params: {actor: anim}, optional: {noun: object}}
  v_wr: {description: put on or take off clothing, params: {actor: anim}, optional: {noun: portable}}
  v_eat: {description: eat or drink, params: {actor: anim}, optional: {noun: object}}
  v_rd: {description: read, params: {actor: anim}, optional: {noun: portable}}
  v_atk: {description: 'attack or break, perhaps with a weapon', params: {actor: anim}, optional: {noun: object, second: portable}}
  v_tell: {description: say something, params: {actor: anim}, optional: {second: anim}}
  v_ask: {description: ask a question, params: {actor: anim}, optional: {second: anim}}
  v_sit: {description: sit or lie down, params: {actor: anim}, optional: {noun: object}}
  v_std: {description: stand up, params: {actor: anim}}
  v_z: {description: wait or stop, params: {actor: anim}}
  g_nod: {description: nod or bow, params: {actor: anim}, optional: {second: anim}}
  g_no: {description: shake the head, params: {actor: anim}}
  g_shr: {description: shrug, params: {actor: anim}}
  g_pt: {description: 'point, wave or beckon', params: {actor: anim}, optional: {noun: object}}
  g_trn: {description: turn round or turn toward, params: {actor: anim}, optional: {noun: object}}
  g_sgh: {description: 'sigh, gasp or groan', params: {actor: anim}}
  f_exp: {description: a facial expression, params: {actor: anim, face: [smile, laugh, frown, weep, blush, wink, shock]}}
  d_snd: {description: a sound is heard, optional: {src: object}}
  d_wx: {description: the weather changes, params: {sky: [rain, snow, wind, storm, clear]}}
  d_door: {description: a door opens or shuts by itself, params: {noun: portable}}
  d_drk: {description: the light goes out or night falls}
