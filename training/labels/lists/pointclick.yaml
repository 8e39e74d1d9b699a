# Script commands of a point-and-click adventure game.
actions:
  go-to: {description: "move to a spot or a character at any pace"}
  go-in: {description: "pass into a room"}
  exit-room: {description: "leave the scene"}
  go-back: {}
  climb-on: {}
  face: {description: "turn towards something"}
  trail: {description: "go after another character"}
  stand-by: {description: "stop and wait"}
  take-seat: {}
  get-up: {}
  nap: {description: "lie down or sleep"}
  duck-behind: {description: "get out of sight"}
  pick-up: {description: "take an object"}
  put-down: {description: "set down or drop an object"}
  give-to: {}
  show-to: {description: "hold out or point at something"}
  insert-in: {description: "put one object inside another"}
  open-up: {}
  shut: {}
  push-obj: {description: "press or shove"}
  pull-obj: {description: "tug or drag"}
  toss: {}
  use-tool: {description: "work with an implement"}
  combine: {description: "join or tie things together"}
  undo-knot: {description: "untie or loosen"}
  smash: {description: "break or cut an object"}
  light-up: {}
  pour-out: {}
  put-on: {}
  ingest: {description: "eat or drink"}
  pay-for: {}
  feel: {description: "touch with the hand"}
  look-at: {description: "see or examine"}
  look-in: {description: "search a place or a container"}
  eavesdrop: {description: "hear or listen"}
  read-doc: {}
  jot-down: {description: "write or draw"}
  say-line: {description: "speak a line of dialogue"}
  ask-about: {description: "question someone or make a request"}
  holler: {description: "call out loudly"}
  muse: {description: "think to oneself"}
  chuckle: {description: "laugh or smile"}
  whack: {description: "hit or attack someone"}
  save-game: {}
  combine-clues: {description: "link two notebook entries"}
