types: {}
actions:
  MV_TO: {params: {s: sim}, optional: {dst: object, spd: [slow, fast]}}
  tlk: {params: {s: sim}, optional: {to: sim}}
  pkup: {params: {s: sim}, optional: {it: itm, qty: number}}
  lk_at: {params: {s: sim}, optional: {tg: object, secs: number}}
  sit_dn: {params: {s: sim}, optional: {'on': object}}
  eat_drk: {params: {s: sim}, optional: {it: itm, qty: number}}
  op17: {description: 'a facial expression: smile, laugh, weep, frown', params: {s: sim}, optional: {mood: [happy, sad, angry, afraid, surprised]}}
  gst: {description: 'a small gesture: nod, wave, point, shrug, bow', params: {s: sim}, optional: {part: [head, hand, shoulders, body], reps: number}}
