types: {crew: lifeform, alien: lifeform, droid: lifeform, craft: cargo, sidearm: cargo, hatch: cargo}
actions:
  WalkDeck: {description: go somewhere on foot, params: {unit: lifeform}, optional: {dest: object}}
  RushStation: {description: run or hurry, params: {unit: lifeform}, optional: {dest: object}}
  EnterBay: {description: go into a place or vessel, params: {bay: object, unit: lifeform}}
  LeaveBay: {params: {unit: lifeform}, optional: {bay: object}}
  PilotCraft: {description: 'fly, drive, sail or ride', params: {pilot: lifeform}, optional: {craft: cargo, dest: object}}
  HoldStation: {description: stop or wait, params: {unit: lifeform}, optional: {seconds: number}}
  TakeSeat: {params: {unit: lifeform}, optional: {seat: object}}
  LeaveSeat: {description: stand up, params: {unit: lifeform}}
  HitDeck: {description: fall or lie down, params: {unit: lifeform}}
  TurnBody: {params: {unit: lifeform}, optional: {toward: object}}
  ScanTarget: {description: look at or examine something, params: {target: object, unit: lifeform}}
  SpeakLine: {params: {speaker: lifeform}, optional: {listener: lifeform}}
  AskQuestion: {params: {speaker: lifeform}, optional: {listener: lifeform}}
  IssueOrder: {description: tell someone to do something, params: {listener: lifeform, speaker: lifeform}}
  RaiseVoice: {description: shout or scream, params: {speaker: lifeform}, optional: {listener: lifeform}}
  NodHead: {params: {unit: lifeform}, optional: {times: number}}
  ShakeHead: {params: {unit: lifeform}}
  ShrugShoulders: {params: {unit: lifeform}}
  WaveHand: {description: 'wave, point or salute', params: {unit: lifeform}, optional: {toward: object}}
  FlashSmile: {params: {unit: lifeform}, optional: {at: lifeform}}
  KnitBrow: {description: frown or scowl, params: {unit: lifeform}}
  BurstLaughing: {params: {unit: lifeform}}
  TouchCrewmate: {description: 'touch, hug or hold someone', params: {other: lifeform, unit: lifeform}}
  TakeCargo: {params: {item: cargo, unit: lifeform}, optional: {count: number}}
  StowCargo: {description: put something down or away, params: {item: cargo, unit: lifeform}, optional: {in: object}}
  TransferCargo: {params: {giver: lifeform, item: cargo, recipient: lifeform}, optional: {amount: number}}
  CycleHatch: {description: open or close a door or container, params: {hatch: cargo, unit: lifeform}}
  WorkConsole: {description: operate a device or tool, params: {device: cargo, unit: lifeform}}
  ConsumeRation: {params: {unit: lifeform}, optional: {ration: cargo}}
  FireWeapon: {params: {shooter: lifeform}, optional: {target: object, weapon: cargo, shots: number}}
  StrikeEnemy: {params: {target: object, attacker: lifeform}}
