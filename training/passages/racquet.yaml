# Strokes and incidents for replaying a tennis match.
types:
  competitor: participant
  official: participant
  spectator: participant
actions:
  Serve:
    params: {hitter: participant}
    optional: {opponent: participant, zone: court_area, mph: number}
  Ace:
    description: a serve that is not touched
    params: {hitter: participant}
    optional: {opponent: participant}
  DoubleFault:
    params: {hitter: participant}
  ReturnServe:
    params: {hitter: participant}
    optional: {zone: court_area}
  Forehand:
    params: {hitter: participant}
    optional: {zone: court_area}
  Backhand:
    params: {hitter: participant}
    optional: {zone: court_area}
  Volley:
    description: hit before the bounce
    params: {hitter: participant}
    optional: {zone: court_area}
  Smash:
    params: {hitter: participant}
    optional: {zone: court_area}
  Lob:
    params: {hitter: participant}
    optional: {opponent: participant}
  DropShot:
    params: {hitter: participant}
  Rally:
    description: a long exchange of strokes
    params: {hitter: participant, opponent: participant}
  HitNet:
    description: an error into the net
    params: {hitter: participant}
  HitOut:
    description: an error long or wide
    params: {hitter: participant}
  RunTo:
    params: {who: participant}
    optional: {zone: court_area}
  WalkTo:
    params: {who: participant}
    optional: {zone: court_area, to: participant}
  Slip:
    params: {who: participant}
    optional: {zone: court_area}
  BounceBall:
    params: {who: participant}
    optional: {times: number}
  TossBallTo:
    params: {who: participant, to: participant}
  TowelOff:
    params: {who: participant}
  Hydrate:
    params: {who: participant}
    optional: {kit: equipment}
  SitOut:
    params: {who: participant}
    optional: {zone: court_area}
  ThrowRacket:
    params: {who: participant}
  SwapKit:
    params: {who: participant, kit: equipment}
  Celebrate:
    params: {who: participant}
  Dispute:
    description: argue about a call
    params: {who: participant}
    optional: {to: participant}
  Announce:
    params: {who: participant, call: text}
  Warn:
    params: {who: participant, to: participant}
  Treat:
    params: {who: participant, to: participant}
  Handshake:
    params: {who: participant, to: participant}
  Applaud:
    params: {who: participant}
    optional: {to: participant}
  Remark:
    params: {who: participant}
    optional: {to: participant}
  LiftTrophy:
    params: {who: participant}
