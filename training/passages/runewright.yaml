# The spell and movement commands of a game about rune magic.
actions:
  walk_to:
    description: Go somewhere on foot.
    params: {mage: being}
    optional: {site: locus}
  pick_up:
    description: Take an object in hand.
    params: {mage: being, curio: relic}
    optional: {site: locus}
  hand_over:
    description: Give an object to someone.
    params: {mage: being, curio: relic, mark: being}
  speak:
    description: Say or ask something in ordinary words.
    params: {mage: being}
    optional: {mark: being}
  inscribe_rune:
    description: Write or cut a rune on something.
    params: {mage: being, subject: object}
    optional: {focus: relic, glyph: text}
  summon:
    description: Call up a spirit or creature.
    params: {mage: being, mark: being}
    optional: {site: locus}
  banish:
    description: Drive a spirit out of the world.
    params: {mage: being, mark: being}
    optional: {focus: relic}
  ignite:
    description: Set something on fire.
    params: {mage: being, subject: object}
    optional: {focus: relic}
  freeze:
    description: Turn something to ice.
    params: {mage: being, subject: object}
    optional: {focus: relic}
  levitate:
    description: Make something float in the air.
    params: {mage: being, subject: object}
  teleport:
    description: Move to another place in an instant.
    params: {mage: being}
    optional: {site: locus}
  scry:
    description: Watch something far away by magic.
    params: {mage: being}
    optional: {subject: object, focus: relic}
  polymorph:
    description: Change someone into another form.
    params: {mage: being, mark: being}
    optional: {shape: text}
  heal:
    description: Cure wounds or sickness.
    params: {mage: being, mark: being}
    optional: {focus: relic}
  recharge:
    description: Put magical power back into an object.
    params: {mage: being, curio: relic}
    optional: {charges: number}
