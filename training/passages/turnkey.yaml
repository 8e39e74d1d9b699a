# A planning domain of rooms, keys and guards. Every parameter is required.
types:
  key: item
  weapon: item
  food: item
  lamp: item
  hero: person
  guard: person
actions:
  move:
    params: {who: person, from: room, to: room}
  pick-up:
    params: {who: person, what: item, where: room}
  put-down:
    params: {who: person, what: item, where: room}
  take-from:
    params: {who: person, what: item, box: box, where: room}
  put-into:
    params: {who: person, what: item, box: box, where: room}
  open-box:
    params: {who: person, box: box, where: room}
  unlock-door:
    params: {who: person, door: door, key: key, where: room}
  lock-door:
    params: {who: person, door: door, key: key, where: room}
  open-door:
    params: {who: person, door: door, where: room}
  give-item:
    params: {giver: person, receiver: person, what: item, where: room}
  steal-item:
    params: {thief: person, what: item, victim: person, where: room}
  light-lamp:
    params: {who: person, lamp: lamp}
  eat-food:
    params: {who: person, food: food}
  attack-with:
    params: {who: person, other: person, weapon: weapon, where: room}
  untie:
    params: {who: person, other: person, where: room}
  talk-to:
    params: {who: person, other: person, where: room}
  fall-asleep:
    params: {who: person, where: room}
  pull-lever:
    params: {who: person, lever: lever, where: room}
