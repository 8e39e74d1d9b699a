# Verbs of a heist game, without descriptions.
types:
  thief: npc
  guard: npc
  civilian: npc
  dog: npc
  gadget: prop
  valuable: prop
  clothing: prop
  barrier: prop
  electronics: prop
  container: prop
actions:
  walk_to:
    params: {who: npc}
    optional: {to_area: zone, partner: npc}
  sneak_to:
    params: {who: npc}
    optional: {to_area: zone, partner: npc}
  run_to:
    params: {who: npc}
    optional: {to_area: zone, partner: npc}
  patrol:
    params: {who: npc}
    optional: {area: zone}
  hide:
    params: {who: npc}
    optional: {area: zone}
  keep_lookout:
    params: {who: npc}
    optional: {area: zone}
  climb:
    params: {who: npc}
    optional: {to_area: zone}
  rappel:
    params: {who: npc}
    optional: {from_area: zone, to_area: zone, tool: gadget}
  pick_lock:
    params: {who: npc, lock: barrier}
    optional: {tool: gadget}
  crack_safe:
    params: {who: npc, lock: barrier}
    optional: {tool: gadget}
  blow_up:
    params: {who: npc, lock: barrier}
    optional: {tool: gadget}
  open_door:
    params: {who: npc, door: barrier}
  close_door:
    params: {who: npc, door: barrier}
  knock:
    params: {who: npc}
    optional: {door: barrier, times: number}
  cut_through:
    params: {who: npc}
    optional: {lock: barrier, tool: gadget}
  hack_device:
    params: {who: npc, device: electronics}
    optional: {tool: gadget}
  disable_device:
    params: {who: npc, device: electronics}
    optional: {tool: gadget}
  trigger_alarm:
    params: {who: npc}
  say_password:
    params: {who: npc, password: text}
    optional: {listener: npc}
  pickpocket:
    params: {who: npc, victim: npc}
    optional: {loot: prop}
  grab_loot:
    params: {who: npc, loot: prop}
    optional: {from_area: zone}
  stash_in_bag:
    params: {who: npc, loot: prop, bag: container}
  swap_items:
    params: {who: npc, taken: prop, left: prop}
  pass_item:
    params: {giver: npc, receiver: npc, loot: prop}
  toss_item:
    params: {who: npc, loot: prop}
    optional: {partner: npc, to_area: zone}
  drop_item:
    params: {who: npc, loot: prop}
    optional: {area: zone}
  wear_disguise:
    params: {who: npc, outfit: clothing}
  remove_disguise:
    params: {who: npc, outfit: clothing}
  distract:
    params: {who: npc, victim: npc}
  tie_up:
    params: {who: npc, victim: npc}
  chase:
    params: {who: npc, victim: npc}
  arrest:
    params: {who: npc, victim: npc}
  knock_out:
    params: {who: npc, victim: npc}
    optional: {tool: gadget}
  bribe:
    params: {who: npc, victim: npc}
    optional: {amount: number}
  spot:
    params: {who: npc}
    optional: {victim: npc, loot: prop}
  inspect:
    params: {who: npc}
    optional: {loot: prop, area: zone}
  talk:
    params: {who: npc}
    optional: {listener: npc}
  whisper:
    params: {who: npc}
    optional: {listener: npc}
  radio_call:
    params: {who: npc}
    optional: {listener: npc}
  shout:
    params: {who: npc}
    optional: {listener: npc}
  hand_signal:
    params: {who: npc}
    optional: {partner: npc}
  wait:
    params: {who: npc}
    optional: {minutes: number, area: zone}
  enter_vehicle:
    params: {who: npc, car: vehicle}
  exit_vehicle:
    params: {who: npc, car: vehicle}
  drive:
    params: {who: npc}
    optional: {car: vehicle, to_area: zone}
  surrender:
    params: {who: npc}
  count_money:
    params: {who: npc}
    optional: {amount: number}
