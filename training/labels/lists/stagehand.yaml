# The cues of a blocking tool for theatre rehearsals.
types: {person: character, animal: character, character: performer, tool: item, item: property, place: position, performer: onstage, property: onstage, position: onstage}
actions:
  come_on:
    params: {player: performer}
    optional: {at: position}
  go_off:
    params: {player: performer}
    optional: {from: position}
  cross:
    params: {player: performer}
    optional: {toward: onstage}
  rush:
    params: {player: performer}
    optional: {toward: onstage}
  steal_up:
    params: {player: performer}
    optional: {toward: onstage}
  back_away:
    params: {player: performer}
    optional: {from: onstage}
  pace:
    params: {player: performer}
    optional: {at: position}
  trail:
    params: {player: performer}
    optional: {after: performer}
  lead_off:
    params: {player: performer}
    optional: {partner: performer, toward: onstage}
  go_up:
    params: {player: performer}
    optional: {toward: onstage}
  come_down:
    params: {player: performer}
    optional: {from: onstage}
  leap:
    params: {player: performer}
    optional: {toward: onstage}
  freeze:
    params: {player: performer}
  hold:
    params: {player: performer}
    optional: {at: position}
  turn:
    params: {player: performer}
    optional: {toward: onstage}
  cheat_out:
    params: {player: performer}
  find_light:
    params: {player: performer}
  sit_down:
    params: {player: performer}
    optional: {on: onstage}
  get_up:
    params: {player: performer}
  kneel:
    params: {player: performer}
  bend_over:
    params: {player: performer}
    optional: {on: onstage}
  lie_down:
    params: {player: performer}
    optional: {on: onstage}
  collapse:
    params: {player: performer}
    optional: {on: onstage}
  conceal_self:
    params: {player: performer}
    optional: {behind: onstage}
  pick_up:
    params: {player: performer}
    optional: {prop: onstage, from: onstage}
  set_down:
    params: {player: performer}
    optional: {prop: onstage, on: onstage}
  hand_over:
    params: {player: performer}
    optional: {prop: property, partner: performer}
  bear:
    params: {player: performer}
    optional: {prop: onstage, toward: onstage}
  take_out:
    params: {player: performer}
    optional: {prop: property, from: onstage}
  stow:
    params: {player: performer}
    optional: {prop: onstage, inside: onstage}
  fling:
    params: {player: performer}
    optional: {prop: onstage, toward: onstage}
  tug:
    params: {player: performer}
    optional: {prop: onstage}
  put_on:
    params: {player: performer}
    optional: {prop: property}
  take_off:
    params: {player: performer}
    optional: {prop: property}
  open_up:
    params: {player: performer}
    optional: {prop: onstage}
  close_up:
    params: {player: performer}
    optional: {prop: onstage}
  knock:
    params: {player: performer}
    optional: {on: onstage}
  tie_up:
    params: {player: performer}
    optional: {prop: onstage, using: property}
  dine:
    params: {player: performer}
    optional: {prop: onstage}
  deliver_line:
    params: {player: performer}
    optional: {partner: performer}
  call_out:
    params: {player: performer}
    optional: {partner: performer}
  mutter:
    params: {player: performer}
    optional: {partner: performer}
  plead:
    params: {player: performer}
    optional: {partner: performer}
  tell_off:
    params: {player: performer}
    optional: {partner: performer}
  ad_lib:
    params: {player: performer}
  sing:
    params: {player: performer}
  look_at:
    params: {player: performer}
    optional: {focus: onstage}
  look_around:
    params: {player: performer}
    optional: {at: position}
  catch_sight:
    params: {player: performer}
    optional: {focus: onstage}
  overhear:
    params: {player: performer}
    optional: {focus: onstage}
  gesture:
    params: {player: performer}
    optional: {toward: onstage}
  bow:
    params: {player: performer}
    optional: {partner: performer}
  caress:
    params: {player: performer}
    optional: {partner: performer}
  lay_hold:
    params: {player: performer}
    optional: {partner: performer}
  hit:
    params: {player: performer}
    optional: {victim: onstage, using: property}
  stab:
    params: {player: performer}
    optional: {victim: onstage, using: property}
  slay:
    params: {player: performer}
    optional: {victim: performer, using: property}
  laugh:
    params: {player: performer}
  break_down:
    params: {player: performer}
  sigh:
    params: {player: performer}
  shudder:
    params: {player: performer}
  nod_off:
    params: {player: performer}
  expire:
    params: {player: performer}
  curtain_call:
    params: {player: performer}
