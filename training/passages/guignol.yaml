# Cue sheet of a glove-puppet booth. A puppet has a head and two arms, and no legs.
types:
  glove: puppet
  rod_puppet: puppet
actions:
  POP_UP:
    description: appear on the stage, arrive or come in
    params: {puppet: puppet}
    optional: {set: scenery}
  POP_DOWN:
    description: go off, leave or vanish; set is the place left
    params: {puppet: puppet}
    optional: {set: scenery}
  CROSS:
    description: move along the playboard
    params: {puppet: puppet}
    optional: {set: scenery, partner: puppet}
  CHASE:
    params: {puppet: puppet, partner: puppet}
  HIDE_BEHIND:
    params: {puppet: puppet}
    optional: {set: scenery}
  PEEK:
    description: peep, look or stare
    params: {puppet: puppet}
    optional: {partner: puppet, prop: property, set: scenery}
  SPEAK:
    params: {puppet: puppet}
    optional: {partner: puppet}
  ASIDE:
    description: a thought or a remark that the others do not hear
    params: {puppet: puppet}
  SQUAWK:
    description: scream, bark, bray or any other wordless noise
    params: {puppet: puppet}
  LAUGH:
    params: {puppet: puppet}
  SOB:
    params: {puppet: puppet}
  TREMBLE:
    params: {puppet: puppet}
  SNORE:
    params: {puppet: puppet}
  BOW:
    params: {puppet: puppet}
    optional: {partner: puppet}
  NOD:
    params: {puppet: puppet}
    optional: {partner: puppet}
  SHAKE_HEAD:
    params: {puppet: puppet}
    optional: {partner: puppet}
  KISS:
    params: {puppet: puppet}
    optional: {partner: puppet}
  JIG:
    params: {puppet: puppet}
    optional: {partner: puppet}
  WHACK:
    description: slapstick blow
    params: {puppet: puppet, victim: puppet}
    optional: {stick: property}
  TUSSLE:
    description: struggle with each other, perhaps over a prop
    params: {puppet: puppet, partner: puppet}
    optional: {prop: property}
  FLOP:
    description: fall flat over the playboard, stunned or dead
    params: {puppet: puppet}
    optional: {set: scenery}
  HOLD_PROP:
    params: {puppet: puppet, prop: property}
  SET_PROP:
    params: {puppet: puppet, prop: property}
    optional: {set: scenery}
  PASS_PROP:
    params: {puppet: puppet, prop: property, partner: puppet}
  SNATCH_PROP:
    description: grab it away from someone
    params: {puppet: puppet, prop: property}
    optional: {victim: puppet}
  TOSS_PROP:
    params: {puppet: puppet, prop: property}
    optional: {victim: puppet, set: scenery}
  GOBBLE:
    params: {puppet: puppet}
    optional: {prop: property, victim: puppet}
  RAP:
    description: knock
    params: {puppet: puppet}
    optional: {set: scenery}
