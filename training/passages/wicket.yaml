# Incidents of cricket and golf for a highlights reel.
actions:
  Cricket_Bowl:
    params: {Player: Sportsman}
    optional: {Against: Sportsman}
  Cricket_Defend:
    description: block the ball
    params: {Player: Sportsman}
  Cricket_Stroke:
    description: any attacking shot
    params: {Player: Sportsman}
    optional: {Area: Turf, Runs: number}
  Cricket_Leave:
    description: let the ball go by
    params: {Player: Sportsman}
  Cricket_RunBetween:
    params: {Player: Sportsman}
    optional: {Runs: number}
  Cricket_Field:
    params: {Player: Sportsman}
    optional: {Area: Turf}
  Cricket_ThrowIn:
    params: {Player: Sportsman}
    optional: {Mate: Sportsman}
  Cricket_Catch:
    params: {Player: Sportsman}
    optional: {Against: Sportsman}
  Cricket_DropCatch:
    params: {Player: Sportsman}
  Cricket_Appeal:
    description: ask the umpire for a wicket
    params: {Player: Sportsman}
    optional: {Mate: Sportsman}
  Cricket_GiveOut:
    params: {Player: Sportsman, Against: Sportsman}
  Golf_TeeUp:
    params: {Player: Sportsman}
  Golf_Drive:
    description: a long shot
    params: {Player: Sportsman}
    optional: {Area: Turf, Yards: number, Club: Implement}
  Golf_Chip:
    description: a short lofted shot
    params: {Player: Sportsman}
    optional: {Area: Turf, Club: Implement}
  Golf_Putt:
    params: {Player: Sportsman}
    optional: {Feet: number}
  Golf_HoleOut:
    params: {Player: Sportsman}
    optional: {Strokes: number}
  Golf_HuntBall:
    params: {Player: Sportsman}
    optional: {Area: Turf}
  Golf_Rake:
    params: {Player: Sportsman, Area: Turf}
  Golf_MarkCard:
    params: {Player: Sportsman}
    optional: {Strokes: number}
  Any_Walk:
    params: {Player: Sportsman}
    optional: {Area: Turf, Mate: Sportsman}
  Any_TakeKit:
    params: {Player: Sportsman, Club: Implement}
  Any_PassKit:
    params: {Player: Sportsman, Club: Implement, Mate: Sportsman}
  Any_BreakKit:
    params: {Player: Sportsman, Club: Implement}
  Any_Talk:
    params: {Player: Sportsman}
    optional: {Mate: Sportsman}
  Any_Swear:
    params: {Player: Sportsman}
  Any_Clap:
    params: {Player: Sportsman}
    optional: {Mate: Sportsman}
  Any_DoffCap:
    params: {Player: Sportsman}
  Any_Refresh:
    description: eat or drink
    params: {Player: Sportsman}
  Any_RainStopsPlay: {}
