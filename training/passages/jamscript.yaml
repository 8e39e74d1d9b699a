# Script functions of a small game made in a weekend. The names are the programmer's own.
actions:
  do_move:
    description: a goes from oldpos to pos, or over to b (walking, running, whatever)
    params: {a: guy}
    optional: {oldpos: zone, pos: zone, b: guy}
  do_jump:
    params: {a: guy}
    optional: {pos: zone}
  do_swim:
    params: {a: guy}
    optional: {pos: zone}
  do_fly:
    params: {a: guy}
    optional: {pos: zone}
  do_say:
    description: speech bubble
    params: {a: guy}
    optional: {b: guy}
  do_think:
    description: thought bubble
    params: {a: guy}
  do_grab:
    params: {a: guy, thing: pickup}
    optional: {oldpos: zone}
  do_drop:
    params: {a: guy, thing: pickup}
    optional: {pos: zone}
  do_yeet:
    description: throw
    params: {a: guy, thing: pickup}
    optional: {b: guy, pos: zone}
  do_give:
    params: {a: guy, b: guy, thing: pickup}
    optional: {n: number}
  do_nom:
    description: eat
    params: {a: guy}
    optional: {thing: pickup, b: guy}
  do_bonk:
    description: hit b, with thing if any
    params: {a: guy}
    optional: {b: guy, thing: pickup}
  do_zap:
    description: any magic
    params: {a: guy}
    optional: {b: guy, thing: pickup}
  do_nap:
    params: {a: guy}
    optional: {pos: zone}
  do_hide:
    params: {a: guy}
    optional: {pos: zone}
  do_look:
    params: {a: guy}
    optional: {b: guy, thing: pickup, pos: zone}
  do_make:
    description: craft thing out of thing2
    params: {a: guy, thing: pickup}
    optional: {thing2: pickup}
  do_write:
    params: {a: guy}
    optional: {msg: text, thing: pickup}
  do_ded:
    params: {a: guy}
