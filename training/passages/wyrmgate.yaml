# Server events of an invented fantasy role-playing engine.
types:
  mob: node
  gear: node
  area: node
actions:
  nav.travel:
    description: Walk, run, ride, sail or fly somewhere.
    params: {ent: mob}
    optional: {cell: area, peer: mob}
  nav.enterCell:
    description: Go inside.
    params: {ent: mob}
    optional: {cell: area}
  nav.leaveCell:
    description: Go out or depart.
    params: {ent: mob}
    optional: {cell: area}
  nav.traverse:
    description: Climb, jump, dive or swim.
    params: {ent: mob}
    optional: {cell: area}
  nav.retreat:
    description: Flee.
    params: {ent: mob}
    optional: {peer: mob, cell: area}
  nav.halt:
    description: Stop moving or wait.
    params: {ent: mob}
    optional: {cell: area}
  pose.rest:
    description: Sit, lie down or sleep.
    params: {ent: mob}
    optional: {cell: area}
  pose.rise:
    description: Wake or get up.
    params: {ent: mob}
  pose.kneel:
    description: Kneel or bow.
    params: {ent: mob}
    optional: {peer: mob}
  chat.say:
    description: Any ordinary speech, questions included.
    params: {ent: mob}
    optional: {peer: mob}
  chat.cmd:
    description: Give an order.
    params: {ent: mob}
    optional: {peer: mob}
  chat.threat:
    description: Threaten or curse.
    params: {ent: mob}
    optional: {peer: mob}
  chat.emote:
    description: Laugh, weep, sigh or roar without words.
    params: {ent: mob}
  sense.spot:
    description: Notice or find something.
    params: {ent: mob, ref: node}
  sense.scan:
    description: Look at, search or listen.
    params: {ent: mob}
    optional: {ref: node}
  bag.loot:
    description: Pick up or take.
    params: {ent: mob, loot: gear}
    optional: {peer: mob, cell: area}
  bag.stow:
    description: Put something in or on something else.
    params: {ent: mob, loot: gear}
    optional: {ref: node}
  bag.xfer:
    description: Hand something to another.
    params: {ent: mob, loot: gear}
    optional: {peer: mob}
  bag.haul:
    description: Carry or drag.
    params: {ent: mob, loot: gear}
    optional: {cell: area}
  bag.consume:
    description: Eat or drink.
    params: {ent: mob}
    optional: {loot: gear}
  world.toggle:
    description: Open, shut, lock or unlock.
    params: {ent: mob, ref: node}
    optional: {tool: gear}
  world.smash:
    description: Break or cut.
    params: {ent: mob, loot: gear}
    optional: {tool: gear}
  world.craft:
    description: Make or repair.
    params: {ent: mob, loot: gear}
    optional: {tool: gear}
  world.burn:
    description: Set alight.
    params: {ent: mob, loot: gear}
  fight.hit:
    description: Attack.
    params: {ent: mob, victim: mob}
    optional: {tool: gear}
  fight.hurl:
    description: Throw.
    params: {ent: mob, loot: gear}
    optional: {ref: node}
  fight.snare:
    description: Seize or trap a creature.
    params: {ent: mob, victim: mob}
    optional: {tool: gear}
  fight.release:
    description: Set a creature free.
    params: {ent: mob, victim: mob}
  life.expire:
    description: Die.
    params: {ent: mob}
