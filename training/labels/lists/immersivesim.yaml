# Interactions of a first-person immersive sim.
actions:
  Traverse: {description: "move on foot to a place or person"}
  Sprint: {description: "move at full speed"}
  Skulk: {description: "move low and quietly"}
  Mantle: {description: "climb onto or over something"}
  Vault: {description: "jump"}
  Swim: {description: "move through water"}
  Infiltrate: {description: "get inside a room or building"}
  Exfil: {description: "get out of or away from a place"}
  Tail: {description: "go after someone who is moving"}
  TakeCover: {description: "get out of sight"}
  HoldPosition: {description: "stop or wait"}
  Ragdoll: {description: "fall down limp"}
  Pilot: {description: "drive or ride a vehicle or mount"}
  Acquire: {description: "pick up or take an item"}
  Lift: {description: "steal from a pocket or a house"}
  Deposit: {description: "set an item down somewhere"}
  Stash: {description: "put something where it will not be found"}
  HandOver: {description: "give an item to someone"}
  Lob: {description: "throw an object"}
  Lug: {description: "carry or drag a load or a body"}
  Shove: {description: "push an object or a person"}
  Unlatch: {description: "open a door or container"}
  Seal: {description: "shut, lock or block an opening"}
  PickLock: {description: "force a lock with a tool"}
  Hack: {description: "break into a computer"}
  Rummage: {description: "search a place or container"}
  Equip: {description: "put on clothing or ready a weapon"}
  Unequip: {description: "take off clothing or gear"}
  Consume: {description: "eat or drink"}
  Ignite: {description: "light a flame"}
  Douse: {description: "put out a flame or pour liquid on something"}
  Wreck: {description: "break or tear an object"}
  Tinker: {description: "make or repair something"}
  Observe: {description: "look at or notice something"}
  Eavesdrop: {description: "listen or hear"}
  ReadNote: {description: "read a document"}
  Converse: {description: "say, ask or answer something"}
  Alert: {description: "shout or call out"}
  Melee: {description: "strike with a hand or weapon"}
  Fire: {description: "shoot a ranged weapon"}
  Reload: {description: "put ammunition in a weapon"}
  Eliminate: {description: "kill someone"}
  Subdue: {description: "seize, tie up or overpower someone"}
  Unbind: {description: "set someone free"}
  Evade: {description: "dodge or block a blow"}
  Heal: {description: "treat a wound"}
  Rest: {description: "sit, lie down or sleep"}
  Expire: {description: "die"}
