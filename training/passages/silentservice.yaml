# Stations and manoeuvres of a submarine simulation. The crew gives some actions and the boats others.
actions:
  NAV_Dive:
    params: {Boat: Craft}
    optional: {Depth: number}
  NAV_Surface:
    params: {Boat: Craft}
  NAV_SetSpeed:
    params: {Boat: Craft, Knots: number}
  NAV_Turn:
    params: {Boat: Craft}
    optional: {Bearing: number}
  NAV_AllStop:
    params: {Boat: Craft}
  NAV_Shadow:
    description: Follow at a distance.
    params: {Boat: Craft, Contact: Craft}
  NAV_Bottom:
    description: Lie still on the sea bed.
    params: {Boat: Craft}
    optional: {Minutes: number}
  NAV_Sink:
    description: Be lost.
    params: {Boat: Craft}
  WPN_FireTorpedo:
    params: {Boat: Craft}
    optional: {Contact: Craft, Salvo: number}
  WPN_DepthCharge:
    params: {Boat: Craft, Contact: Craft}
    optional: {Salvo: number}
  WPN_Decoy:
    params: {Boat: Craft}
  SNS_Ping:
    params: {Boat: Craft}
    optional: {Contact: Craft}
  CRW_Goto:
    params: {Sailor: Rating}
    optional: {Station: Space, Hearer: Rating}
  CRW_Periscope:
    description: Look through the periscope.
    params: {Sailor: Rating}
    optional: {Contact: Craft}
  CRW_Listen:
    params: {Sailor: Rating}
    optional: {Contact: Craft}
  CRW_Plot:
    description: Work on the chart.
    params: {Sailor: Rating}
  CRW_Order:
    params: {Sailor: Rating}
    optional: {Hearer: Rating}
  CRW_Report:
    params: {Sailor: Rating}
    optional: {Hearer: Rating}
  CRW_Chat:
    params: {Sailor: Rating}
    optional: {Hearer: Rating}
  CRW_SendSignal:
    params: {Sailor: Rating, Signal: text}
    optional: {Contact: Craft}
  CRW_OpenValve:
    description: Also for hatches.
    params: {Sailor: Rating, Gear: Fitting}
  CRW_CloseValve:
    description: Also for hatches.
    params: {Sailor: Rating, Gear: Fitting}
  CRW_PlugLeak:
    params: {Sailor: Rating}
    optional: {Station: Space, Gear: Fitting}
  CRW_LoadTube:
    params: {Sailor: Rating}
  CRW_FightFire:
    params: {Sailor: Rating}
    optional: {Station: Space}
  CRW_Carry:
    description: Carry a shipmate.
    params: {Sailor: Rating, Hearer: Rating}
    optional: {Station: Space}
  CRW_Brace:
    description: Hold on tight.
    params: {Sailor: Rating}
    optional: {Gear: Fitting}
  CRW_KnockedOver:
    params: {Sailor: Rating}
  CRW_TurnIn:
    description: Go to bed.
    params: {Sailor: Rating}
    optional: {Station: Space}
  CRW_Pray:
    params: {Sailor: Rating}
