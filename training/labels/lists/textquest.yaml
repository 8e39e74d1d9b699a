# Commands of a text adventure.
actions:
  go-to: {description: "travel somewhere by any means, at any speed"}
  go-in: {description: "enter a place"}
  go-away: {description: "depart or escape"}
  go-back: {description: "return"}
  scale: {description: "climb up or down"}
  jump-over: {description: "leap"}
  board: {description: "get on a horse, a boat or a vehicle"}
  swim-across: {description: "swim or wade"}
  trail: {description: "follow or pursue someone"}
  pass-time: {description: "wait, stay or pause"}
  sit-on: {description: "take a seat"}
  get-up: {description: "rise from a seat, a bed or the ground"}
  doze: {description: "lie down or sleep"}
  conceal: {description: "hide oneself or a thing"}
  get: {description: "pick up, receive or seize"}
  pilfer: {description: "steal"}
  discard: {description: "drop a thing or throw it away"}
  put-on-in: {description: "place a thing on or in another"}
  hand-to: {description: "give or pay"}
  show-to: {description: "display or point out"}
  lob-at: {description: "throw"}
  tug: {description: "pull or drag"}
  press: {description: "push"}
  unseal: {description: "open or unlock"}
  seal: {description: "close or lock"}
  fasten: {description: "tie or attach"}
  untie: {description: "loosen or set free"}
  don: {description: "put on clothing"}
  doff: {description: "remove clothing"}
  ignite: {description: "light or burn"}
  slice: {description: "cut or chop"}
  wreck: {description: "break, tear or destroy"}
  excavate: {description: "dig"}
  combine: {description: "make something from parts or ingredients"}
  ingest: {description: "eat"}
  quaff: {description: "drink"}
  x: {description: "examine, look at or see"}
  look-for: {description: "search, or discover by searching"}
  hark: {description: "listen or hear"}
  feel: {description: "touch, rub or pat"}
  peruse: {description: "read"}
  inscribe: {description: "write"}
  tell-about: {description: "say something, or answer"}
  ask-about: {description: "question or request"}
  holler: {description: "shout or call"}
  trade: {description: "buy or sell"}
  assail: {description: "hit, shoot, fight or kill"}
  kiss: {description: "kiss or embrace"}
  inv: {description: "list what the player carries"}
  undo: {description: "revert the last turn"}
