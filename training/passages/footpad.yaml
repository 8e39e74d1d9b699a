# Agent tasks of a stealth game, for burglars and for those who guard against them.
types:
  Thief: Agent
  Guard: Agent
  Civilian: Agent
  Dog: Agent
  Loot: Entity
  Gadget: Entity
  Barrier: Entity
  Lamp: Entity
actions:
  Task.Move:
    params: {agent: Agent}
    optional: {toNode: NavNode, mark: Agent}
  Task.Creep:
    description: Move without making a sound.
    params: {agent: Agent}
    optional: {toNode: NavNode}
  Task.Sprint:
    params: {agent: Agent}
    optional: {toNode: NavNode}
  Task.Patrol:
    description: Walk a beat.
    params: {agent: Agent}
    optional: {node: NavNode}
  Task.Scale:
    params: {agent: Agent}
    optional: {fromNode: NavNode, toNode: NavNode, gadget: Entity}
  Task.DropDown:
    params: {agent: Agent}
    optional: {fromNode: NavNode, toNode: NavNode}
  Task.Conceal:
    description: Get out of sight.
    params: {agent: Agent}
    optional: {node: NavNode}
  Task.Shadow:
    description: Follow unnoticed.
    params: {agent: Agent, mark: Agent}
  Task.Pursue:
    params: {agent: Agent, mark: Agent}
  Task.Escape:
    params: {agent: Agent}
    optional: {fromNode: NavNode, mark: Agent}
  Task.Loiter:
    params: {agent: Agent}
    optional: {node: NavNode}
  Task.Eavesdrop:
    params: {agent: Agent}
    optional: {mark: Agent}
  Task.Surveil:
    description: Keep watch on, or peer at.
    params: {agent: Agent}
    optional: {mark: Agent, node: NavNode, entity: Entity}
  Task.Spot:
    description: Suddenly see.
    params: {agent: Agent}
    optional: {mark: Agent, entity: Entity}
  Task.Investigate:
    description: Search a place.
    params: {agent: Agent}
    optional: {node: NavNode, entity: Entity}
  Task.Unlock:
    params: {agent: Agent, entity: Entity}
    optional: {gadget: Entity}
  Task.Lock:
    params: {agent: Agent, entity: Entity}
  Task.Breach:
    description: Force, cut or smash a way through.
    params: {agent: Agent, entity: Entity}
    optional: {gadget: Entity}
  Task.OpenBarrier:
    params: {agent: Agent, entity: Entity}
  Task.Snuff:
    params: {agent: Agent, lamp: Lamp}
  Task.Kindle:
    params: {agent: Agent, lamp: Lamp}
  Task.Lift:
    description: Take or steal.
    params: {agent: Agent, loot: Entity}
    optional: {fromNode: NavNode, mark: Agent}
  Task.Plant:
    description: Leave an object somewhere.
    params: {agent: Agent, entity: Entity}
    optional: {toNode: NavNode}
  Task.Pass:
    params: {agent: Agent, entity: Entity, partner: Agent}
  Task.Lure:
    description: Distract with a noise or with bait.
    params: {agent: Agent}
    optional: {mark: Agent, entity: Entity}
  Task.Disguise:
    params: {agent: Agent}
    optional: {entity: Entity}
  Task.Subdue:
    description: Knock down or overpower.
    params: {agent: Agent, mark: Agent}
    optional: {gadget: Entity}
  Task.Bind:
    params: {agent: Agent, mark: Agent}
    optional: {gadget: Entity}
  Task.Untie:
    params: {agent: Agent, mark: Agent}
  Task.Signal:
    description: Whistle, wave or give a secret sign.
    params: {agent: Agent}
    optional: {partner: Agent}
  Task.RaiseAlarm:
    params: {agent: Agent}
  Task.Interrogate:
    params: {agent: Agent, mark: Agent}
  Task.Bark:
    description: Say a line.
    params: {agent: Agent}
    optional: {partner: Agent}
  Task.Doze:
    params: {agent: Agent}
    optional: {node: NavNode}
