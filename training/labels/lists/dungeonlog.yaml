# Entries in the message log of a dungeon game, named in the past tense.
actions:
  travelled: {description: "go somewhere on foot"}
  dashed: {description: "move at speed"}
  leapt: {}
  climbed: {}
  sneaked: {description: "creep, crawl or keep out of sight"}
  flew: {}
  rode: {description: "go by mount, wagon or ship"}
  entered: {}
  departed: {}
  fled: {}
  trailed: {description: "follow or chase someone"}
  fell: {description: "trip, slip or collapse"}
  rested: {description: "sit, lie down, camp or sleep"}
  equipped: {description: "put on gear or draw a weapon"}
  stowed: {description: "put a thing away in a pack, sheath or hiding place"}
  obtained: {description: "pick up, collect or receive things"}
  pilfered: {}
  deposited: {description: "set down or drop a thing"}
  bestowed: {description: "give or offer a thing to someone"}
  traded: {description: "buy, sell or pay"}
  hurled: {}
  shifted: {description: "push, pull or carry something"}
  opened: {}
  sealed: {description: "shut, lock or block a way"}
  bound: {description: "tie or fasten"}
  freed: {description: "untie, let go or rescue"}
  destroyed: {description: "break, crush or wreck a thing"}
  ignited: {description: "light or burn"}
  crafted: {description: "make, build or mend"}
  excavated: {}
  cleansed: {description: "wash, wipe or polish"}
  consumed: {description: "eat or drink"}
  struck: {description: "land a blow with fist, foot or club"}
  slashed: {description: "cut or stab with a blade"}
  mauled: {description: "wound with teeth or claws"}
  fired: {description: "shoot a missile weapon"}
  battled: {description: "attack or fight an enemy"}
  blocked: {description: "parry a blow or protect someone"}
  slew: {}
  perished: {}
  captured: {description: "seize, trap or imprison"}
  banished: {description: "drive or send someone away"}
  enchanted: {description: "cast a spell or curse, or change shape by magic"}
  healed: {description: "treat a wound or sickness"}
  retched: {}
  spotted: {description: "see, watch or discover"}
  searched: {description: "scout a place or look for something"}
  said: {description: "speak, ask or answer"}
  taunted: {description: "mock, insult or boast"}
  commanded: {description: "give orders"}
  yelled: {}
  growled: {description: "a creature makes its noise"}
  inscribed: {description: "write or engrave"}
  prayed: {}
  activated: {description: "work a switch, trap or machine"}
