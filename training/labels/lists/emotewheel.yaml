# Slash commands and interactions on an online game's emote wheel (invented, model-written).
types: {person: character, animal: character, character: toon, tool: item, item: obj, place: loc, toon: targetable, obj: targetable, loc: targetable}
actions:
  goto:
    description: "auto-walk to a spot or a target"
    params: {me: toon}
    optional: {dest: targetable}
  sprint:
    params: {me: toon}
    optional: {dest: targetable}
  fol:
    description: "auto-follow a player"
    params: {me: toon}
    optional: {tgt: toon}
  zonein:
    description: "enter a building or an area"
    params: {me: toon}
    optional: {zone: loc}
  zoneout:
    description: "leave the current area"
    params: {me: toon}
    optional: {zone: loc}
  hearth:
    description: "go back to your home"
    params: {me: toon}
    optional: {zone: loc}
  flee:
    params: {me: toon}
    optional: {tgt: targetable}
  jump:
    params: {me: toon}
    optional: {dest: targetable}
  climb:
    params: {me: toon}
    optional: {dest: targetable}
  swim:
    params: {me: toon}
    optional: {zone: loc}
  mount:
    description: "ride a mount or a vehicle"
    params: {me: toon}
    optional: {tgt: targetable}
  stay:
    description: "stop moving and wait"
    params: {me: toon}
    optional: {zone: loc}
  sit:
    params: {me: toon}
    optional: {on: targetable}
  lie:
    params: {me: toon}
    optional: {on: targetable}
  stand:
    params: {me: toon}
  zzz:
    description: "fall asleep"
    params: {me: toon}
    optional: {on: targetable}
  trip:
    description: "fall over"
    params: {me: toon}
    optional: {dest: targetable}
  stealth:
    description: "hide or sneak"
    params: {me: toon}
    optional: {zone: targetable}
  loot:
    description: "pick up or take an item"
    params: {me: toon}
    optional: {itm: obj, src: targetable}
  drop:
    params: {me: toon}
    optional: {itm: obj, dest: targetable}
  trade:
    description: "give an item to a player"
    params: {me: toon}
    optional: {itm: obj, tgt: toon}
  lug:
    description: "carry or drag something heavy"
    params: {me: toon}
    optional: {tgt: targetable, dest: targetable}
  toss:
    params: {me: toon}
    optional: {itm: targetable, dest: targetable}
  equip:
    description: "wear or wield"
    params: {me: toon}
    optional: {itm: obj}
  use:
    description: "interact with an object"
    params: {me: toon}
    optional: {itm: obj, on: targetable}
  open:
    params: {me: toon}
    optional: {itm: obj}
  craft:
    params: {me: toon}
    optional: {itm: obj, with: obj}
  chop:
    params: {me: toon}
    optional: {tgt: targetable, with: tool}
  dig:
    params: {me: toon}
    optional: {zone: targetable, with: tool}
  camp:
    description: "light a fire"
    params: {me: toon}
    optional: {zone: loc}
  nom:
    description: "eat"
    params: {me: toon}
    optional: {itm: targetable}
  drink:
    params: {me: toon}
    optional: {itm: targetable}
  say:
    params: {me: toon}
    optional: {tgt: toon}
  yell:
    params: {me: toon}
    optional: {tgt: toon}
  w:
    description: "whisper privately"
    params: {me: toon}
    optional: {tgt: toon}
  r:
    description: "reply to whoever spoke last"
    params: {me: toon}
    optional: {tgt: toon}
  ty:
    description: "thank someone"
    params: {me: toon}
    optional: {tgt: toon}
  hi:
    description: "greet"
    params: {me: toon}
    optional: {tgt: toon}
  beg:
    params: {me: toon}
    optional: {tgt: toon}
  scold:
    params: {me: toon}
    optional: {tgt: toon}
  look:
    params: {me: toon}
    optional: {tgt: targetable}
  insp:
    description: "examine closely"
    params: {me: toon}
    optional: {tgt: targetable}
  scan:
    description: "search the area for something"
    params: {me: toon}
    optional: {tgt: targetable, zone: loc}
  listen:
    params: {me: toon}
    optional: {tgt: targetable}
  hmm:
    description: "think it over"
    params: {me: toon}
  point:
    params: {me: toon}
    optional: {tgt: targetable}
  atk:
    description: "basic attack"
    params: {me: toon}
    optional: {tgt: targetable, wpn: obj}
  shoot:
    params: {me: toon}
    optional: {tgt: targetable, wpn: obj}
  grab:
    description: "catch hold of a player"
    params: {me: toon}
    optional: {tgt: toon}
  heal:
    description: "patch up or revive"
    params: {me: toon}
    optional: {tgt: toon}
  die:
    params: {me: toon}
  lol:
    description: "laugh"
    params: {me: toon}
    optional: {tgt: toon}
  smile:
    params: {me: toon}
    optional: {tgt: toon}
  cry:
    params: {me: toon}
  sigh:
    params: {me: toon}
  gasp:
    params: {me: toon}
  growl:
    params: {me: toon}
    optional: {tgt: toon}
  shiver:
    params: {me: toon}
  cheer:
    params: {me: toon}
  hug:
    params: {me: toon}
    optional: {tgt: toon}
  nod:
    params: {me: toon}
    optional: {tgt: toon}
  dance:
    params: {me: toon}
    optional: {tgt: toon}
  sing:
    params: {me: toon}
  afk:
    description: "flag yourself as away"
    params: {me: toon}
  lfg:
    description: "look for a dungeon group"
    params: {me: toon}
  ginv:
    description: "invite to your guild"
    params: {me: toon}
    optional: {tgt: toon}
  roll:
    description: "roll dice for loot"
    params: {me: toon}
  dab:
    params: {me: toon}
