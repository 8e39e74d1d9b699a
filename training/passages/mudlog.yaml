# Server commands of a multi-user dungeon.
types:
  player: char
  mob: char
actions:
  cmd_go:
    params: {ch: char}
    optional: {dir: text, room: room}
  cmd_flee:
    params: {ch: char}
    optional: {dir: text}
  cmd_follow:
    params: {ch: char, vict: char}
  cmd_recall:
    description: teleport home
    params: {ch: char}
    optional: {room: room}
  cmd_get:
    params: {ch: char, obj: object}
    optional: {cont: object}
  cmd_drop:
    params: {ch: char, obj: object}
  cmd_put:
    params: {ch: char, obj: object, cont: object}
  cmd_give:
    params: {ch: char, vict: char}
    optional: {obj: object, coins: number}
  cmd_wield:
    params: {ch: char, wpn: object}
  cmd_wear:
    params: {ch: char, obj: object}
  cmd_remove:
    params: {ch: char, obj: object}
  cmd_quaff:
    params: {ch: char, obj: object}
  cmd_eat:
    params: {ch: char, obj: object}
  cmd_open:
    params: {ch: char, obj: object}
  cmd_look:
    params: {ch: char}
    optional: {vict: char, obj: object}
  cmd_hit:
    params: {ch: char, vict: char}
    optional: {wpn: object, dmg: number}
  cmd_backstab:
    params: {ch: char, vict: char}
  cmd_cast:
    params: {ch: char, spell: text}
    optional: {vict: char}
  cmd_rescue:
    params: {ch: char, vict: char}
  cmd_say:
    description: speak to the room
    params: {ch: char, msg: text}
  cmd_tell:
    description: private message
    params: {ch: char, vict: char, msg: text}
  cmd_buy:
    params: {ch: char, obj: object}
    optional: {coins: number}
  cmd_sell:
    params: {ch: char, obj: object}
    optional: {vict: char, coins: number}
  cmd_rest:
    params: {ch: char}
  cmd_sleep:
    params: {ch: char}
  cmd_stand:
    params: {ch: char}
  cmd_group:
    description: add someone to the party
    params: {ch: char, vict: char}
  soc_bow:
    params: {ch: char}
    optional: {vict: char}
  soc_wave:
    params: {ch: char}
    optional: {vict: char}
  soc_poke:
    params: {ch: char}
    optional: {vict: char}
  evt_login:
    params: {ch: char}
  evt_quit:
    params: {ch: char}
  evt_death:
    params: {ch: char}
    optional: {killer: char}
  evt_spawn:
    params: {ch: char}
    optional: {room: room}
  evt_xp:
    params: {ch: char, xp: number}
