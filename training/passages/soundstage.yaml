# Cues for a concert and its stage crew.
types:
  musician: attendee
  crew: attendee
  listener: attendee
actions:
  WalkOn:
    params: {performer: attendee}
    optional: {position: stage_area}
  WalkOff:
    params: {performer: attendee}
    optional: {position: stage_area}
  MoveDownstage:
    description: change place on the stage
    params: {performer: attendee}
    optional: {position: stage_area, to: attendee}
  TuneUp:
    params: {performer: attendee, instrument: gear}
  PlayInstrument:
    params: {performer: attendee}
    optional: {instrument: gear, piece: text, bars: number}
  SingNumber:
    params: {performer: attendee}
    optional: {piece: text}
  Conduct:
    params: {performer: attendee}
    optional: {piece: text}
  CountIn:
    description: give the beat before the start
    params: {performer: attendee}
  StopPlaying:
    params: {performer: attendee}
  TurnPage:
    params: {performer: attendee}
    optional: {to: attendee}
  PlugIn:
    params: {performer: attendee, kit: gear}
  Unplug:
    params: {performer: attendee, kit: gear}
  StrapOn:
    params: {performer: attendee, kit: gear}
  LayDown:
    params: {performer: attendee, kit: gear}
  SmashUp:
    params: {performer: attendee, kit: gear}
  HandAcross:
    params: {performer: attendee, kit: gear, to: attendee}
  TestMic:
    params: {performer: attendee}
  SetFader:
    description: change a volume
    params: {performer: attendee}
    optional: {kit: gear, level: number}
  LightStage:
    description: bring up lights or a spotlight
    params: {performer: attendee}
    optional: {colour: text, to: attendee}
  KillLights:
    params: {performer: attendee}
  AddressCrowd:
    params: {performer: attendee}
  TalkTo:
    params: {performer: attendee}
    optional: {to: attendee}
  Glare:
    params: {performer: attendee, to: attendee}
  Dance:
    params: {performer: attendee}
    optional: {to: attendee}
  StageDive:
    params: {performer: attendee}
  TakeBow:
    params: {performer: attendee}
    optional: {times: number}
  Ovation:
    params: {performer: attendee}
    optional: {to: attendee}
  Heckle:
    params: {performer: attendee}
    optional: {to: attendee}
  ThrowOnStage:
    params: {performer: attendee, kit: gear}
    optional: {to: attendee}
  CoughFit:
    params: {performer: attendee}
