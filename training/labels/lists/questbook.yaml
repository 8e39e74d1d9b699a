# Steps that a quest editor can script for a character.
actions:
  GoTo: {description: "go on foot to a place or person"}
  Hurry: {description: "move at speed"}
  Leap: {}
  Clamber: {}
  Sneak: {description: "move unseen"}
  Travel: {description: "go by mount, vehicle, boat or wing"}
  Depart: {}
  Escape: {description: "get away from danger or captivity"}
  Pursue: {description: "follow, chase or hunt"}
  Assemble: {description: "come together in a group"}
  Halt: {}
  Rest: {description: "sit, lie down or sleep"}
  Awaken: {}
  Perish: {}
  Acquire: {description: "take or receive an item"}
  Rob: {}
  Deliver: {description: "hand an item to someone"}
  Trade: {description: "buy, sell or hire"}
  Place: {description: "put an item somewhere"}
  Discard: {description: "throw away or let fall"}
  Transport: {description: "carry, drag or load goods"}
  Stash: {description: "hide or store"}
  Equip: {description: "put on gear or ready a weapon"}
  Unequip: {}
  Unseal: {description: "open a door, a container or a passage"}
  Seal: {description: "shut or block up"}
  Operate: {description: "work a device"}
  Restrain: {description: "seize, bind or lock up someone"}
  Free: {}
  Craft: {description: "make, build or mend"}
  Destroy: {}
  Excavate: {}
  Harvest: {}
  PrepareMeal: {}
  Clean: {}
  Consume: {description: "eat or drink"}
  Strike: {description: "attack at close quarters"}
  Launch: {description: "shoot or throw"}
  Slay: {}
  Defend: {description: "guard, block or ward off"}
  Banish: {description: "drive or send someone away"}
  Assist: {}
  Inspect: {description: "look at or watch"}
  Seek: {}
  Discover: {}
  Record: {description: "write or draw"}
  Speak: {}
  Request: {description: "ask or plead"}
  Command: {description: "give an order"}
  Protest: {description: "complain, object or rebuke"}
  Greet: {}
  Perform: {description: "sing, dance or play music"}
  Celebrate: {}
