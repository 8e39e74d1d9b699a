# Race events for a motor and cycle racing replay.
types:
  racer: entrant
  crew: entrant
  marshal: entrant
actions:
  LAUNCH:
    description: get away from the start
    params: {racer: entrant}
  ACCEL:
    description: speed up
    params: {racer: entrant}
    optional: {section: track_part, kph: number}
  BRAKE:
    params: {racer: entrant}
    optional: {section: track_part}
  OVERTAKE:
    params: {racer: entrant, rival: entrant}
    optional: {section: track_part}
  DRAFT:
    description: ride in another's slipstream
    params: {racer: entrant, rival: entrant}
  DEFEND:
    description: block a pass
    params: {racer: entrant, rival: entrant}
  BREAKAWAY:
    description: attack and open a gap
    params: {racer: entrant}
    optional: {section: track_part}
  COLLIDE:
    params: {racer: entrant, rival: entrant}
    optional: {section: track_part}
  SPIN:
    description: skid or lose control
    params: {racer: entrant}
    optional: {section: track_part}
  CRASH:
    params: {racer: entrant}
    optional: {section: track_part}
  REJOIN:
    description: get going again
    params: {racer: entrant}
  PUNCTURE:
    params: {racer: entrant}
  PIT_IN:
    params: {racer: entrant}
  CHANGE_PART:
    params: {member: entrant, part: component}
    optional: {racer: entrant, seconds: number}
  REFUEL:
    params: {member: entrant, racer: entrant}
  HAND_UP:
    description: pass food or drink to a racer
    params: {member: entrant, part: component, racer: entrant}
  CONSUME:
    params: {racer: entrant, part: component}
  RETIRE:
    description: give up the race
    params: {racer: entrant}
  FLAG:
    params: {member: entrant}
    optional: {racer: entrant}
  PENALISE:
    params: {member: entrant, racer: entrant}
    optional: {seconds: number}
  COMMS:
    description: any talk, by radio or not
    params: {member: entrant}
    optional: {listener: entrant}
  FINISH:
    params: {racer: entrant}
    optional: {position: number}
  CELEBRATE:
    params: {racer: entrant}
