# Skills of a one-armed workshop robot. No skill names an actor.
types:
  fastener: part
  workpiece: part
  end_tool: part
  fixture: station
  machine: station
actions:
  home:
    description: return the arm to its rest pose
  move_arm:
    params: {target: station}
  pick:
    params: {part: part}
    optional: {source: station}
  place:
    params: {part: part, target: station}
  insert:
    description: fit one part into another
    params: {part: part, base: part}
  remove:
    description: take one part out of or off another
    params: {part: part}
    optional: {base: part}
  flip:
    params: {part: part}
  rotate:
    params: {part: part, degrees: number}
  clamp:
    params: {part: part}
    optional: {at: station}
  unclamp:
    params: {part: part}
  change_tool:
    params: {tool: end_tool}
  tighten:
    params: {screw: fastener}
    optional: {tool: end_tool, newtons: number}
  loosen:
    params: {screw: fastener}
    optional: {tool: end_tool}
  drill:
    params: {blank: part}
    optional: {holes: number, mm: number}
  cut:
    params: {blank: part}
    optional: {mm: number, tool: end_tool}
  sand:
    params: {blank: part}
    optional: {seconds: number}
  weld:
    params: {part: part, base: part}
  glue:
    params: {part: part}
    optional: {base: part}
  paint:
    params: {part: part}
    optional: {colour: text}
  engrave:
    params: {part: part, label: text}
  measure:
    params: {part: part}
  photograph:
    params: {part: part}
  discard:
    params: {part: part}
  blow_clean:
    description: clear chips with compressed air
    optional: {part: part, at: station}
  start_machine:
    params: {unit: machine}
    optional: {rpm: number}
  stop_machine:
    params: {unit: machine}
  dwell:
    description: pause
    params: {seconds: number}
  open_gripper: {}
  close_gripper: {}
  beep:
    optional: {times: number}
  display:
    params: {message: text}
