types: {}
actions:
  walking: {params: {a: puppet}, optional: {mark: object}}
  strolling: {params: {a: puppet}, optional: {mark: object}}
  marching: {params: {a: puppet}, optional: {mark: object}}
  sprint: {params: {a: puppet}, optional: {mark: object}}
  entrance: {optional: {stage: stage}, params: {a: puppet}}
  departure: {optional: {stage: stage}, params: {a: puppet}}
  leap: {params: {a: puppet}, optional: {mark: object}}
  riding: {params: {a: puppet}, optional: {mount: object, mark: object}}
  pivot: {params: {a: puppet}, optional: {mark: object}}
  speech: {params: {speaker: puppet}, optional: {hearer: puppet}}
  whispering: {params: {speaker: puppet}, optional: {hearer: puppet}}
  shouting: {params: {speaker: puppet}, optional: {hearer: puppet}}
  question: {params: {speaker: puppet}, optional: {hearer: puppet}}
  reply: {params: {speaker: puppet}, optional: {hearer: puppet}}
  glance: {optional: {focus: object}, params: {a: puppet}}
  staring: {optional: {focus: object}, params: {a: puppet}}
  pickup: {params: {asset: asset, a: puppet}}
  placement: {params: {asset: asset, a: puppet}, optional: {spot: object}}
  handover: {params: {asset: asset, giver: puppet}, optional: {taker: puppet}}
  opening: {params: {asset: asset, a: puppet}}
  closing: {params: {asset: asset, a: puppet}}
  drinking: {params: {a: puppet}, optional: {asset: asset}}
  eating: {params: {a: puppet}, optional: {asset: asset}}
  sitting: {params: {a: puppet}, optional: {seat: object}}
  rising: {params: {a: puppet}}
  kneeling: {params: {a: puppet}}
  leaning: {params: {a: puppet}, optional: {support: object}}
  collapse: {params: {a: puppet}}
  nod: {params: {a: puppet}}
  headshake: {params: {a: puppet}}
  shrug: {params: {a: puppet}}
  pointing: {params: {a: puppet}, optional: {focus: object}}
  waving: {params: {a: puppet}}
  smile: {params: {a: puppet}}
  frown: {params: {a: puppet}}
  laughter: {params: {a: puppet}}
  sigh: {params: {a: puppet}}
  crying: {params: {a: puppet}}
  trembling: {params: {a: puppet}}
  embrace: {params: {partner: puppet, a: puppet}}
  grabbing: {params: {victim: puppet, a: puppet}}
  strike: {params: {victim: object, a: puppet}, optional: {weapon: asset}}
  gunfire: {params: {a: puppet}, optional: {victim: object}}
