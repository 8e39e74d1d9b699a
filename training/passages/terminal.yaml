# Passenger and staff behaviours for a crowd simulation of an airport or a station.
types:
  passenger: ped
  staff: ped
actions:
  ped_goto:
    params: {ped: ped}
    optional: {from_zone: poi, zone: poi, other: ped}
  ped_hurry:
    params: {ped: ped}
    optional: {from_zone: poi, zone: poi, other: ped}
  ped_queue:
    params: {ped: ped}
    optional: {zone: poi, minutes: number}
  ped_dwell:
    description: wait about
    params: {ped: ped}
    optional: {zone: poi, minutes: number}
  ped_sit:
    params: {ped: ped}
    optional: {zone: poi, seat: number}
  ped_doze:
    params: {ped: ped}
    optional: {zone: poi, minutes: number}
  ped_escalator:
    params: {ped: ped}
    optional: {zone: poi}
  ped_read_board:
    description: look at the departures
    params: {ped: ped}
  ped_buy_ticket:
    params: {ped: ped}
    optional: {fare: number, other: ped}
  ped_shop:
    params: {ped: ped, goods: carried}
    optional: {fare: number}
  ped_consume:
    params: {ped: ped, goods: carried}
  ped_check_bag:
    params: {ped: ped, bag: carried}
  ped_claim_bag:
    params: {ped: ped, bag: carried}
  ped_lift_bag:
    params: {ped: ped, bag: carried}
    optional: {from_zone: poi}
  ped_leave_bag:
    params: {ped: ped, bag: carried}
    optional: {zone: poi}
  ped_show_doc:
    params: {ped: ped, doc: carried}
    optional: {other: ped}
  ped_board:
    params: {ped: ped, service: transport}
  ped_alight:
    params: {ped: ped, service: transport}
  ped_miss:
    params: {ped: ped, service: transport}
  ped_ask_way:
    params: {ped: ped, other: ped}
    optional: {zone: poi}
  ped_talk:
    params: {ped: ped}
    optional: {other: ped}
  ped_embrace:
    params: {ped: ped, other: ped}
  ped_wave:
    params: {ped: ped, other: ped}
  ped_bump:
    params: {ped: ped, other: ped}
  ped_hold_sign:
    params: {ped: ped, text: text}
  stf_stamp:
    params: {ped: ped, doc: carried}
  stf_search:
    params: {ped: ped}
    optional: {other: ped, bag: carried}
  stf_turn_back:
    description: refuse entry
    params: {ped: ped, other: ped}
  stf_direct:
    params: {ped: ped, other: ped}
    optional: {zone: poi}
  stf_announce:
    params: {ped: ped}
    optional: {text: text}
  veh_arrive:
    params: {service: transport}
    optional: {zone: poi}
  veh_depart:
    params: {service: transport}
    optional: {zone: poi}
