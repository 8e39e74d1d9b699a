# Script commands of a point-and-click adventure. Coarse: one command covers all travel.
types:
  Person: Character
  Beast: Character
  InvItem: Object
  Door: Object
actions:
  WalkTo:
    description: Move a character to a hotspot or up to someone, by any means and at any speed.
    params: {who: Character}
    optional: {dest: Hotspot, npc: Character}
  LookAt:
    params: {who: Character}
    optional: {what: Object, npc: Character, room: Hotspot}
  PickUp:
    description: Add an object to the inventory.
    params: {who: Character, what: Object}
    optional: {source: Hotspot}
  Drop:
    description: Take an object out of the inventory and leave it in the room.
    params: {who: Character, what: Object}
    optional: {dest: Hotspot}
  UseOn:
    description: Apply one object to another.
    params: {who: Character, what: Object}
    optional: {target: Object}
  GiveTo:
    params: {who: Character, what: Object, recipient: Character}
  TalkTo:
    description: Show a line of dialogue.
    params: {who: Character}
    optional: {listener: Character}
  Open:
    params: {who: Character, what: Object}
  Close:
    params: {who: Character, what: Object}
  Push:
    params: {who: Character}
    optional: {what: Object, npc: Character}
  Pull:
    params: {who: Character}
    optional: {what: Object, npc: Character}
  Consume:
    description: Eat or drink.
    params: {who: Character}
    optional: {what: Object}
  Wear:
    params: {who: Character, what: Object}
  PlaySleep:
    params: {who: Character}
    optional: {room: Hotspot}
