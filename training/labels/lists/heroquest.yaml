# Deeds that heroes, townsfolk and monsters perform in a fantasy quest game.
actions:
  Journey: {description: "go somewhere on foot, in or out"}
  Dash: {description: "move at speed"}
  Leap: {description: "jump or bound"}
  Clamber: {description: "climb up or down"}
  Skulk: {description: "move unseen or keep hidden"}
  Voyage: {description: "go by mount, vehicle or boat"}
  TakeWing: {description: "fly"}
  Withdraw: {description: "back away or escape"}
  Rout: {description: "drive others off or turn them out"}
  Pursue: {description: "go after someone or hunt"}
  StandGuard: {description: "keep watch or hold a position"}
  Rest: {description: "sit, lie down or sleep"}
  Awaken: {description: "wake up or come to life"}
  Perish: {description: "die"}
  Acquire: {description: "pick up or collect"}
  Plunder: {description: "rob or steal"}
  Bestow: {description: "give something away"}
  Trade: {description: "buy, sell or pay"}
  Stow: {description: "put or pack a thing somewhere"}
  Don: {description: "put on clothes or gear, or dress someone"}
  Unbar: {description: "open a door or container"}
  Secure: {description: "shut, lock or fasten a thing"}
  Capture: {description: "catch, hold or bind a creature"}
  Liberate: {description: "let a captive go"}
  Demolish: {description: "break or destroy a thing"}
  Carve: {description: "cut or trim with a blade"}
  Excavate: {description: "dig"}
  Craft: {description: "make or build a thing"}
  Mend: {description: "repair a thing"}
  Decorate: {description: "paint or ornament"}
  Kindle: {description: "set alight"}
  Douse: {description: "pour liquid, soak or put out a fire"}
  Cleanse: {description: "wash or wipe"}
  Feast: {description: "eat or drink"}
  PrepareMeal: {description: "cook or ready food"}
  Heal: {description: "treat the sick or wounded"}
  Enchant: {description: "work magic or change shape"}
  Strike: {description: "hit with a hand, foot or blunt weapon"}
  Wound: {description: "stab, slash or bite someone"}
  Launch: {description: "shoot or throw"}
  Battle: {description: "attack or fight"}
  Vanquish: {description: "defeat or kill"}
  Heave: {description: "push, pull or carry a weight"}
  Observe: {description: "see, hear or smell"}
  Investigate: {description: "search for or examine"}
  Converse: {description: "say or tell something"}
  Entreat: {description: "ask, beg or urge"}
  Rebuke: {description: "scold or complain"}
  Mock: {description: "jeer at or insult"}
  Proclaim: {description: "shout or announce"}
  Perform: {description: "sing, dance, recite or play music"}
  Revel: {description: "laugh, play or celebrate"}
  BeastCall: {description: "make the noise of an animal"}
  Aid: {description: "help someone"}
