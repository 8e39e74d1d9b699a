# Figures of a ballet and pantomime notation. The story is told without words, so speech is mimed.
actions:
  entree:
    description: come on to the scene
    params: {dancer: performer}
    optional: {towards: station}
  sortie:
    description: leave the scene
    params: {dancer: performer}
    optional: {wing: station}
  promenade:
    description: walk
    params: {dancer: performer}
    optional: {towards: station, partner: performer}
  courir:
    description: run
    params: {dancer: performer}
    optional: {towards: station, partner: performer}
  jete:
    description: leap
    params: {dancer: performer}
    optional: {towards: station}
  pirouette:
    description: spin round
    params: {dancer: performer}
  voler:
    description: fly, on wires
    params: {dancer: performer}
    optional: {towards: station}
  solo:
    description: dance alone
    params: {dancer: performer}
  pas_de_deux:
    description: dance with a partner
    params: {dancer: performer, partner: performer}
  porte:
    description: lift or carry another
    params: {dancer: performer, lifted: performer}
    optional: {towards: station}
  reverence:
    description: bow or curtsy
    params: {dancer: performer}
    optional: {partner: performer}
  a_genoux:
    description: kneel
    params: {dancer: performer}
    optional: {partner: performer}
  assis:
    description: sit
    params: {dancer: performer}
    optional: {towards: station}
  tombe:
    description: fall or swoon
    params: {dancer: performer}
    optional: {towards: station}
  releve:
    description: get up again
    params: {dancer: performer}
  dormir:
    description: sleep
    params: {dancer: performer}
    optional: {towards: station}
  reveil:
    description: wake
    params: {dancer: performer}
  mourir:
    description: die
    params: {dancer: performer}
  cacher:
    description: hide
    params: {dancer: performer}
    optional: {towards: station}
  poursuite:
    description: chase
    params: {dancer: performer, partner: performer}
  combat:
    description: fight or strike
    params: {dancer: performer, partner: performer}
    optional: {accessory: accessory}
  enlacer:
    description: embrace or kiss
    params: {dancer: performer, partner: performer}
  repousser:
    description: push away or spurn
    params: {dancer: performer, partner: performer}
  mime_parler:
    description: speak
    params: {dancer: performer}
    optional: {partner: performer}
  mime_supplier:
    description: beg
    params: {dancer: performer}
    optional: {partner: performer}
  mime_menacer:
    description: threaten
    params: {dancer: performer}
    optional: {partner: performer}
  mime_pleurer:
    description: weep
    params: {dancer: performer}
  mime_rire:
    description: laugh
    params: {dancer: performer}
  mime_regarder:
    description: see or look
    params: {dancer: performer}
    optional: {partner: performer, accessory: accessory}
  mime_chercher:
    description: search
    params: {dancer: performer}
    optional: {partner: performer, accessory: accessory}
  prendre:
    description: take
    params: {dancer: performer, accessory: accessory}
    optional: {partner: performer}
  offrir:
    description: give
    params: {dancer: performer, accessory: accessory, partner: performer}
  jeter:
    description: throw or drop
    params: {dancer: performer, accessory: accessory}
    optional: {towards: station}
  sortilege:
    description: cast or lift a spell
    params: {dancer: performer}
    optional: {partner: performer, accessory: accessory}
