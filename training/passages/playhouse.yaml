# Blocking cues for a rehearsal tool.
types:
  furniture: position
actions:
  Enter:
    params: {role: player}
    optional: {via: position}
  Exit:
    params: {role: player}
    optional: {via: position}
  CrossTo:
    description: move across the stage
    params: {role: player}
    optional: {position: position, partner: player}
  Pace:
    description: walk up and down
    params: {role: player}
  Sit:
    params: {role: player}
    optional: {position: position}
  Kneel:
    params: {role: player}
    optional: {position: position}
  Rise:
    params: {role: player}
  TurnAway:
    params: {role: player}
    optional: {partner: player}
  Conceal:
    description: hide
    params: {role: player}
    optional: {position: position}
  Line:
    description: speak dialogue
    params: {role: player}
    optional: {addressee: player}
  Aside:
    description: speak so that only the audience hears
    params: {role: player}
  Whisper:
    params: {role: player}
    optional: {addressee: player}
  Exclaim:
    description: speak loudly
    params: {role: player}
    optional: {addressee: player}
  Sing:
    params: {role: player}
  Laugh:
    params: {role: player}
  Weep:
    params: {role: player}
  Sigh:
    params: {role: player}
  Swoon:
    params: {role: player}
  Die:
    params: {role: player}
  Bow:
    params: {role: player}
    optional: {partner: player}
  Embrace:
    params: {role: player, partner: player}
  Kiss:
    params: {role: player, partner: player}
  Slap:
    params: {role: player, partner: player}
  ShakeHands:
    params: {role: player, partner: player}
  Stab:
    params: {role: player, partner: player}
    optional: {prop: property}
  Point:
    params: {role: player}
    optional: {partner: player, prop: property, position: position}
  Regard:
    description: look at
    params: {role: player}
    optional: {partner: player, prop: property}
  TakeProp:
    params: {role: player, prop: property}
    optional: {partner: player, position: position}
  SetProp:
    params: {role: player, prop: property}
    optional: {position: position}
  OfferProp:
    params: {role: player, prop: property, partner: player}
  ReadProp:
    params: {role: player, prop: property}
  TearProp:
    params: {role: player, prop: property}
  Drink:
    params: {role: player}
    optional: {prop: property}
  Knock:
    params: {role: player}
    optional: {times: number}
  RingBell:
    params: {role: player}
  Pause:
    description: a silence
    optional: {beats: number}
  LightsUp: {}
  Blackout: {}
  Curtain: {}
