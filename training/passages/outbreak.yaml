# Actions of a zombie survival game, with numbered names.
types:
  survivor: body
  infected: body
actions:
  a01_move:
    params: {src: body}
    optional: {place: tile, dst: body}
  a02_sprint:
    params: {src: body}
    optional: {place: tile, origin: tile}
  a03_sneak:
    params: {src: body}
    optional: {place: tile}
  a04_climb:
    params: {src: body}
    optional: {place: tile}
  a05_hide:
    params: {src: body}
    optional: {place: tile}
  a06_scavenge:
    description: search a place for supplies
    params: {src: body}
    optional: {place: tile, itm: loot}
  a07_take:
    params: {src: body, itm: loot}
    optional: {origin: tile, qty: number}
  a08_give:
    params: {src: body, dst: body, itm: loot}
    optional: {qty: number}
  a09_drop:
    params: {src: body, itm: loot}
    optional: {place: tile}
  a10_eat:
    params: {src: body}
    optional: {itm: loot}
  a11_drink:
    params: {src: body}
    optional: {itm: loot}
  a12_sleep:
    params: {src: body}
    optional: {place: tile, hrs: number}
  a13_watch:
    description: stand guard
    params: {src: body}
    optional: {place: tile, hrs: number}
  a14_board_up:
    description: fortify a door or window
    params: {src: body, itm: loot}
    optional: {tool: loot}
  a15_pry:
    description: force something open
    params: {src: body, itm: loot}
    optional: {tool: loot}
  a16_bash:
    description: close combat
    params: {src: body, dst: body}
    optional: {tool: loot}
  a17_shoot:
    params: {src: body}
    optional: {dst: body, tool: loot, qty: number}
  a18_reload:
    params: {src: body}
    optional: {tool: loot}
  a19_throw:
    params: {src: body, itm: loot}
    optional: {dst: body, place: tile}
  a20_bite:
    params: {src: body, dst: body}
  a21_grab:
    params: {src: body, dst: body}
  a22_shake_off:
    description: break free
    params: {src: body, dst: body}
  a23_swarm:
    description: a horde closes in
    params: {src: body}
    optional: {place: tile, dst: body}
  a24_turn:
    description: become one of the infected
    params: {src: body}
  a25_bandage:
    params: {src: body}
    optional: {dst: body, itm: loot}
  a26_bury:
    params: {src: body, dst: body}
    optional: {place: tile}
  a27_siphon:
    description: drain fuel
    params: {src: body, car: ride}
  a28_drive:
    params: {src: body}
    optional: {car: ride, place: tile}
  a29_run_over:
    params: {src: body, dst: body}
    optional: {car: ride}
  a30_paint_sign:
    params: {src: body, sign: text}
    optional: {place: tile}
  a31_talk:
    params: {src: body}
    optional: {dst: body}
  a32_yell:
    params: {src: body}
    optional: {dst: body}
  a33_see:
    params: {src: body}
    optional: {dst: body, itm: loot}
  a34_hear:
    params: {src: body}
    optional: {dst: body}
  a35_burn:
    params: {src: body}
    optional: {itm: loot, place: tile}
  a36_die:
    params: {src: body}
