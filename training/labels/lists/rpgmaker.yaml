# Event commands of a tile-based role-playing game editor.
actions:
  MoveRoute: {description: "walk or travel on foot across the map"}
  Dash: {description: "move at high speed"}
  Jump: {}
  Ladder: {description: "climb up or down"}
  Swim: {}
  Fly: {}
  UseVehicle: {description: "travel by boat, cart, car or mount"}
  TransferIn: {description: "come into a room or appear on the map"}
  TransferOut: {description: "go away or vanish from the map"}
  Escape: {description: "get away from an enemy"}
  Approach: {description: "follow or chase another character"}
  TurnAround: {description: "face another way"}
  Stealth: {description: "hide or move unseen"}
  Collapse: {description: "fall down or die"}
  Rest: {description: "sleep or lie down"}
  ChangePose: {description: "sit, stand up, kneel or bow"}
  GatherParty: {description: "meet, assemble or join up"}
  GainItem: {description: "pick up, collect or steal something"}
  GiveItem: {}
  PlaceItem: {description: "set a thing down or attach it"}
  MoveObject: {description: "push, pull or carry"}
  ThrowItem: {}
  Shop: {description: "buy, sell or haggle"}
  ChangeEquipment: {description: "put on or take off clothes and gear"}
  Open: {description: "open a door, chest or pack"}
  Seal: {description: "shut, lock or block up"}
  Destroy: {description: "break, cut or tear an object"}
  Craft: {description: "make, build, sew or mend"}
  Cook: {}
  Farm: {description: "dig, plough, sow or reap"}
  Clean: {}
  Consume: {description: "eat or drink"}
  StartBattle: {description: "attack or fight an enemy"}
  Strike: {description: "land a blow with fist, teeth or weapon"}
  Shoot: {}
  Slay: {}
  Guard: {description: "keep watch, block or hold off"}
  Capture: {description: "catch or tie up a character"}
  Rescue: {description: "free or save a character"}
  Heal: {}
  CastSpell: {}
  ChangeGraphic: {description: "take another shape or size"}
  Inspect: {description: "look at, search or examine"}
  ShowText: {description: "say something"}
  ShowChoices: {description: "ask a question or make a request"}
  Yell: {}
  Taunt: {description: "mock, insult or provoke"}
  BalloonHappy: {description: "laugh, smile or cheer"}
  BalloonSad: {description: "weep or lament"}
  BalloonFear: {description: "shake or shrink in fright"}
  MonsterCry: {description: "the call of a beast or bird"}
  PlayMusic: {description: "sing or play an instrument"}
  Dance: {}
