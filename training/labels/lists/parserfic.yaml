# A parser interactive-fiction library: the commands that the player or any NPC can be made to carry out.
types: {person: character, animal: character, character: animate, tool: item, item: portable, place: room, animate: object, portable: object, room: object}
actions:
  go-to:
    description: "Travel to a room or up to something, by any means."
    params: {actor: animate}
    optional: {way: object}
  go-in:
    description: "Enter a room, building or container."
    params: {actor: animate}
    optional: {noun: object}
  go-out:
    description: "Leave the current room or enclosure."
    params: {actor: animate}
    optional: {noun: object}
  go-back:
    description: "Return to a place visited earlier."
    params: {actor: animate}
    optional: {way: object}
  run-from:
    description: "Escape in a hurry from a danger."
    params: {actor: animate}
    optional: {noun: object, way: object}
  follow:
    description: "Go after someone, as companion or pursuer."
    params: {actor: animate}
    optional: {noun: animate}
  climb-on:
    description: "Climb up or onto something."
    params: {actor: animate}
    optional: {noun: object}
  jump:
    description: "Leap on the spot, or at or over something."
    params: {actor: animate}
    optional: {noun: object}
  swim-in:
    description: "Move through water."
    params: {actor: animate}
    optional: {noun: object}
  sit-on:
    description: "Take a sitting or lying posture."
    params: {actor: animate}
    optional: {noun: object}
  get-up:
    description: "Return to a standing posture."
    params: {actor: animate}
  hide-in:
    description: "Conceal oneself."
    params: {actor: animate}
    optional: {noun: object}
  wait:
    description: "Stay put and let a turn pass."
    params: {actor: animate}
  sleep:
    description: "Fall asleep."
    params: {actor: animate}
  wake-up:
    description: "Stop sleeping."
    params: {actor: animate}
  take:
    description: "Pick up, catch or carry off the noun, from the second."
    params: {actor: animate}
    optional: {noun: object, second: object}
  drop:
    description: "Let go of something held."
    params: {actor: animate}
    optional: {noun: object}
  put-on:
    description: "Set the noun on top of the second."
    params: {actor: animate}
    optional: {noun: object, second: object}
  insert-into:
    description: "Put the noun inside the second."
    params: {actor: animate}
    optional: {noun: object, second: object}
  give-to:
    description: "Hand or offer the noun to someone."
    params: {actor: animate}
    optional: {noun: object, second: animate}
  show-to:
    description: "Display or point out the noun to someone."
    params: {actor: animate}
    optional: {noun: object, second: animate}
  throw-at:
    description: "Hurl the noun."
    params: {actor: animate}
    optional: {noun: object, second: object}
  push:
    description: "Press or shove something."
    params: {actor: animate}
    optional: {noun: object}
  pull:
    description: "Tug or drag something."
    params: {actor: animate}
    optional: {noun: object}
  open:
    description: "Open a door or container."
    params: {actor: animate}
    optional: {noun: object}
  close:
    description: "Shut a door or container."
    params: {actor: animate}
    optional: {noun: object}
  unlock-with:
    description: "Undo a lock with a key."
    params: {actor: animate}
    optional: {noun: object, second: portable}
  switch-on:
    description: "Start a device."
    params: {actor: animate}
    optional: {noun: object}
  tie-to:
    description: "Fasten or bind the noun."
    params: {actor: animate}
    optional: {noun: object, second: object}
  cut-with:
    description: "Slice or chop the noun."
    params: {actor: animate}
    optional: {noun: object, second: portable}
  burn:
    description: "Set something alight."
    params: {actor: animate}
    optional: {noun: object, second: portable}
  rub:
    description: "Wipe, polish or smear the noun."
    params: {actor: animate}
    optional: {noun: object, second: portable}
  make:
    description: "Build or prepare something from materials."
    params: {actor: animate}
    optional: {noun: object, second: portable}
  wear:
    description: "Put on clothing."
    params: {actor: animate}
    optional: {noun: portable}
  take-off:
    description: "Remove clothing."
    params: {actor: animate}
    optional: {noun: portable}
  eat:
    description: "Consume something edible."
    params: {actor: animate}
    optional: {noun: object}
  drink:
    description: "Swallow a liquid."
    params: {actor: animate}
    optional: {noun: object}
  look-around:
    description: "Survey the surroundings."
    params: {actor: animate}
  examine:
    description: "Look at, watch or catch sight of one thing."
    params: {actor: animate}
    optional: {noun: object}
  search-for:
    description: "Hunt for the noun in or around the second."
    params: {actor: animate}
    optional: {noun: object, second: object}
  listen-to:
    description: "Hear or attend to a sound."
    params: {actor: animate}
    optional: {noun: object}
  smell:
    description: "Sniff something."
    params: {actor: animate}
    optional: {noun: object}
  touch:
    description: "Feel, pat or stroke something."
    params: {actor: animate}
    optional: {noun: object}
  read:
    description: "Read written matter."
    params: {actor: animate}
    optional: {noun: portable}
  say-to:
    description: "Make a remark or tell someone something."
    params: {actor: animate}
    optional: {listener: animate}
  ask-about:
    description: "Put a question to someone."
    params: {actor: animate}
    optional: {listener: animate, topic: object}
  ask-for:
    description: "Request or beg a thing or a favour."
    params: {actor: animate}
    optional: {listener: animate, noun: object}
  answer:
    description: "Reply to what was just said."
    params: {actor: animate}
    optional: {listener: animate}
  yell:
    description: "Shout, scream or call out."
    params: {actor: animate}
    optional: {listener: animate}
  say-sorry:
    description: "Apologise."
    params: {actor: animate}
    optional: {listener: animate}
  attack:
    description: "Hit, bite or otherwise do violence to the noun, up to killing it."
    params: {actor: animate}
    optional: {noun: object, second: portable}
  kiss:
    description: "Kiss or embrace someone."
    params: {actor: animate}
    optional: {noun: animate}
  cry:
    description: "Weep or wail."
    params: {actor: animate}
  laugh:
    description: "Show amusement."
    params: {actor: animate}
  think:
    description: "Reflect, remember or make up one's mind."
    params: {actor: animate}
  take-inventory:
    description: "List what is being carried."
    params: {actor: animate}
  save-game:
    description: "Write the current state to disk."
    params: {actor: animate}
  xyzzy:
    description: "Say the old magic word, to no effect."
    params: {actor: animate}
