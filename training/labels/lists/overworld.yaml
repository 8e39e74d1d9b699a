# An open-world RPG's NPC task system: tasks that quest scripts push on an NPC's schedule.
types: {person: character, animal: character, character: actorRef, tool: item, item: objectRef, place: cell, actorRef: anyRef, objectRef: anyRef, cell: anyRef}
actions:
  TravelRoute:
    description: "Path to a location or reference at the default gait."
    params: {npc: actorRef}
    optional: {destination: anyRef}
  SprintRoute:
    params: {npc: actorRef}
    optional: {destination: anyRef}
  PatrolArea:
    description: "Roam or pace around an area with no fixed goal."
    params: {npc: actorRef}
    optional: {area: cell}
  EnterInterior:
    params: {npc: actorRef}
    optional: {interior: anyRef}
  LeaveArea:
    description: "Exit the current cell or walk off from the scene."
    params: {npc: actorRef}
    optional: {area: anyRef}
  FollowActor:
    params: {npc: actorRef}
    optional: {leader: actorRef}
  EscortActor:
    description: "Lead or accompany another actor somewhere."
    params: {npc: actorRef}
    optional: {escortee: actorRef, destination: cell}
  FleeThreat:
    params: {npc: actorRef}
    optional: {threat: actorRef, destination: cell}
  TraverseWater:
    description: "Swim or wade."
    params: {npc: actorRef}
    optional: {water: cell}
  ScaleSurface:
    params: {npc: actorRef}
    optional: {surface: anyRef}
  VaultObstacle:
    description: "Jump over, onto or off something."
    params: {npc: actorRef}
    optional: {obstacle: anyRef}
  RideMount:
    params: {npc: actorRef}
    optional: {mount: anyRef, destination: cell}
  HoldPosition:
    description: "Stop, and stand or wait in place."
    params: {npc: actorRef}
    optional: {area: cell}
  TakeCover:
    params: {npc: actorRef}
    optional: {cover: anyRef}
  UseSeat:
    params: {npc: actorRef}
    optional: {furniture: anyRef}
  LeaveFurniture:
    description: "Get up from a seat, a bed or the ground."
    params: {npc: actorRef}
    optional: {furniture: anyRef}
  UseBed:
    description: "Lie down to rest or sleep."
    params: {npc: actorRef}
    optional: {furniture: anyRef}
  AcquireItem:
    description: "Pick up or take an object into the inventory."
    params: {npc: actorRef}
    optional: {object: objectRef, source: anyRef}
  PlaceItem:
    params: {npc: actorRef}
    optional: {object: objectRef, destination: anyRef}
  TransferItem:
    description: "Hand an object to another actor."
    params: {npc: actorRef}
    optional: {object: objectRef, recipient: actorRef}
  HaulLoad:
    description: "Carry or drag an object or a body."
    params: {npc: actorRef}
    optional: {load: anyRef, destination: anyRef}
  ThrowObject:
    params: {npc: actorRef}
    optional: {object: anyRef, target: anyRef}
  EquipGear:
    description: "Put on clothing or draw a weapon."
    params: {npc: actorRef}
    optional: {gear: objectRef}
  UnequipGear:
    params: {npc: actorRef}
    optional: {gear: objectRef}
  OpenContainer:
    description: "Open a chest, door or gate."
    params: {npc: actorRef}
    optional: {container: anyRef}
  SealContainer:
    params: {npc: actorRef}
    optional: {container: anyRef}
  PickLock:
    params: {npc: actorRef}
    optional: {lock: anyRef}
  CraftItem:
    description: "Make or mend something."
    params: {npc: actorRef}
    optional: {product: objectRef, material: objectRef}
  HarvestNode:
    description: "Gather plants, chop wood, mine or dig."
    params: {npc: actorRef}
    optional: {resource: anyRef, implement: tool}
  TendFire:
    params: {npc: actorRef}
    optional: {hearth: anyRef}
  ConsumeRation:
    description: "Eat or drink."
    params: {npc: actorRef}
    optional: {ration: anyRef}
  BarterGoods:
    params: {npc: actorRef}
    optional: {merchant: actorRef, goods: objectRef}
  SayLine:
    description: "Deliver a line of dialogue."
    params: {npc: actorRef}
    optional: {listener: actorRef}
  AskQuestion:
    params: {npc: actorRef}
    optional: {listener: actorRef}
  ShoutBark:
    description: "A loud call, yell or creature cry."
    params: {npc: actorRef}
    optional: {listener: actorRef}
  IssueOrder:
    params: {npc: actorRef}
    optional: {listener: actorRef}
  GreetActor:
    params: {npc: actorRef}
    optional: {target: actorRef}
  TauntActor:
    description: "Mock, scold or threaten."
    params: {npc: actorRef}
    optional: {target: actorRef}
  BegMercy:
    params: {npc: actorRef}
    optional: {target: actorRef}
  OfferQuest:
    params: {npc: actorRef}
    optional: {listener: actorRef}
  TrackTarget:
    description: "Turn the head to look at or watch something."
    params: {npc: actorRef}
    optional: {target: anyRef}
  DetectTarget:
    description: "Become aware of something by sight or sound."
    params: {npc: actorRef}
    optional: {target: anyRef}
  SearchArea:
    params: {npc: actorRef}
    optional: {area: anyRef, sought: anyRef}
  ReadNote:
    params: {npc: actorRef}
    optional: {document: objectRef}
  StrikeTarget:
    description: "Any melee attack, armed or natural."
    params: {npc: actorRef}
    optional: {target: anyRef, weapon: objectRef}
  FireProjectile:
    params: {npc: actorRef}
    optional: {target: anyRef, weapon: objectRef}
  BlockAttack:
    params: {npc: actorRef}
    optional: {attacker: actorRef}
  GrappleActor:
    description: "Seize and hold another actor."
    params: {npc: actorRef}
    optional: {target: actorRef}
  BindCaptive:
    params: {npc: actorRef}
    optional: {captive: actorRef}
  ReleaseCaptive:
    params: {npc: actorRef}
    optional: {captive: actorRef}
  KillTarget:
    params: {npc: actorRef}
    optional: {target: actorRef, weapon: objectRef}
  CastSpell:
    params: {npc: actorRef}
    optional: {target: anyRef}
  HealActor:
    params: {npc: actorRef}
    optional: {patient: actorRef}
  EnterRagdoll:
    description: "Lose footing and fall."
    params: {npc: actorRef}
    optional: {landing: anyRef}
  PlayDeath:
    params: {npc: actorRef}
  ShowJoy:
    description: "Laugh, smile or cheer."
    params: {npc: actorRef}
  ShowGrief:
    description: "Weep, sigh or groan."
    params: {npc: actorRef}
  ShowAnger:
    params: {npc: actorRef}
    optional: {target: actorRef}
  ShowFear:
    params: {npc: actorRef}
  PerformMusic:
    description: "Sing or play an instrument."
    params: {npc: actorRef}
    optional: {instrument: objectRef}
  WorshipShrine:
    params: {npc: actorRef}
    optional: {shrine: anyRef}
