types: {brawler: unit, animal: unit, monster: unit, weapon: loot, crate: loot, snack: loot}
actions:
  TaskMove: {description: go somewhere at any pace, optional: {goal: object}, params: {unit: unit}}
  TaskStrike: {description: 'hit, kick, stab or shoot', params: {victim: object, unit: unit}, optional: {weapon: loot}}
  TaskGrapple: {description: 'seize, hold or drag someone', params: {victim: unit, unit: unit}}
  TaskLoot: {description: pick something up, params: {loot: loot, unit: unit}}
  TaskHurl: {description: throw something, params: {loot: loot, unit: unit}, optional: {at: object}}
  AnimKnockdown: {description: fall to the ground, params: {unit: unit}}
  AnimGetUp: {description: get to one's feet, params: {unit: unit}}
  AnimSmirk: {description: 'smile, grin or laugh', params: {unit: unit}}
  AnimNod: {description: nod the head, params: {unit: unit}}
  AnimGlare: {description: look at someone or something, params: {target: object, unit: unit}}
  CmdBark: {description: speak any line, params: {speaker: unit}, optional: {listener: unit, topic: text}}
  CmdRoar: {description: 'a wordless cry, growl or groan', params: {unit: unit}, optional: {sound: text}}
