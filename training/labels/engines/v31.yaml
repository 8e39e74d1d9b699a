types: {rig: pawn, k9: pawn, weapon: prop, door: prop, vehicle: prop, device: prop}
actions:
  loco_walk: {params: {pawn: pawn}, optional: {to: object}}
  loco_sprint: {params: {pawn: pawn}, optional: {to: object}}
  loco_sneak: {params: {pawn: pawn}, optional: {to: object}}
  loco_crawl: {params: {pawn: pawn}, optional: {to: object}}
  loco_backstep: {params: {pawn: pawn}, optional: {from: object}}
  loco_stumble: {params: {pawn: pawn}}
  loco_stop: {params: {pawn: pawn}}
  loco_turn: {params: {pawn: pawn}, optional: {toward: object}}
  loco_follow: {params: {pawn: pawn}, optional: {lead: pawn}}
  trav_enter: {params: {pawn: pawn}, optional: {zone: zone}}
  trav_exit: {params: {pawn: pawn}, optional: {zone: zone}}
  trav_climb_up: {params: {pawn: pawn}, optional: {'on': object}}
  trav_climb_down: {params: {pawn: pawn}, optional: {from: object}}
  trav_jump: {params: {pawn: pawn}, optional: {over: prop, onto: object}}
  trav_fall: {params: {pawn: pawn}}
  cover_hide: {params: {pawn: pawn}, optional: {spot: object}}
  pose_crouch: {params: {pawn: pawn}}
  pose_sit: {params: {pawn: pawn}, optional: {seat: prop}}
  pose_stand: {params: {pawn: pawn}}
  pose_lie: {params: {pawn: pawn}, optional: {'on': prop}}
  pose_lean: {params: {pawn: pawn}, optional: {'on': prop}}
  pose_hands_up: {params: {pawn: pawn}}
  head_look: {params: {pawn: pawn}, optional: {at: object}}
  head_nod: {params: {pawn: pawn}}
  head_shake: {params: {pawn: pawn}}
  face_smile: {params: {pawn: pawn}}
  face_frown: {params: {pawn: pawn}}
  face_wince: {params: {pawn: pawn}}
  gest_point: {params: {pawn: pawn}, optional: {at: object}}
  gest_wave: {params: {pawn: pawn}, optional: {to: pawn}}
  gest_shrug: {params: {pawn: pawn}}
  vo_talk: {params: {speaker: pawn}, optional: {listener: pawn}}
  vo_whisper: {params: {speaker: pawn}, optional: {listener: pawn}}
  vo_shout: {params: {speaker: pawn}, optional: {listener: pawn}}
  vo_laugh: {params: {pawn: pawn}}
  vo_sigh: {params: {pawn: pawn}}
  vo_bark: {params: {pawn: k9}}
  hand_pickup: {params: {pawn: pawn}, optional: {item: prop, from: object}}
  hand_putdown: {params: {pawn: pawn}, optional: {item: prop, 'on': object}}
  hand_drop: {params: {pawn: pawn}, optional: {item: prop}}
  hand_pass: {params: {pawn: pawn}, optional: {item: prop, to: pawn}}
  hand_throw: {params: {pawn: pawn}, optional: {item: prop, at: object}}
  hand_show: {params: {pawn: pawn}, optional: {item: prop, to: pawn}}
  inv_draw: {params: {pawn: pawn}, optional: {item: prop}}
  inv_stow: {params: {pawn: pawn}, optional: {item: prop, in: prop}}
  int_open: {params: {pawn: pawn}, optional: {obj: prop}}
  int_close: {params: {pawn: pawn}, optional: {obj: prop}}
  int_lock: {params: {pawn: pawn}, optional: {obj: prop}}
  int_unlock: {params: {pawn: pawn}, optional: {obj: prop, with: prop}}
  int_knock: {params: {pawn: pawn}, optional: {obj: prop}}
  int_search: {params: {pawn: pawn}, optional: {obj: object}}
  int_switch_on: {params: {pawn: pawn}, optional: {obj: prop}}
  int_switch_off: {params: {pawn: pawn}, optional: {obj: prop}}
  int_break: {params: {pawn: pawn}, optional: {obj: prop}}
  int_cut: {params: {pawn: pawn}, optional: {obj: prop, with: prop}}
  int_drink: {params: {pawn: pawn}, optional: {item: prop}}
  int_phone: {params: {pawn: pawn}, optional: {callee: pawn}}
  int_photo: {params: {pawn: pawn}, optional: {subject: object}}
  int_read: {params: {pawn: pawn}, optional: {item: prop}}
  veh_get_in: {params: {pawn: pawn}, optional: {veh: vehicle}}
  veh_get_out: {params: {pawn: pawn}, optional: {veh: vehicle}}
  veh_drive: {params: {pawn: pawn}, optional: {veh: vehicle, to: zone}}
  cbt_aim: {params: {attacker: pawn}, optional: {victim: object, weapon: weapon}}
  cbt_fire: {params: {attacker: pawn}, optional: {victim: object, weapon: weapon}}
  cbt_reload: {params: {pawn: pawn}, optional: {weapon: weapon}}
  cbt_melee: {params: {attacker: pawn}, optional: {victim: pawn, weapon: prop}}
  cbt_grab: {params: {attacker: pawn}, optional: {victim: pawn}}
  cbt_shove: {params: {attacker: pawn}, optional: {victim: pawn}}
  cbt_restrain: {params: {attacker: pawn}, optional: {victim: pawn, with: prop}}
  cbt_dodge: {params: {pawn: pawn}}
