# Activities of a school simulation.
types:
  pupil: member
  teacher: member
  staff: member
  stationery: belonging
  reading: belonging
  snack: belonging
  toy: belonging
actions:
  do_enter:
    params: {actor: member}
    optional: {room: area}
  do_leave:
    params: {actor: member}
    optional: {room: area}
  do_walk:
    params: {actor: member}
    optional: {room: area, peer: member}
  do_run:
    params: {actor: member}
    optional: {room: area, peer: member}
  do_sit:
    params: {actor: member}
    optional: {seat: area}
  do_stand:
    params: {actor: member}
  do_line_up:
    params: {actor: member}
    optional: {room: area}
  do_raise_hand:
    params: {actor: member}
  do_ask:
    params: {actor: member}
    optional: {peer: member}
  do_answer:
    description: reply to a question
    params: {actor: member}
    optional: {peer: member, answer: text}
  do_talk:
    params: {actor: member}
    optional: {peer: member}
  do_whisper:
    params: {actor: member}
    optional: {peer: member}
  do_teach:
    description: explain or give a lesson
    params: {actor: member}
    optional: {audience: member, subject: text}
  do_take_register:
    description: check who is present
    params: {actor: member}
  do_write_on_board:
    params: {actor: member}
    optional: {words: text}
  do_wipe_board:
    params: {actor: member}
  do_write:
    params: {actor: member}
    optional: {item: belonging, words: text, times: number}
  do_draw:
    params: {actor: member}
    optional: {item: belonging}
  do_read:
    params: {actor: member}
    optional: {book: reading, page: number}
  do_hand_in:
    description: submit work
    params: {actor: member, item: belonging}
    optional: {peer: member}
  do_hand_out:
    params: {actor: member, item: belonging}
    optional: {audience: member}
  do_grade:
    params: {actor: member}
    optional: {item: belonging, peer: member, mark: number}
  do_praise:
    params: {actor: member, peer: member}
  do_tell_off:
    params: {actor: member, peer: member}
  do_give_detention:
    params: {actor: member, peer: member}
    optional: {minutes: number}
  do_copy_from:
    description: cheat
    params: {actor: member, peer: member}
  do_lend:
    params: {lender: member, borrower: member, item: belonging}
  do_unpack:
    description: get something out of a bag or desk
    params: {actor: member, item: belonging}
  do_pack:
    params: {actor: member, item: belonging}
  do_throw:
    params: {actor: member, item: belonging}
    optional: {peer: member, room: area}
  do_catch:
    params: {actor: member, item: belonging}
  do_eat:
    params: {actor: member}
    optional: {item: belonging}
  do_trade_snack:
    params: {actor: member, peer: member}
    optional: {gives: snack, gets: snack}
  do_tease:
    params: {actor: member, peer: member}
  do_push:
    params: {actor: member, peer: member}
  do_apologise:
    params: {actor: member}
    optional: {peer: member}
  do_comfort:
    params: {actor: member, peer: member}
  do_giggle:
    params: {actor: member}
  do_cry:
    params: {actor: member}
  do_doze:
    params: {actor: member}
  do_applaud:
    params: {actor: member}
  do_look:
    params: {actor: member}
    optional: {peer: member, item: belonging, room: area}
  ring_bell: {}
