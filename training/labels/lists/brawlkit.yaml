# Animation states of a character kit for third-person action games.
actions:
  Stride: {description: "walk somewhere"}
  Dash: {description: "run at full speed"}
  Leap: {}
  Mantle: {description: "climb a wall, ledge or rope"}
  Prowl: {description: "creep or sneak"}
  Paddle: {description: "swim"}
  Glide: {description: "fly or swoop"}
  Steer: {description: "ride a mount or drive a vehicle"}
  Dodge: {description: "duck, roll or step out of the way"}
  Disengage: {description: "back off, flee or go away"}
  Tail: {description: "follow or chase a target"}
  Brake: {description: "stop moving"}
  Crouch: {description: "kneel or get low"}
  Recover: {description: "get back on one's feet"}
  Topple: {description: "fall over or from a height"}
  Rest: {description: "sit, lie or sleep"}
  Death: {description: "die"}
  Grab: {description: "take hold of an object"}
  Hoist: {description: "lift something up"}
  Lug: {description: "carry an object or a body"}
  Place: {description: "put an object somewhere"}
  LetGo: {description: "drop what one holds"}
  Transfer: {description: "give an item to another character"}
  Loot: {description: "steal or plunder"}
  Lob: {description: "throw"}
  Shove: {description: "push"}
  Yank: {description: "pull or drag"}
  Unsheathe: {description: "draw a weapon"}
  SwapGear: {description: "put on or remove clothing or armour"}
  Engage: {description: "attack or fight an enemy"}
  Bash: {description: "punch, kick or strike with something blunt"}
  Slash: {description: "cut with an edge"}
  Impale: {description: "stab with a point"}
  Fire: {description: "shoot a bow or a gun"}
  Block: {description: "parry a blow or keep attackers off"}
  Grapple: {description: "seize or hold a creature"}
  Restrain: {description: "tie up"}
  BreakFree: {description: "get out of a hold or bonds"}
  Finisher: {description: "kill an enemy"}
  Demolish: {description: "smash or rip an object"}
  Ignite: {description: "set alight"}
  Spellcast: {description: "use magic"}
  Operate: {description: "open, shut or work a door, lid or mechanism"}
  Consume: {description: "eat or drink"}
  Spot: {description: "see, watch or find"}
  Sweep: {description: "search an area"}
  VoiceLine: {description: "speak"}
  Yell: {description: "shout or roar"}
  Emote: {description: "laugh, cry, wave, bow or shudder"}
