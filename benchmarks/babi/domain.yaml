# The world of bAbI's tasks on people, rooms and things.
entities:
  Mary: {type: person, gender: female}
  Sandra: {type: person, gender: female}
  John: {type: person, gender: male}
  Daniel: {type: person, gender: male}
  Bill: {type: person, gender: male}
  Fred: {type: person, gender: male}
  Jeff: {type: person, gender: male}
  apple: item
  football: item
  milk: item
  bathroom: room
  bedroom: room
  garden: room
  hallway: room
  kitchen: room
  office: room
fluents:
  at: {params: {thing: object, room: room}, single: room}
  holds: {params: {who: person, item: item}, single: who, default: false}
actions:
  go:
    description: move or travel to a room
    params: {who: person, to: room}
    effects:
      - at(who, to)
      - at(x, to) for x in item if holds(who, x)
  take:
    description: get, grab or pick up an item
    params: {who: person, item: item}
    effects:
      - holds(who, item)
      - at(item, r) for r in room if at(who, r)
  drop:
    description: put down, leave or discard an item
    params: {who: person, item: item}
    preconditions: [holds(who, item)]
    effects:
      - not holds(who, item)
      - at(item, r) for r in room if at(who, r)
  give:
    description: hand or pass an item to someone
    params: {giver: person, item: item, recipient: person}
    preconditions: [holds(giver, item)]
    effects: [holds(recipient, item)]
