types: {character: entity, npc: character, creature: character, prop: entity, portable: prop, fixture: prop, door: fixture, room: entity}
actions:
  Walk_Fwd_01: {description: go somewhere at an ordinary pace, params: {actor: character}, optional: {to: entity, from: entity}}
  Walk_Stroll_01: {params: {actor: character}, optional: {to: entity}}
  Walk_March_01: {description: stride or stamp with purpose, params: {actor: character}, optional: {to: entity}}
  Run_Fwd_01: {params: {actor: character}, optional: {to: entity, from: entity}}
  Move_Generic: {description: 'any other travel: climb, jump, crawl, ride, swim, fly', params: {actor: character}, optional: {to: entity, from: entity}}
  Talk_Say_01: {params: {speaker: character}, optional: {listener: character}}
  Talk_Whisper_01: {description: 'speak low, murmur or mutter', params: {speaker: character}, optional: {listener: character}}
  Talk_Shout_01: {params: {speaker: character}, optional: {listener: character}}
  Talk_Ask_01: {description: put a question, params: {speaker: character}, optional: {listener: character}}
  Talk_Answer_01: {params: {speaker: character}, optional: {listener: character}}
  Look_Examine_01: {description: 'look at, watch or study', params: {actor: character}, optional: {noun: entity}}
  Look_Glance_01: {params: {actor: character}, optional: {noun: entity}}
  Item_Take_01: {description: 'pick up, take or draw out', params: {actor: character}, optional: {noun: prop, from: entity}}
  Item_Drop_01: {description: 'put down, place or let fall', params: {actor: character}, optional: {noun: prop, onto: entity}}
  Item_Give_01: {params: {giver: character}, optional: {gift: prop, recipient: character}}
  Item_Use_Generic: {description: any other handling of an object, params: {actor: character}, optional: {noun: prop, with: prop}}
  Door_Open_01: {params: {actor: character}, optional: {noun: prop}}
  Door_Close_01: {params: {actor: character}, optional: {noun: prop}}
  A_Sit_Down: {params: {actor: character}, optional: {'on': entity}}
  A_Stand_Up: {params: {actor: character}}
  A_Eat_Drink: {params: {actor: character}, optional: {noun: prop}}
  Fight_Attack_01: {description: any violence, params: {attacker: character}, optional: {victim: entity, with: prop}}
  Touch_Person_01: {description: 'touch, hold, hug or kiss somebody', params: {actor: character}, optional: {other: character}}
  Gest_Nod_01: {params: {actor: character}, optional: {at: character}}
  Gest_Shrug_01: {params: {actor: character}}
  Gest_Generic: {description: any other gesture or small body movement, params: {actor: character}, optional: {at: entity}}
  Face_Smile_01: {description: 'smile, grin or laugh', params: {actor: character}, optional: {at: character}}
  Face_Frown_01: {params: {actor: character}, optional: {at: character}}
  Face_Generic: {description: 'any other show of feeling: tears, a sigh, a blush, a gasp', params: {actor: character}}
