# Plot operators of an interactive tale engine.
actions:
  Travel: {description: "move to a place or person, by any means"}
  Hurry: {description: "go at speed"}
  Depart: {description: "start a journey or quit a place"}
  Escape: {description: "get clear of danger or captivity"}
  ComeBack: {}
  GoInside: {}
  Ascend: {description: "move up a stair, tree or slope"}
  Descend: {description: "move down from a height or a mount"}
  Trail: {description: "follow or pursue someone"}
  Escort: {description: "lead or accompany someone"}
  Halt: {}
  Linger: {description: "remain in a place"}
  Rise: {description: "get to one's feet"}
  Rest: {description: "sit, lie down or sleep"}
  Awaken: {description: "regain consciousness, or rouse a sleeper"}
  Collapse: {description: "fall or faint"}
  Conceal: {description: "hide oneself or a thing"}
  Encounter: {description: "meet another character"}
  Discover: {description: "find a thing or a place"}
  Acquire: {description: "come to hold an item"}
  Rob: {}
  Convey: {description: "carry or fetch a load"}
  Bestow: {description: "pass an item to another character"}
  Deposit: {description: "leave an item somewhere, or drop it"}
  Fling: {}
  Trade: {description: "buy, sell or pay"}
  Dress: {}
  Undress: {}
  Unseal: {description: "open or unlock"}
  Seal: {description: "shut or lock"}
  Kindle: {description: "light a fire or a lamp"}
  Douse: {description: "extinguish a fire or a light"}
  Craft: {description: "make or mend a thing"}
  PrepareMeal: {}
  Dine: {description: "eat or drink"}
  Labour: {description: "do chores or a job"}
  Groom: {description: "wash or tidy a body"}
  Wreck: {description: "damage or destroy a thing"}
  Assail: {description: "use violence on someone"}
  Slay: {}
  Capture: {description: "seize, bind or imprison someone"}
  Liberate: {}
  Banish: {description: "drive someone out or away"}
  Surrender: {}
  Guard: {description: "stand watch or hold off a threat"}
  Aid: {}
  Perish: {}
  Transform: {description: "change shape by magic"}
  Speak: {description: "say, ask or answer"}
  Exclaim: {description: "utter a loud cry or call"}
  Observe: {description: "look or listen"}
  Investigate: {description: "search a place or examine a thing"}
  Decide: {description: "reflect or form a plan"}
  Perform: {description: "sing, dance or play music"}
  Emote: {description: "show joy, grief or fear"}
  PayRespect: {description: "bow, greet or thank"}
