# The skill library of an embodied companion agent for homes and the outdoors (invented, model-written).
types: {person: character, animal: character, character: agent, tool: item, item: object, place: location, agent: entity, object: entity, location: entity}
actions:
  navigate_to_goal:
    description: plan a path and travel to a location or entity at normal speed
    params: {executor: agent}
    optional: {waypoint: entity}
  rush_to_goal:
    description: travel at top speed
    params: {executor: agent}
    optional: {waypoint: entity}
  exit_area:
    description: leave the current room or zone
    params: {executor: agent}
    optional: {area: location}
  enter_area:
    params: {executor: agent}
    optional: {area: location}
  follow_leader:
    description: keep moving along behind or beside another agent
    params: {executor: agent}
    optional: {leader: agent}
  retreat_from_threat:
    description: back off or escape from danger
    params: {executor: agent}
    optional: {threat: entity}
  climb_structure:
    params: {executor: agent}
    optional: {structure: entity}
  leap_gap:
    description: push off the ground in one jump
    params: {executor: agent}
    optional: {landing: entity}
  halt_motion:
    params: {executor: agent}
  dock_charger:
    description: return to base and recharge
    params: {executor: agent}
    optional: {station: location}
  lower_body:
    description: sit, kneel, crouch or lie down
    params: {executor: agent}
    optional: {support: entity}
  raise_body:
    description: get back on the feet
    params: {executor: agent}
  lose_balance:
    description: fall or collapse without control
    params: {executor: agent}
    optional: {landing: entity}
  grasp_object:
    description: take hold of something and lift it
    params: {executor: agent}
    optional: {obj: entity, source: entity}
  place_object:
    description: put what is held on or in something
    params: {executor: agent}
    optional: {obj: entity, receptacle: entity}
  release_grip:
    description: let go of or drop what is held
    params: {executor: agent}
    optional: {obj: entity}
  transport_load:
    description: carry something from one place to another
    params: {executor: agent}
    optional: {payload: entity, waypoint: entity}
  hand_over_object:
    params: {executor: agent}
    optional: {obj: object, recipient: agent}
  fetch_object:
    description: go and get something and bring it back
    params: {executor: agent}
    optional: {obj: object, recipient: agent}
  toss_object:
    params: {executor: agent}
    optional: {obj: entity, aim: entity}
  pull_object:
    description: drag, tug or haul
    params: {executor: agent}
    optional: {obj: entity}
  push_object:
    params: {executor: agent}
    optional: {obj: entity}
  open_container:
    description: open a door, lid or box
    params: {executor: agent}
    optional: {obj: entity}
  close_container:
    params: {executor: agent}
    optional: {obj: entity}
  cut_material:
    params: {executor: agent}
    optional: {material: entity, end_effector: tool}
  assemble_structure:
    description: build or make something from parts
    params: {executor: agent}
    optional: {product: entity, material: object, end_effector: tool}
  secure_fastener:
    description: tie, strap or fix one thing to another
    params: {executor: agent}
    optional: {obj: entity, anchor: entity}
  excavate_ground:
    params: {executor: agent}
    optional: {site: entity, end_effector: tool}
  wipe_surface:
    description: clean or wash
    params: {executor: agent}
    optional: {surface: entity}
  water_plant:
    params: {executor: agent}
    optional: {plant: object}
  heat_food:
    description: cook or warm a meal
    params: {executor: agent}
    optional: {food: object}
  fold_laundry:
    params: {executor: agent}
    optional: {obj: object}
  fixate_target:
    description: turn the gaze to something and watch it
    params: {executor: agent}
    optional: {focus: entity}
  detect_entity:
    description: notice or find something
    params: {executor: agent}
    optional: {focus: entity}
  scan_surroundings:
    description: look around or search
    params: {executor: agent}
    optional: {query: entity, area: location}
  inspect_object:
    params: {executor: agent}
    optional: {focus: entity}
  attend_audio:
    description: hear or listen to a sound
    params: {executor: agent}
    optional: {source: entity}
  sample_odor:
    params: {executor: agent}
    optional: {source: entity}
  say_utterance:
    description: speak at normal volume
    params: {executor: agent}
    optional: {listener: agent}
  ask_question:
    params: {executor: agent}
    optional: {listener: agent}
  answer_query:
    params: {executor: agent}
    optional: {listener: agent}
  issue_command:
    description: tell another agent what to do
    params: {executor: agent}
    optional: {listener: agent}
  raise_voice:
    description: shout or call out
    params: {executor: agent}
    optional: {listener: agent}
  emit_sound:
    description: make a wordless cry, bark or growl
    params: {executor: agent}
  greet_user:
    params: {executor: agent}
    optional: {user: agent}
  signal_gesture:
    description: nod, wave or point
    params: {executor: agent}
    optional: {user: agent}
  comfort_user:
    description: pat, stroke or hug
    params: {executor: agent}
    optional: {user: agent}
  express_joy:
    description: smile, laugh or celebrate
    params: {executor: agent}
  express_distress:
    description: cry, sigh or moan
    params: {executor: agent}
  strike_target:
    params: {executor: agent}
    optional: {opponent: entity, end_effector: object}
  engage_threat:
    description: charge at or fight another agent
    params: {executor: agent}
    optional: {opponent: agent}
  restrain_agent:
    description: catch and hold someone so that they cannot move
    params: {executor: agent}
    optional: {opponent: agent}
  consume_food:
    params: {executor: agent}
    optional: {food: entity}
  consume_liquid:
    params: {executor: agent}
    optional: {liquid: entity}
  enter_sleep_mode:
    description: sleep or rest
    params: {executor: agent}
  resume_activity:
    description: wake up
    params: {executor: agent}
  plan_task:
    description: stop to think
    params: {executor: agent}
