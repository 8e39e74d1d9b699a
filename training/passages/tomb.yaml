# Verbs of a treasure-hunting adventure, written as short phrases.
types:
  explorer: being
  wildlife: being
actions:
  person_goes_to:
    params: {person: being}
    optional: {start_point: landmark, end_point: landmark}
  person_runs_from:
    params: {person: being}
    optional: {beast: being, end_point: landmark}
  person_hacks_path:
    params: {person: being}
    optional: {tool: artefact, spot: landmark}
  person_wades:
    params: {person: being}
    optional: {spot: landmark}
  person_squeezes_through:
    params: {person: being}
    optional: {spot: landmark}
  person_swings_across:
    params: {person: being}
    optional: {spot: landmark, tool: artefact}
  person_climbs:
    params: {person: being}
    optional: {end_point: landmark}
  person_is_lowered:
    description: other_person lets them down on a rope
    params: {person: being}
    optional: {other_person: being, end_point: landmark}
  person_falls_into:
    params: {person: being}
    optional: {spot: landmark}
  person_hangs_from:
    params: {person: being}
    optional: {object: artefact, spot: landmark}
  person_pulls_up_person:
    params: {person: being, other_person: being}
  person_makes_camp:
    params: {person: being}
    optional: {spot: landmark}
  person_lights:
    params: {person: being, object: artefact}
  person_digs:
    params: {person: being}
    optional: {spot: landmark, tool: artefact}
  person_brushes_off:
    params: {person: being, object: artefact}
  person_deciphers:
    params: {person: being}
    optional: {object: artefact, inscription: text}
  person_sketches:
    params: {person: being, object: artefact}
  person_consults:
    description: look something up on a map or in a book
    params: {person: being, object: artefact}
  person_finds:
    params: {person: being}
    optional: {object: artefact, spot: landmark}
  person_takes:
    params: {person: being, object: artefact}
    optional: {start_point: landmark}
  person_gives:
    params: {person: being, object: artefact, other_person: being}
  person_fits_object_into:
    params: {person: being, object: artefact, slot_object: artefact}
  person_turns:
    params: {person: being, object: artefact}
    optional: {turns: number}
  person_pushes:
    params: {person: being, object: artefact}
  person_springs_trap:
    params: {person: being}
  person_ducks:
    params: {person: being}
  person_whips:
    params: {person: being}
    optional: {other_person: being, tool: artefact}
  person_points_gun_at:
    params: {person: being, other_person: being}
  person_talks_to:
    params: {person: being}
    optional: {other_person: being}
  beast_bites:
    params: {beast: being, person: being}
  beast_hisses:
    params: {beast: being}
  ceiling_collapses: {}
