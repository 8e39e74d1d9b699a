# The quest scripting API of a fantasy adventure game.
types: {person: character, animal: character, character: creature, tool: item, item: artifact, place: locale, creature: entity, artifact: entity, locale: entity}
actions:
  TravelTo:
    description: "Go somewhere or up to someone, by any gait, wing or vehicle."
    params: {hero: creature}
    optional: {destination: entity, origin: locale}
  DepartFrom:
    description: "Leave the current place or company."
    params: {hero: creature}
    optional: {origin: entity}
  FleeFrom:
    description: "Run away or escape from danger."
    params: {hero: creature}
    optional: {foe: entity, destination: entity}
  ChaseAfter:
    description: "Pursue or follow another creature."
    params: {hero: creature}
    optional: {quarry: creature}
  ClimbOnto:
    description: "Climb, jump or mount onto something higher."
    params: {hero: creature}
    optional: {destination: entity}
  WaitAt:
    description: "Stop, stand or stay somewhere."
    params: {hero: creature}
    optional: {location: entity}
  RestAt:
    description: "Sit, lie down or sleep."
    params: {hero: creature}
    optional: {location: entity}
  RiseFrom:
    description: "Wake or get to one's feet."
    params: {hero: creature}
    optional: {location: entity}
  HideIn:
    description: "Keep out of sight or lie in ambush."
    params: {hero: creature}
    optional: {location: entity}
  TakeItem:
    description: "Pick up, gather, draw or steal an object."
    params: {hero: creature}
    optional: {goods: artifact, origin: entity}
  PlaceItem:
    description: "Put, drop or throw an object somewhere."
    params: {hero: creature}
    optional: {goods: artifact, destination: entity}
  GiveTo:
    description: "Hand over, serve or pay something."
    params: {hero: creature}
    optional: {recipient: creature, goods: artifact}
  CarryTo:
    description: "Carry, drag or lead something to another place."
    params: {hero: creature}
    optional: {load: entity, destination: entity}
  EquipGear:
    description: "Put on clothing or armour, or ready a weapon."
    params: {hero: creature}
    optional: {goods: artifact}
  OperateDoor:
    description: "Open, close or lock a door, gate or container."
    params: {hero: creature}
    optional: {portal: entity}
  CraftItem:
    description: "Make, cook or mend something."
    params: {hero: creature}
    optional: {goods: artifact, means: artifact}
  WorkAt:
    description: "Do chores or manual labour."
    params: {hero: creature}
    optional: {location: entity, means: artifact}
  BreakObject:
    description: "Smash, cut or tear a thing."
    params: {hero: creature}
    optional: {subject: entity, means: artifact}
  ConsumeFood:
    description: "Eat or drink."
    params: {hero: creature}
    optional: {goods: artifact}
  SpeakTo:
    description: "Say, ask or answer something in conversation."
    params: {hero: creature}
    optional: {listener: creature}
  ShoutAt:
    description: "Call loudly, scream or make an animal's cry."
    params: {hero: creature}
    optional: {listener: creature}
  IssueOrder:
    description: "Command, summon or send someone."
    params: {hero: creature}
    optional: {listener: creature}
  PleadWith:
    description: "Beg, pray or ask a favour."
    params: {hero: creature}
    optional: {listener: creature}
  BarterWith:
    description: "Buy, sell or haggle."
    params: {hero: creature}
    optional: {merchant: creature, goods: artifact}
  LookAt:
    description: "See, watch or examine something."
    params: {hero: creature}
    optional: {subject: entity}
  ListenTo:
    description: "Hear or attend to a sound."
    params: {hero: creature}
    optional: {subject: entity}
  SearchFor:
    description: "Hunt about for something."
    params: {hero: creature}
    optional: {subject: entity, location: entity}
  DiscoverSecret:
    description: "Find something hidden, lost or unexpected."
    params: {hero: creature}
    optional: {subject: entity}
  AttackWith:
    description: "Strike, bite, shoot or fight an enemy."
    params: {hero: creature}
    optional: {foe: creature, means: artifact}
  SlayFoe:
    description: "Kill a creature."
    params: {hero: creature}
    optional: {foe: creature, means: artifact}
  CaptureFoe:
    description: "Seize, trap or bind a creature."
    params: {hero: creature}
    optional: {foe: creature, means: artifact}
  CastSpell:
    description: "Work magic, conjure or transform."
    params: {hero: creature}
    optional: {subject: entity, means: artifact}
  HealAlly:
    description: "Tend wounds or cure a sickness."
    params: {hero: creature}
    optional: {ally: creature}
  ShowJoy:
    description: "Laugh, smile or celebrate."
    params: {hero: creature}
  ShowGrief:
    description: "Weep, sigh or groan."
    params: {hero: creature}
  ShowFear:
    description: "Tremble, start or cower."
    params: {hero: creature}
  GreetWith:
    description: "Greet or take leave with a bow, nod, handshake or embrace."
    params: {hero: creature}
    optional: {ally: creature}
  FallDown:
    description: "Tumble, collapse or drop dead."
    params: {hero: creature}
    optional: {location: entity}
  SwearFealty:
    description: "Pledge service to a lord or a guild."
    params: {hero: creature}
    optional: {liege: creature}
  UnlockWaystone:
    description: "Activate a fast-travel point."
    params: {hero: creature}
    optional: {location: locale}
