# Verbs of a wizard-school role-playing game. Magic is fine-grained and daily life is coarse.
types:
  mage: being
  mundane: being
  familiar: being
  spirit: being
  focus: article
  reagent: article
  vessel: article
  tome: article
  trinket: article
actions:
  relocate:
    description: ordinary travel on foot
    params: {who: being}
    optional: {locus: locus, whom: being}
  teleport:
    description: vanish from one place and appear in another
    params: {who: being}
    optional: {whence: locus, locus: locus}
  levitate:
    description: rise or ride through the air
    params: {who: being}
    optional: {locus: locus, article: article}
  summon:
    params: {caster: being, conjured: being}
    optional: {focus: article}
  dismiss:
    description: send a being away
    params: {caster: being, subject: being}
  conjure_item:
    description: make a thing out of nothing
    params: {caster: being, article: article}
    optional: {focus: article}
  transmute:
    description: change something into another shape
    params: {caster: being}
    optional: {subject: being, article: article, shape: text, focus: article}
  restore_form:
    params: {caster: being, subject: being}
    optional: {focus: article}
  curse:
    params: {caster: being, subject: being}
  bless:
    params: {caster: being, subject: being}
  petrify:
    description: turn to stone
    params: {caster: being, subject: being}
    optional: {focus: article}
  lull:
    description: send to sleep
    params: {caster: being, subject: being}
    optional: {focus: article}
  turn_invisible:
    params: {who: being}
    optional: {focus: article}
  scry:
    description: see far-off things in a glass or water
    params: {caster: being}
    optional: {subject: being, focus: article, locus: locus}
  incant:
    description: pronounce a spell aloud
    params: {caster: being}
    optional: {words: text}
  draw_circle:
    params: {caster: being}
    optional: {locus: locus, focus: article}
  wave_focus:
    description: gesture or touch with a wand or staff
    params: {caster: being, focus: article}
    optional: {subject: being}
  add_ingredient:
    params: {who: being, ingredient: article}
    optional: {vessel: article}
  stir:
    params: {who: being}
    optional: {vessel: article}
  quaff:
    params: {who: being}
    optional: {brew: article}
  study:
    description: read
    params: {who: being}
    optional: {book: article}
  inscribe:
    params: {who: being}
    optional: {book: article}
  ignite:
    params: {who: being}
    optional: {article: article}
  douse:
    params: {who: being}
    optional: {article: article}
  shatter:
    params: {who: being, article: article}
  obtain:
    description: take or pick up
    params: {who: being, article: article}
    optional: {whence: locus, whom: being}
  place:
    params: {who: being, article: article}
    optional: {locus: locus}
  bestow:
    params: {who: being, article: article, whom: being}
  converse:
    params: {who: being}
    optional: {whom: being}
  notice:
    params: {who: being}
    optional: {whom: being, article: article}
  slumber:
    params: {who: being}
    optional: {locus: locus}
  awaken:
    params: {who: being}
