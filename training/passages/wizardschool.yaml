# Spells and doings at a college of magic, in a modding tool's spelling.
types:
  mage: entity_living
  familiar: entity_living
actions:
  mod.spell_levitate:
    params: {caster: entity_living}
    optional: {thing: entity_item, victim: entity_living}
  mod.spell_summon:
    description: call a creature or a thing to oneself
    params: {caster: entity_living}
    optional: {victim: entity_living, thing: entity_item}
  mod.spell_banish:
    params: {caster: entity_living, victim: entity_living}
  mod.spell_transform:
    description: turn one thing into another
    params: {caster: entity_living}
    optional: {victim: entity_living, thing: entity_item, result: entity_item}
  mod.spell_shrink:
    params: {caster: entity_living}
    optional: {victim: entity_living, thing: entity_item}
  mod.spell_enlarge:
    params: {caster: entity_living}
    optional: {victim: entity_living, thing: entity_item}
  mod.spell_hide:
    params: {caster: entity_living}
    optional: {victim: entity_living, thing: entity_item}
  mod.spell_flame:
    params: {caster: entity_living}
    optional: {victim: entity_living, thing: entity_item, focus: entity_item}
  mod.spell_water:
    params: {caster: entity_living}
    optional: {victim: entity_living, thing: entity_item}
  mod.spell_mend:
    params: {caster: entity_living, thing: entity_item}
  mod.spell_stun:
    params: {caster: entity_living, victim: entity_living}
    optional: {focus: entity_item}
  mod.spell_sleep:
    params: {caster: entity_living, victim: entity_living}
    optional: {focus: entity_item}
  mod.spell_disarm:
    params: {caster: entity_living, victim: entity_living}
    optional: {focus: entity_item}
  mod.spell_counter:
    description: undo or deflect magic
    params: {caster: entity_living}
    optional: {victim: entity_living}
  mod.spell_light:
    params: {caster: entity_living}
    optional: {focus: entity_item}
  mod.spell_portal:
    params: {caster: entity_living}
    optional: {place: entity_place}
  mod.spell_scry:
    description: see from afar
    params: {caster: entity_living}
    optional: {victim: entity_living, focus: entity_item}
  mod.incant:
    description: speak a magic word
    params: {caster: entity_living, word: text}
  mod.wave_focus:
    params: {caster: entity_living, focus: entity_item}
    optional: {n: number}
  mod.draw_circle:
    params: {caster: entity_living}
    optional: {place: entity_place}
  mod.brew:
    params: {caster: entity_living, result: entity_item}
    optional: {thing: entity_item}
  core.move:
    params: {caster: entity_living}
    optional: {place: entity_place, friend: entity_living}
  core.fly:
    params: {caster: entity_living}
    optional: {place: entity_place, thing: entity_item}
  core.take:
    params: {caster: entity_living, thing: entity_item}
  core.drink:
    params: {caster: entity_living, thing: entity_item}
  core.read:
    params: {caster: entity_living, thing: entity_item}
  core.break:
    params: {caster: entity_living, thing: entity_item}
  core.give:
    params: {caster: entity_living, friend: entity_living, thing: entity_item}
  core.say:
    params: {caster: entity_living}
    optional: {friend: entity_living}
  core.look:
    params: {caster: entity_living}
    optional: {friend: entity_living, thing: entity_item}
  core.sit:
    params: {caster: entity_living}
    optional: {place: entity_place}
  core.laugh:
    params: {caster: entity_living}
  core.scream:
    params: {caster: entity_living}
  core.sneeze:
    params: {caster: entity_living}
