# The character controller of a third-person action-adventure game.
types: {person: character, animal: character, character: rig, tool: item, item: pickup, place: zone, rig: node, pickup: node, zone: node}
actions:
  move.jog:
    description: "default ground locomotion, at any ordinary pace"
    params: {self: rig}
    optional: {dest: node}
  move.dash:
    params: {self: rig}
    optional: {dest: node}
  move.sneak:
    description: "slow, silent locomotion"
    params: {self: rig}
    optional: {dest: node}
  move.retreat:
    description: "back off or run from a threat"
    params: {self: rig}
    optional: {threat: node, dest: node}
  move.tail:
    description: "follow or chase another character"
    params: {self: rig}
    optional: {mark: rig}
  move.jump:
    params: {self: rig}
    optional: {dest: node}
  move.double_jump:
    params: {self: rig}
  move.wall_slide:
    params: {self: rig}
    optional: {surface: zone}
  move.climb:
    params: {self: rig}
    optional: {surface: node}
  move.swim:
    params: {self: rig}
    optional: {dest: node}
  move.glide:
    description: "travel through the air"
    params: {self: rig}
    optional: {dest: node}
  move.brake:
    params: {self: rig}
  zone.enter:
    params: {self: rig}
    optional: {area: zone}
  zone.exit:
    params: {self: rig}
    optional: {area: zone}
  mount.board:
    description: "get on an animal or into a vehicle"
    params: {self: rig}
    optional: {ride: node}
  stance.idle:
    description: "stand or wait in place"
    params: {self: rig}
    optional: {area: zone}
  stance.crouch:
    params: {self: rig}
  stance.sit:
    params: {self: rig}
    optional: {seat: node}
  stance.prone:
    params: {self: rig}
    optional: {surface: node}
  stance.recover:
    description: "get back on the feet"
    params: {self: rig}
  stance.cover:
    description: "get out of sight"
    params: {self: rig}
    optional: {behind: node}
  item.grab:
    params: {self: rig}
    optional: {obj: pickup, src: node}
  item.release:
    description: "put down or let fall what is held"
    params: {self: rig}
    optional: {obj: pickup, dest: node}
  item.haul:
    description: "move while carrying or dragging a load"
    params: {self: rig}
    optional: {obj: node, dest: node}
  item.toss:
    params: {self: rig}
    optional: {obj: pickup, dest: node}
  item.offer:
    params: {self: rig}
    optional: {obj: pickup, receiver: rig}
  item.equip:
    params: {self: rig}
    optional: {obj: pickup}
  item.consume:
    description: "eat or drink"
    params: {self: rig}
    optional: {obj: pickup}
  item.craft:
    params: {self: rig}
    optional: {obj: pickup, held: tool}
  world.open:
    params: {self: rig}
    optional: {obj: node}
  world.shut:
    params: {self: rig}
    optional: {obj: node}
  world.shove:
    params: {self: rig}
    optional: {obj: node}
  world.smash:
    params: {self: rig}
    optional: {obj: node, held: tool}
  world.dig:
    params: {self: rig}
    optional: {area: zone, held: tool}
  world.checkpoint:
    params: {self: rig}
    optional: {area: zone}
  combat.melee:
    params: {self: rig}
    optional: {mark: node, held: pickup}
  combat.ranged:
    params: {self: rig}
    optional: {mark: node, held: pickup}
  combat.maul:
    description: "attack with teeth, claws or sting"
    params: {self: rig}
    optional: {mark: node}
  combat.grapple:
    description: "seize and hold another character"
    params: {self: rig}
    optional: {mark: rig}
  combat.finisher:
    description: "killing blow"
    params: {self: rig}
    optional: {mark: rig, held: pickup}
  combat.parry:
    params: {self: rig}
    optional: {mark: rig}
  combat.dodge:
    params: {self: rig}
    optional: {threat: node}
  magic.cast:
    params: {self: rig}
    optional: {mark: node, held: pickup}
  cam.focus:
    description: "turn the gaze on something"
    params: {self: rig}
    optional: {mark: node}
  sense.spot:
    params: {self: rig}
    optional: {mark: node}
  sense.scan:
    description: "search the surroundings"
    params: {self: rig}
    optional: {area: zone, mark: node}
  sense.listen:
    params: {self: rig}
    optional: {src: node}
  npc.talk:
    params: {self: rig}
    optional: {receiver: rig}
  npc.hail:
    description: "shout or call from a distance"
    params: {self: rig}
    optional: {receiver: rig}
  npc.taunt:
    params: {self: rig}
    optional: {receiver: rig}
  voice.growl:
    params: {self: rig}
    optional: {receiver: rig}
  emote.laugh:
    params: {self: rig}
  emote.sob:
    params: {self: rig}
  emote.cheer:
    params: {self: rig}
  emote.startle:
    params: {self: rig}
    optional: {src: node}
  emote.nod:
    params: {self: rig}
    optional: {receiver: rig}
  emote.point:
    params: {self: rig}
    optional: {mark: node}
  state.sleep:
    params: {self: rig}
    optional: {area: zone}
  state.wake:
    params: {self: rig}
  state.ragdoll:
    description: "lose footing and fall"
    params: {self: rig}
    optional: {dest: node}
  state.struggle:
    description: "thrash against a hold or a trap"
    params: {self: rig}
  state.die:
    params: {self: rig}
  state.respawn:
    description: "reappear at the last checkpoint"
    params: {self: rig}
    optional: {area: zone}
