# Behaviour states of an open-world creature AI (invented, model-written).
types: {person: character, animal: character, character: agent, tool: item, item: resource, place: zone, agent: stimulus, resource: stimulus, zone: stimulus}
actions:
  idle_stand:
    params: {creature: agent}
    optional: {area: zone}
  roam:
    params: {creature: agent}
    optional: {area: zone}
  travel_to_waypoint:
    params: {creature: agent}
    optional: {waypoint: stimulus, origin: zone}
  close_distance:
    params: {creature: agent}
    optional: {quarry: stimulus}
  return_to_den:
    params: {creature: agent}
    optional: {den: zone}
  leave_area:
    params: {creature: agent}
    optional: {area: zone}
  follow_leader:
    params: {creature: agent}
    optional: {leader: agent, waypoint: zone}
  gallop:
    params: {creature: agent}
    optional: {waypoint: stimulus}
  flee_threat:
    params: {creature: agent}
    optional: {threat: stimulus, refuge: zone}
  pursue:
    params: {creature: agent}
    optional: {quarry: agent}
  stalk:
    description: "creep low and quiet"
    params: {creature: agent}
    optional: {quarry: agent}
  traverse_water:
    params: {creature: agent}
    optional: {area: zone}
  take_wing:
    params: {creature: agent}
    optional: {waypoint: zone}
  land:
    params: {creature: agent}
    optional: {perch: stimulus}
  scale_surface:
    params: {creature: agent}
    optional: {perch: stimulus}
  hop:
    params: {creature: agent}
    optional: {perch: stimulus}
  ragdoll:
    description: "physics takes over after a fall or a knockdown"
    params: {creature: agent}
    optional: {area: zone}
  take_cover:
    params: {creature: agent}
    optional: {refuge: stimulus}
  rest_haunches:
    description: "sit"
    params: {creature: agent}
    optional: {spot: stimulus}
  bed_down:
    params: {creature: agent}
    optional: {spot: stimulus}
  sleep_cycle:
    params: {creature: agent}
    optional: {spot: stimulus}
  rouse:
    description: "wake or get back on its feet"
    params: {creature: agent}
  scan_surroundings:
    params: {creature: agent}
    optional: {area: zone}
  track_visual:
    description: "keep eyes on something"
    params: {creature: agent}
    optional: {interest: stimulus}
  acquire_target:
    description: "first sighting"
    params: {creature: agent}
    optional: {interest: stimulus}
  prick_ears:
    params: {creature: agent}
    optional: {interest: stimulus}
  sniff:
    params: {creature: agent}
    optional: {interest: stimulus}
  investigate:
    params: {creature: agent}
    optional: {interest: stimulus}
  forage:
    params: {creature: agent}
    optional: {wanted: stimulus, area: zone}
  evaluate_options:
    description: "pause while the planner runs"
    params: {creature: agent}
  grab_object:
    params: {creature: agent}
    optional: {payload: stimulus, origin: stimulus}
  carry_payload:
    params: {creature: agent}
    optional: {payload: stimulus, waypoint: stimulus}
  release_object:
    params: {creature: agent}
    optional: {payload: stimulus, spot: stimulus}
  fling_object:
    params: {creature: agent}
    optional: {payload: stimulus, spot: stimulus}
  cache_item:
    params: {creature: agent}
    optional: {payload: resource, spot: stimulus}
  share_resource:
    params: {creature: agent}
    optional: {payload: resource, ally: agent}
  manipulate_object:
    description: "tool use, for primates and humanoids"
    params: {creature: agent}
    optional: {obj: resource, implement: tool}
  build_shelter:
    params: {creature: agent}
    optional: {structure: stimulus, material: resource}
  tear_apart:
    params: {creature: agent}
    optional: {obj: stimulus, implement: tool}
  dig:
    params: {creature: agent}
    optional: {area: zone}
  feed:
    params: {creature: agent}
    optional: {food: stimulus}
  drink:
    params: {creature: agent}
    optional: {water: stimulus}
  groom_self:
    params: {creature: agent}
  social_groom:
    description: "lick, nuzzle or pet"
    params: {creature: agent}
    optional: {ally: agent}
  vocalize_social:
    description: "chatter, or speech for humanoids"
    params: {creature: agent}
    optional: {hearer: agent}
  alarm_call:
    params: {creature: agent}
    optional: {hearer: agent}
  distress_call:
    params: {creature: agent}
    optional: {hearer: agent}
  summon_pack:
    params: {creature: agent}
    optional: {hearer: agent}
  threat_display:
    params: {creature: agent}
    optional: {rival: agent}
  beg:
    params: {creature: agent}
    optional: {ally: agent}
  submit:
    params: {creature: agent}
    optional: {rival: agent}
  play_frolic:
    params: {creature: agent}
    optional: {ally: agent}
  pounce:
    params: {creature: agent}
    optional: {quarry: stimulus}
  attack_bite:
    params: {creature: agent}
    optional: {quarry: stimulus}
  attack_swipe:
    description: "blow with a limb or a held thing"
    params: {creature: agent}
    optional: {quarry: stimulus, implement: resource}
  shove:
    params: {creature: agent}
    optional: {quarry: stimulus}
  pin_prey:
    params: {creature: agent}
    optional: {quarry: agent}
  struggle_free:
    params: {creature: agent}
    optional: {captor: stimulus}
  finish_kill:
    params: {creature: agent}
    optional: {quarry: agent}
  startle:
    params: {creature: agent}
    optional: {threat: stimulus}
  cower:
    params: {creature: agent}
    optional: {threat: stimulus}
  die:
    params: {creature: agent}
    optional: {area: zone}
  mark_territory:
    params: {creature: agent}
    optional: {area: zone}
  court_mate:
    params: {creature: agent}
    optional: {ally: agent}
  molt:
    params: {creature: agent}
  despawn_offscreen:
    description: "culled when no player is near"
    params: {creature: agent}
