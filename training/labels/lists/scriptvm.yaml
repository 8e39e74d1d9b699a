# Actor commands of an adventure game's script virtual machine.
actions:
  MoveTo: {description: "walk, run, climb, swim or fly somewhere"}
  Jump: {}
  Mount: {description: "board or travel on an animal or vehicle"}
  Withdraw: {description: "leave, back off or flee"}
  Follow: {}
  Escort: {description: "lead or drive others somewhere"}
  Halt: {}
  Dodge: {}
  Collapse: {description: "fall down or die"}
  SetPose: {description: "sit, stand, kneel or lie"}
  Sleep: {}
  Conceal: {}
  Acquire: {description: "take, gather or steal an item"}
  Transfer: {description: "give an item to another actor"}
  Trade: {}
  PlaceItem: {description: "put down or drop"}
  Transport: {description: "carry something"}
  Launch: {description: "throw"}
  ApplyForce: {description: "push or pull"}
  Equip: {description: "put on clothing or ready a weapon"}
  Unequip: {}
  Open: {}
  Seal: {description: "close, lock or block a way"}
  Attach: {description: "tie or join together"}
  Sever: {description: "cut apart or cut off"}
  Destroy: {}
  Create: {description: "build, make or cook"}
  Repair: {}
  Coat: {description: "cover a surface with paint, grease or dirt"}
  Clean: {}
  Fill: {description: "fill or pour"}
  Ignite: {}
  Consume: {description: "eat or drink"}
  Melee: {description: "strike, bite or fight at close range"}
  RangedAttack: {}
  Kill: {}
  Capture: {}
  Free: {}
  LookAt: {}
  Search: {}
  Discover: {description: "find something or come upon someone"}
  Say: {description: "speak a line of dialogue"}
  Ask: {}
  Command: {description: "give an order"}
  Threaten: {}
  Taunt: {}
  Emote: {description: "laugh, weep, tremble or make a gesture"}
  PlayMusic: {description: "sing or play an instrument"}
  PlaySound: {description: "make a noise or a wordless cry"}
  Write: {}
  UseDevice: {description: "operate a machine or computer"}
  Labor: {description: "do farm work or chores"}
  Heal: {}
  CastSpell: {}
