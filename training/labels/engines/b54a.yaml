types: {survivor: soul, critter: soul, haunt: soul, tool: relic}
actions:
  move-to: {params: {npc: soul}, optional: {dest: object, speed: [creep, walk, run]}}
  speak-line: {params: {npc: soul}, optional: {to: soul, topic: text}}
  stare-at: {params: {npc: soul}, optional: {target: object}}
  make-face: {description: 'smile, frown, laugh, weep or otherwise show a feeling', params: {npc: soul}, optional: {mood: [happy, afraid, angry, sad, surprised]}}
  twitch-limb: {description: 'nod, wave, point, shrug or shudder', params: {npc: soul}, optional: {part: [head, hand, shoulders, body]}}
  grab-item: {params: {npc: soul}, optional: {item: relic}}
  maul-victim: {params: {npc: soul}, optional: {victim: soul}}
  scream-out: {params: {npc: soul}, optional: {sound: text}}
