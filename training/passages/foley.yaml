# Sound cues of an audio-drama engine. Only what can be heard has a cue.
actions:
  sfx_footsteps:
    description: someone walks
    params: {source: voice}
    optional: {surface: ambience}
  sfx_running:
    params: {source: voice}
    optional: {surface: ambience}
  sfx_hoofbeats:
    description: someone rides, or a horse trots or gallops
    params: {source: voice}
    optional: {surface: ambience}
  sfx_wingbeats:
    params: {source: voice}
    optional: {surface: ambience}
  sfx_splash:
    description: someone jumps or falls into water, or throws something in
    params: {source: voice}
    optional: {object: prop, surface: ambience}
  sfx_oars:
    params: {source: voice}
    optional: {surface: ambience}
  sfx_body_fall:
    params: {source: voice}
    optional: {surface: ambience}
  sfx_door_open:
    params: {source: voice}
    optional: {object: prop}
  sfx_door_shut:
    params: {source: voice}
    optional: {object: prop}
  sfx_lock:
    description: a key or a bolt is worked
    params: {source: voice}
    optional: {object: prop}
  sfx_knock:
    params: {source: voice}
    optional: {object: prop, repeats: number}
  sfx_bell:
    params: {source: voice}
    optional: {object: prop, repeats: number}
  sfx_smash:
    params: {source: voice}
    optional: {object: prop, striker: prop}
  sfx_rip:
    params: {source: voice}
    optional: {object: prop}
  sfx_chop:
    params: {source: voice}
    optional: {object: prop, striker: prop}
  sfx_hammer:
    params: {source: voice}
    optional: {object: prop, striker: prop}
  sfx_saw:
    params: {source: voice}
    optional: {object: prop, striker: prop}
  sfx_shovel:
    params: {source: voice}
    optional: {surface: ambience, striker: prop}
  sfx_pour:
    params: {source: voice}
    optional: {object: prop}
  sfx_coins:
    description: money is paid or counted
    params: {source: voice}
    optional: {hearer: voice}
  sfx_match:
    description: a flame is lit
    params: {source: voice}
    optional: {object: prop}
  sfx_blow:
    description: a punch, slap or whack
    params: {source: voice}
    optional: {struck: voice, striker: prop}
  sfx_gunshot:
    params: {source: voice}
    optional: {struck: voice, object: prop}
  sfx_chew:
    params: {source: voice}
    optional: {object: prop}
  sfx_gulp:
    params: {source: voice}
    optional: {object: prop}
  sfx_applause:
    params: {source: voice}
  mus_instrument:
    params: {source: voice}
    optional: {object: prop}
  mus_song:
    params: {source: voice}
  vox_line:
    params: {source: voice}
    optional: {hearer: voice}
  vox_call:
    description: a raised voice
    params: {source: voice}
    optional: {hearer: voice}
  vox_hushed:
    params: {source: voice}
    optional: {hearer: voice}
  vox_scream:
    params: {source: voice}
  vox_laugh:
    params: {source: voice}
  vox_sob:
    params: {source: voice}
  vox_sigh:
    params: {source: voice}
  vox_groan:
    params: {source: voice}
  vox_cough:
    params: {source: voice}
  vox_snore:
    params: {source: voice}
  vox_whistle:
    params: {source: voice}
  vox_animal:
    description: bark, neigh, crow, hoot and the like
    params: {source: voice}
