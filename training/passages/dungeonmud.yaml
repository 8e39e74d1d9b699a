# Commands of a multi-user dungeon, as short as players type them. Socials have no help text.
types:
  pc: mob
  npc: mob
  beast: mob
  weapon: obj
  armour: obj
  container: obj
  food: obj
  light: obj
  exit: obj
actions:
  goto:
    description: walk to a room or a mob
    params: {ch: mob}
    optional: {room: room, vict: mob}
  enter:
    params: {ch: mob}
    optional: {room: room}
  leave:
    params: {ch: mob}
    optional: {room: room}
  flee:
    params: {ch: mob}
    optional: {vict: mob, room: room}
  follow:
    params: {ch: mob, vict: mob}
  sneak:
    params: {ch: mob}
    optional: {room: room}
  hide:
    params: {ch: mob}
    optional: {room: room}
  climb:
    params: {ch: mob}
    optional: {room: room}
  swim:
    params: {ch: mob}
    optional: {room: room}
  get:
    description: take an object, from a container or the floor
    params: {ch: mob, obj: obj}
    optional: {cont: obj, from: room}
  drop:
    params: {ch: mob, obj: obj}
    optional: {room: room}
  put:
    description: put an object into a container
    params: {ch: mob, obj: obj, cont: obj}
  give:
    params: {ch: mob, obj: obj, vict: mob}
  steal:
    params: {ch: mob, obj: obj}
    optional: {vict: mob}
  inv:
    description: go through one's own belongings
    params: {ch: mob}
  wear:
    params: {ch: mob, obj: obj}
  rem:
    params: {ch: mob, obj: obj}
  wield:
    params: {ch: mob, weap: obj}
  open:
    params: {ch: mob, obj: obj}
  close:
    params: {ch: mob, obj: obj}
  lock:
    params: {ch: mob, obj: obj}
    optional: {key: obj}
  unlock:
    params: {ch: mob, obj: obj}
    optional: {key: obj}
  pick:
    description: open a lock without its key
    params: {ch: mob, obj: obj}
  bash:
    description: break down or knock over by force
    params: {ch: mob}
    optional: {obj: obj, vict: mob}
  light:
    params: {ch: mob, obj: obj}
  eat:
    params: {ch: mob}
    optional: {obj: obj}
  drink:
    params: {ch: mob}
    optional: {obj: obj}
  fill:
    params: {ch: mob, cont: obj}
    optional: {from: room}
  look:
    params: {ch: mob}
    optional: {vict: mob, obj: obj, room: room}
  exa:
    description: examine closely
    params: {ch: mob}
    optional: {obj: obj, vict: mob}
  search:
    params: {ch: mob}
    optional: {room: room, obj: obj}
  listen:
    params: {ch: mob}
    optional: {vict: mob}
  read:
    params: {ch: mob, obj: obj}
  say:
    params: {ch: mob}
    optional: {vict: mob}
  ask:
    params: {ch: mob}
    optional: {vict: mob}
  yell:
    params: {ch: mob}
    optional: {vict: mob}
  whisper:
    params: {ch: mob}
    optional: {vict: mob}
  hit:
    params: {ch: mob, vict: mob}
    optional: {weap: obj}
  kill:
    params: {ch: mob, vict: mob}
    optional: {weap: obj}
  rescue:
    params: {ch: mob, vict: mob}
  bandage:
    params: {ch: mob, vict: mob}
  sit:
    params: {ch: mob}
    optional: {room: room}
  rest:
    params: {ch: mob}
    optional: {room: room}
  sleep:
    params: {ch: mob}
    optional: {room: room}
  stand:
    params: {ch: mob}
  wake:
    params: {ch: mob}
    optional: {vict: mob}
  grin:
    params: {ch: mob}
    optional: {vict: mob}
  cackle:
    params: {ch: mob}
    optional: {vict: mob}
  nod:
    params: {ch: mob}
    optional: {vict: mob}
  shrug:
    params: {ch: mob}
    optional: {vict: mob}
  groan:
    params: {ch: mob}
    optional: {vict: mob}
  gasp:
    params: {ch: mob}
    optional: {vict: mob}
  shudder:
    params: {ch: mob}
    optional: {vict: mob}
  sob:
    params: {ch: mob}
    optional: {vict: mob}
  curtsey:
    params: {ch: mob}
    optional: {vict: mob}
  hug:
    params: {ch: mob}
    optional: {vict: mob}
  pat:
    params: {ch: mob}
    optional: {vict: mob}
  poke:
    params: {ch: mob}
    optional: {vict: mob}
  thank:
    params: {ch: mob}
    optional: {vict: mob}
