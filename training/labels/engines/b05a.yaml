types: {}
actions:
  mv: {params: {ag: agt}, optional: {to: object, from: loc}}
  flee: {params: {ag: agt}, optional: {from: object}}
  pkup: {params: {o: obj, ag: agt}, optional: {from: object}}
  putdn: {params: {o: obj, ag: agt}, optional: {at: object}}
  gv: {params: {o: obj, giver: agt, rcpt: agt}}
  spk: {params: {spkr: agt}, optional: {hearer: agt, topic: text}}
  qry: {params: {asker: agt}, optional: {askee: agt, topic: text}}
  obsv: {params: {ag: agt}, optional: {tgt: object}}
  atk: {params: {vic: agt, ag: agt}, optional: {wpn: obj}}
  kll: {params: {vic: agt, ag: agt}}
  opn: {params: {o: obj, ag: agt}}
  cls: {params: {o: obj, ag: agt}}
  consm: {params: {ag: agt}, optional: {o: obj}}
  sit_dn: {params: {ag: agt}, optional: {'on': object}}
  std_up: {params: {ag: agt}}
  slp: {params: {ag: agt}, optional: {at: object}}
  nod_hd: {params: {ag: agt}, optional: {to: agt}}
  shk_hd: {params: {ag: agt}}
  shrg: {params: {ag: agt}}
  smle: {params: {ag: agt}, optional: {at: agt}}
  frwn: {params: {ag: agt}, optional: {at: agt}}
  tch: {params: {ag: agt, tgt: object}}
  mk_snd: {optional: {snd: text}, params: {src: object}}
  captr: {params: {vic: agt, ag: agt}}
  betry: {params: {ag: agt, vic: agt}}
