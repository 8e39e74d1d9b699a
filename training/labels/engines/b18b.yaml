types: {}
actions:
  move_to: {params: {npc: character}, optional: {target: object, speed: [slow, normal, fast]}}
  enter: {params: {npc: character}, optional: {map: location}}
  leave: {params: {npc: character}, optional: {map: location}}
  follow: {params: {npc: character}, optional: {leader: character}}
  turn: {params: {npc: character}, optional: {toward: object, direction: [left, right, back, up, down]}}
  jump: {params: {npc: character}, optional: {onto: object}}
  wait: {params: {npc: character}, optional: {seconds: number}}
  talk: {params: {speaker: character}, optional: {listener: character, topic: text}}
  ask: {params: {speaker: character}, optional: {listener: character, topic: text}}
  shout: {params: {speaker: character}, optional: {listener: character}}
  show_emotion: {params: {npc: character, mood: [happy, sad, angry, surprised, afraid, confused]}}
  nod: {params: {npc: character}, optional: {to: character}}
  look_at: {params: {npc: character}, optional: {target: object}}
  search: {params: {npc: character}, optional: {where: object, for: object}}
  take_item: {params: {npc: character}, optional: {item: item, from: object, count: number}}
  give_item: {params: {giver: character}, optional: {item: item, recipient: character}}
  put_item: {params: {npc: character}, optional: {item: item, 'on': object}}
  use_item: {params: {npc: character, item: item}, optional: {'on': object}}
  equip: {params: {npc: character}, optional: {item: item}}
  consume: {params: {npc: character}, optional: {item: item}}
  pay_gold: {params: {giver: character}, optional: {recipient: character, amount: number}}
  open: {params: {npc: character}, optional: {target: item}}
  close: {params: {npc: character}, optional: {target: item}}
  sit: {params: {npc: character}, optional: {'on': object}}
  stand_up: {params: {npc: character}}
  sleep: {params: {npc: character}, optional: {in: object}}
  attack: {params: {npc: character}, optional: {enemy: object, weapon: item}}
  cast_spell: {params: {npc: character}, optional: {target: object, name: text}}
  heal: {params: {npc: character}, optional: {target: character}}
  collapse: {params: {npc: character}}
  die: {params: {npc: character}}
  join_party: {params: {npc: character}, optional: {leader: character}}
  play_sound: {optional: {sound: text, source: object}}
