types: {glove: pup, critter: pup, handprp: prp, setpc: prp}
actions:
  mv: {params: {p: pup}, optional: {to: object}}
  xit: {params: {p: pup}, optional: {frm: drop}}
  spk: {params: {p: pup}, optional: {to: pup, topic: text}}
  lk: {params: {p: pup}, optional: {at: object}}
  hndl: {params: {p: pup, it: prp}}
  whck: {params: {p: pup}, optional: {vic: object, w: prp}}
  nd_hd: {params: {p: pup}}
  shk_hd: {params: {p: pup}}
  smle: {params: {p: pup}}
  frwn: {params: {p: pup}}
  gstr: {params: {p: pup}, optional: {at: object}}
  snd_fx: {params: {src: object}, optional: {snd: text}}
