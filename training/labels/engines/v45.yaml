types: {}
actions:
  walk_to: {params: {npc: npc}, optional: {target: object}}
  jump: {params: {npc: npc}, optional: {onto: object}}
  grab: {params: {npc: npc, obj: object}}
  throw: {params: {npc: npc, obj: object}, optional: {at: object}}
  break: {params: {npc: npc, obj: object}, optional: {with: object}}
  look_at: {params: {npc: npc}, optional: {target: object}}
  help: {params: {helper: npc, helped: npc}}
  laugh: {params: {npc: npc}}
