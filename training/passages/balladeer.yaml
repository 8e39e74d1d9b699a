# Beats of a storyboard generator. A beat is one panel, and the description says what the panel shows.
actions:
  beat_on_the_road:
    description: a figure travelling, walking or riding
    params: {lead: cast_member}
    optional: {backdrop: setting, support: cast_member}
  beat_full_speed:
    description: a figure running, fleeing or giving chase
    params: {lead: cast_member}
    optional: {backdrop: setting, opponent: cast_member}
  beat_threshold:
    description: a figure going in or out at a door or gate
    params: {lead: cast_member}
    optional: {backdrop: setting}
  beat_heights:
    description: a figure climbing or flying
    params: {lead: cast_member}
    optional: {backdrop: setting}
  beat_in_the_water:
    description: a figure swimming, wading or sinking
    params: {lead: cast_member}
    optional: {backdrop: setting}
  beat_downfall:
    description: a figure falling or collapsing
    params: {lead: cast_member}
    optional: {backdrop: setting}
  beat_repose:
    description: a figure seated, lying or asleep
    params: {lead: cast_member}
    optional: {backdrop: setting}
  beat_two_shot:
    description: one figure speaking to another
    params: {lead: cast_member, support: cast_member}
  beat_outcry:
    description: a figure shouting or screaming
    params: {lead: cast_member}
    optional: {support: cast_member}
  beat_inner_voice:
    description: a figure thinking or talking to itself
    params: {lead: cast_member}
  beat_point_of_view:
    description: what a figure sees
    params: {lead: cast_member}
    optional: {support: cast_member, item: inanimate, backdrop: setting}
  beat_tears:
    description: close-up of weeping
    params: {lead: cast_member}
  beat_mirth:
    description: close-up of laughing or smiling
    params: {lead: cast_member}
  beat_hands_take:
    description: close-up of a hand taking something
    params: {lead: cast_member, item: inanimate}
  beat_hands_leave:
    description: close-up of something put down or thrown
    params: {lead: cast_member, item: inanimate}
    optional: {backdrop: setting}
  beat_exchange:
    description: something passing from one figure to another
    params: {lead: cast_member, item: inanimate, support: cast_member}
  beat_at_work:
    description: a figure busy with a task
    params: {lead: cast_member}
    optional: {item: inanimate}
  beat_at_table:
    description: a figure eating or drinking
    params: {lead: cast_member}
    optional: {item: inanimate}
  beat_clash:
    description: a blow being struck
    params: {lead: cast_member, opponent: cast_member}
    optional: {item: inanimate}
  beat_tenderness:
    description: a kiss, an embrace or a caress
    params: {lead: cast_member, support: cast_member}
