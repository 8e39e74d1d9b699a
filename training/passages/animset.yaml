# Clip set for a rigged cartoon character. Most clips go by their names alone.
types:
  biped: skeleton
  quadruped: skeleton
  bird: skeleton
actions:
  anim_walk:
    params: {char: skeleton}
    optional: {end: locator, other: skeleton}
  anim_run:
    params: {char: skeleton}
    optional: {end: locator, other: skeleton}
  anim_sneak:
    params: {char: skeleton}
    optional: {end: locator}
  anim_limp:
    params: {char: skeleton}
    optional: {end: locator}
  anim_crawl:
    params: {char: skeleton}
    optional: {end: locator}
  anim_swim:
    params: {char: skeleton}
    optional: {end: locator}
  anim_fly:
    params: {char: skeleton}
    optional: {end: locator}
  anim_wade:
    params: {char: skeleton}
    optional: {end: locator}
  anim_jump:
    params: {char: skeleton}
    optional: {start: locator, end: locator}
  anim_climb_up:
    params: {char: skeleton}
    optional: {end: locator}
  anim_climb_down:
    params: {char: skeleton}
    optional: {start: locator, end: locator}
  anim_land:
    description: end of flight
    params: {char: skeleton}
    optional: {marker: locator}
  anim_trip:
    params: {char: skeleton}
    optional: {obj: mesh}
  anim_fall:
    params: {char: skeleton}
    optional: {start: locator, end: locator}
  anim_sit:
    params: {char: skeleton}
    optional: {marker: locator}
  anim_lie:
    params: {char: skeleton}
    optional: {marker: locator}
  anim_kneel:
    params: {char: skeleton}
    optional: {marker: locator}
  anim_crouch:
    params: {char: skeleton}
    optional: {marker: locator}
  anim_sleep:
    params: {char: skeleton}
    optional: {marker: locator}
  anim_getup:
    params: {char: skeleton}
  anim_wake:
    params: {char: skeleton}
  anim_stretch:
    params: {char: skeleton}
  anim_yawn:
    params: {char: skeleton}
  anim_sneeze:
    params: {char: skeleton}
  anim_shiver:
    params: {char: skeleton}
  anim_sigh:
    params: {char: skeleton}
  anim_cry:
    params: {char: skeleton}
  anim_shrug:
    params: {char: skeleton}
  anim_scratch_head:
    params: {char: skeleton}
  anim_stomp:
    params: {char: skeleton}
  anim_idle:
    params: {char: skeleton}
    optional: {marker: locator}
  anim_laugh:
    params: {char: skeleton}
    optional: {other: skeleton}
  anim_smile:
    params: {char: skeleton}
    optional: {other: skeleton}
  anim_frown:
    params: {char: skeleton}
    optional: {other: skeleton}
  anim_nod:
    params: {char: skeleton}
    optional: {other: skeleton}
  anim_headshake:
    params: {char: skeleton}
    optional: {other: skeleton}
  anim_bow:
    params: {char: skeleton}
    optional: {other: skeleton}
  anim_wave:
    params: {char: skeleton}
    optional: {other: skeleton}
  anim_wink:
    params: {char: skeleton}
    optional: {other: skeleton}
  anim_point:
    params: {char: skeleton}
    optional: {other: skeleton, obj: mesh, marker: locator}
  anim_look:
    params: {char: skeleton}
    optional: {other: skeleton, obj: mesh, marker: locator}
  anim_sniff:
    params: {char: skeleton}
    optional: {obj: mesh}
  anim_talk:
    params: {char: skeleton}
    optional: {other: skeleton}
  anim_yell:
    params: {char: skeleton}
    optional: {other: skeleton}
  anim_whisper:
    params: {char: skeleton}
    optional: {other: skeleton}
  anim_sing:
    params: {char: skeleton}
  anim_whistle:
    params: {char: skeleton}
  anim_dance:
    params: {char: skeleton}
  anim_pickup:
    params: {char: skeleton}
    optional: {obj: mesh, start: locator}
  anim_putdown:
    params: {char: skeleton}
    optional: {obj: mesh, end: locator}
  anim_give:
    params: {char: skeleton}
    optional: {obj: mesh, other: skeleton}
  anim_throw:
    params: {char: skeleton}
    optional: {obj: mesh, other: skeleton, end: locator}
  anim_catch:
    params: {char: skeleton}
    optional: {obj: mesh, other: skeleton}
  anim_carry:
    params: {char: skeleton}
    optional: {obj: mesh, other: skeleton, end: locator}
  anim_push:
    params: {char: skeleton}
    optional: {obj: mesh, other: skeleton}
  anim_pull:
    params: {char: skeleton}
    optional: {obj: mesh, other: skeleton}
  anim_eat:
    params: {char: skeleton}
    optional: {obj: mesh}
  anim_drink:
    params: {char: skeleton}
    optional: {obj: mesh}
  anim_dig:
    params: {char: skeleton}
    optional: {marker: locator, held: mesh}
  anim_sweep:
    params: {char: skeleton}
    optional: {marker: locator, held: mesh}
  anim_stir:
    params: {char: skeleton}
    optional: {obj: mesh, held: mesh}
  anim_knock:
    params: {char: skeleton}
    optional: {obj: mesh}
  anim_hit:
    params: {char: skeleton}
    optional: {other: skeleton, obj: mesh, held: mesh}
  anim_kick:
    params: {char: skeleton}
    optional: {other: skeleton, obj: mesh}
  anim_hug:
    params: {char: skeleton}
    optional: {other: skeleton}
  anim_kiss:
    params: {char: skeleton}
    optional: {other: skeleton}
  anim_pet:
    params: {char: skeleton}
    optional: {other: skeleton}
