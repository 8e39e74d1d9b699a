# Locomotion graph of a platform adventure. Movement is fine-grained, and almost nothing else exists.
actions:
  EnterState_Walk:
    params: {avatar: Mover}
    optional: {leave: Platform, reach: Platform, via: Platform, npc: Mover}
  EnterState_Run:
    params: {avatar: Mover}
    optional: {leave: Platform, reach: Platform, via: Platform, npc: Mover}
  EnterState_Tiptoe:
    params: {avatar: Mover}
    optional: {reach: Platform, via: Platform}
  EnterState_Crawl:
    description: On all fours, or squeezing through a gap.
    params: {avatar: Mover}
    optional: {reach: Platform, via: Platform}
  EnterState_Jump:
    params: {avatar: Mover}
    optional: {leave: Platform, reach: Platform, via: Platform}
  EnterState_ClimbUp:
    params: {avatar: Mover}
    optional: {reach: Platform, via: Platform}
  EnterState_ClimbDown:
    params: {avatar: Mover}
    optional: {leave: Platform, reach: Platform, via: Platform}
  EnterState_Hang:
    description: Dangle or cling by the hands.
    params: {avatar: Mover}
    optional: {on: Platform}
  EnterState_Swing:
    params: {avatar: Mover}
    optional: {leave: Platform, reach: Platform, via: Platform}
  EnterState_Slide:
    params: {avatar: Mover}
    optional: {reach: Platform, via: Platform}
  EnterState_FreeFall:
    params: {avatar: Mover}
    optional: {leave: Platform, reach: Platform}
  EnterState_Wade:
    params: {avatar: Mover}
    optional: {reach: Platform, via: Platform}
  EnterState_Swim:
    params: {avatar: Mover}
    optional: {leave: Platform, reach: Platform, via: Platform}
  EnterState_Dive:
    params: {avatar: Mover}
    optional: {leave: Platform, reach: Platform}
  EnterState_Glide:
    description: Any flight.
    params: {avatar: Mover}
    optional: {leave: Platform, reach: Platform, via: Platform}
  EnterState_Ride:
    params: {avatar: Mover}
    optional: {npc: Mover, reach: Platform, via: Platform}
  EnterState_Halt:
    params: {avatar: Mover}
    optional: {on: Platform}
  EnterState_Seated:
    params: {avatar: Mover}
    optional: {on: Platform}
  EnterState_Prone:
    params: {avatar: Mover}
    optional: {on: Platform}
  EnterState_Recover:
    description: Back on the feet.
    params: {avatar: Mover}
  Trigger_Collect:
    params: {avatar: Mover, carried: Pickup}
    optional: {on: Platform}
  Trigger_Dialogue:
    params: {avatar: Mover}
    optional: {npc: Mover}
