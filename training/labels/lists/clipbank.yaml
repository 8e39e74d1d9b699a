# A 2D cutscene player's bank of animation clips, named as the animators exported them.
types: {person: character, animal: character, character: rig, tool: item, item: attachment, place: anchor, rig: node, attachment: node, anchor: node}
actions:
  walking_loop:
    params: {performer: rig}
    optional: {toward: node}
  running_loop:
    params: {performer: rig}
    optional: {toward: node}
  sneaking_crouched:
    params: {performer: rig}
    optional: {toward: node}
  door_entrance:
    params: {performer: rig}
    optional: {into: node}
  stage_exit:
    params: {performer: rig}
    optional: {out_of: node}
  jumping_arc:
    params: {performer: rig}
    optional: {toward: node}
  climbing_loop:
    params: {performer: rig}
    optional: {surface: node}
  swimming_loop:
    params: {performer: rig}
    optional: {toward: node}
  flying_flap:
    params: {performer: rig}
    optional: {toward: node}
  boat_drifting:
    params: {performer: rig}
    optional: {vessel: node}
  riding_saddle:
    params: {performer: rig}
    optional: {surface: node}
  falling_tumble:
    params: {performer: rig}
    optional: {into: node}
  idle_standing:
    params: {performer: rig}
    optional: {at: node}
  turning_around:
    params: {performer: rig}
    optional: {toward: node}
  sitting_down:
    params: {performer: rig}
    optional: {surface: node}
  standing_up:
    params: {performer: rig}
  lying_down:
    params: {performer: rig}
    optional: {surface: node}
  sleeping_loop:
    params: {performer: rig}
    optional: {surface: node}
  waking_stretch:
    params: {performer: rig}
  hiding_duck:
    params: {performer: rig}
    optional: {behind: node}
  picking_up:
    params: {performer: rig}
    optional: {held: node, out_of: node}
  putting_down:
    params: {performer: rig}
    optional: {held: node, surface: node}
  carrying_heavy:
    params: {performer: rig}
    optional: {held: node, toward: node}
  item_handover:
    params: {performer: rig}
    optional: {held: attachment, partner: rig}
  throwing_overarm:
    params: {performer: rig}
    optional: {held: node, toward: node}
  pulling_tug:
    params: {performer: rig}
    optional: {held: node, out_of: node}
  door_opening:
    params: {performer: rig}
    optional: {door: node}
  door_closing:
    params: {performer: rig}
    optional: {door: node}
  door_knocking:
    params: {performer: rig}
    optional: {door: node}
  cutting_slice:
    params: {performer: rig}
    optional: {subject: node, held: attachment}
  tying_knot:
    params: {performer: rig}
    optional: {subject: node, held: attachment}
  workbench_crafting:
    params: {performer: rig}
    optional: {subject: node}
  cooking_stir:
    params: {performer: rig}
    optional: {subject: node}
  washing_scrub:
    params: {performer: rig}
    optional: {subject: node}
  dressing_up:
    params: {performer: rig}
    optional: {outfit: attachment}
  eating_chew:
    params: {performer: rig}
    optional: {food: node}
  drinking_gulp:
    params: {performer: rig}
    optional: {liquid: node}
  writing_desk:
    params: {performer: rig}
  phone_call:
    params: {performer: rig}
    optional: {partner: rig}
  talking_neutral:
    params: {performer: rig}
    optional: {partner: rig}
  talking_angry:
    params: {performer: rig}
    optional: {partner: rig}
  whispering_aside:
    params: {performer: rig}
    optional: {partner: rig}
  shouting_call:
    params: {performer: rig}
    optional: {partner: rig}
  pleading_hands:
    params: {performer: rig}
    optional: {partner: rig}
  singing_loop:
    params: {performer: rig}
  head_nod:
    params: {performer: rig}
    optional: {partner: rig}
  head_shake:
    params: {performer: rig}
  bowing_greeting:
    params: {performer: rig}
    optional: {partner: rig}
  pointing_gesture:
    params: {performer: rig}
    optional: {toward: node}
  looking_at:
    params: {performer: rig}
    optional: {focus: node}
  searching_around:
    params: {performer: rig}
    optional: {focus: node, at: node}
  listening_ear:
    params: {performer: rig}
    optional: {focus: node}
  thinking_chin:
    params: {performer: rig}
  melee_swing:
    params: {performer: rig}
    optional: {victim: node, held: attachment}
  stabbing_thrust:
    params: {performer: rig}
    optional: {victim: rig, held: attachment}
  grabbing_hold:
    params: {performer: rig}
    optional: {victim: rig}
  struggling_loop:
    params: {performer: rig}
  death_collapse:
    params: {performer: rig}
  laughing_big:
    params: {performer: rig}
  smiling_soft:
    params: {performer: rig}
    optional: {partner: rig}
  crying_sob:
    params: {performer: rig}
  surprise_take:
    params: {performer: rig}
    optional: {focus: node}
  trembling_fear:
    params: {performer: rig}
  hugging_pair:
    params: {performer: rig}
    optional: {partner: rig}
  petting_stroke:
    params: {performer: rig}
    optional: {partner: rig}
  dancing_loop:
    params: {performer: rig}
  victory_cheer:
    params: {performer: rig}
  skateboard_ollie:
    params: {performer: rig}
