# Crew orders of a starship simulation.
types:
  Officer: Crew
  Android: Crew
  Alien: Crew
  Device: Object
  Sidearm: Object
  Cargo: Object
  Compartment: Sector
  Surface: Sector
actions:
  MoveTo:
    description: Walk or drift to another part of the ship or the ground.
    params: {crewman: Crew}
    optional: {destination: Sector, other: Crew}
  Sprint:
    params: {crewman: Crew}
    optional: {destination: Sector}
  CrawlThrough:
    params: {crewman: Crew}
    optional: {sector: Sector}
  TakeStation:
    description: Sit down at a post.
    params: {crewman: Crew}
    optional: {sector: Sector}
  StandUp:
    params: {crewman: Crew}
  OpenHatch:
    params: {crewman: Crew, hatch: Object}
  SealHatch:
    params: {crewman: Crew, hatch: Object}
  DonSuit:
    description: Put on protective gear.
    params: {crewman: Crew}
    optional: {item: Object}
  DoffSuit:
    description: Take protective gear off.
    params: {crewman: Crew}
    optional: {item: Object}
  Teleport:
    description: Beam oneself, or another, between two sectors.
    params: {crewman: Crew}
    optional: {other: Crew, origin: Sector, destination: Sector}
  ScanTarget:
    description: Take sensor readings.
    params: {crewman: Crew}
    optional: {other: Crew, item: Object, contact: Vessel, sector: Sector, device: Object}
  Look:
    params: {crewman: Crew}
    optional: {other: Crew, item: Object, contact: Vessel, sector: Sector}
  HailVessel:
    description: Open a channel to another ship.
    params: {crewman: Crew, contact: Vessel}
  Speak:
    params: {crewman: Crew}
    optional: {other: Crew}
  IssueOrder:
    description: Command a subordinate.
    params: {crewman: Crew}
    optional: {other: Crew}
  RecordLog:
    params: {crewman: Crew}
    optional: {entry: text}
  EnterCode:
    description: Key in a password.
    params: {crewman: Crew, code: text}
    optional: {device: Object}
  PowerUp:
    description: Switch a system on.
    params: {crewman: Crew, system: Object}
  PowerDown:
    description: Switch a system off.
    params: {crewman: Crew, system: Object}
  SetPowerLevel:
    params: {crewman: Crew, system: Object, percent: number}
  RepairSystem:
    params: {crewman: Crew, system: Object}
    optional: {device: Object}
  LaunchTorpedo:
    params: {crewman: Crew}
    optional: {contact: Vessel, count: number}
  FireSidearm:
    params: {crewman: Crew}
    optional: {other: Crew, item: Object, weapon: Sidearm}
  DrawSidearm:
    params: {crewman: Crew, weapon: Sidearm}
  PilotCraft:
    description: Fly or steer.
    params: {crewman: Crew, ship: Vessel}
    optional: {destination: Sector}
  LandCraft:
    params: {crewman: Crew, ship: Vessel}
    optional: {sector: Sector}
  DockWith:
    params: {crewman: Crew, contact: Vessel}
    optional: {ship: Vessel}
  Jettison:
    description: Eject into space.
    params: {crewman: Crew, item: Object}
  TakeItem:
    params: {crewman: Crew, item: Object}
    optional: {origin: Sector}
  StowItem:
    params: {crewman: Crew, item: Object}
    optional: {destination: Sector}
  TransferItem:
    params: {crewman: Crew, item: Object, recipient: Crew}
  TreatInjury:
    params: {crewman: Crew, patient: Crew}
    optional: {device: Object}
  DragBody:
    params: {crewman: Crew, patient: Crew}
    optional: {destination: Sector}
  Collapse:
    params: {crewman: Crew}
    optional: {sector: Sector}
  EnterStasis:
    description: Go into cold sleep.
    params: {crewman: Crew}
    optional: {sector: Sector}
  Awaken:
    params: {crewman: Crew}
  Salute:
    params: {crewman: Crew}
    optional: {other: Crew}
  StandBy:
    description: Do nothing for a time.
    params: {crewman: Crew}
    optional: {seconds: number}
  SelfDestruct: {}
  RedAlert:
    description: The alarm sounds all over the ship.
