types: {survivor: actor, creature: actor, apparition: actor, tool: prop, fixture: prop, door: fixture}
actions:
  Walking: {params: {npc: actor}, optional: {dest: object}}
  Running: {params: {npc: actor}, optional: {dest: object}}
  Creeping: {params: {npc: actor}, optional: {dest: object}}
  Fleeing: {optional: {threat: object}, params: {npc: actor}}
  Pursuit: {params: {quarry: actor, npc: actor}}
  Entrance: {optional: {zone: zone}, params: {npc: actor}}
  Departure: {optional: {zone: zone}, params: {npc: actor}}
  Climbing: {params: {npc: actor}, optional: {'on': object}}
  Leap: {params: {npc: actor}, optional: {dest: object}}
  Movement: {params: {npc: actor}, optional: {dest: object}}
  Halt: {params: {npc: actor}}
  Turning: {params: {npc: actor}, optional: {toward: object}}
  Hiding: {params: {npc: actor}, optional: {cover: object}}
  Sitting: {params: {npc: actor}, optional: {'on': object}}
  Rising: {params: {npc: actor}}
  Lying: {params: {npc: actor}, optional: {'on': object}}
  Crouching: {params: {npc: actor}}
  Leaning: {params: {npc: actor}, optional: {'on': object}}
  Collapse: {params: {npc: actor}}
  Sleeping: {params: {npc: actor}}
  Waking: {params: {npc: actor}}
  Death: {params: {npc: actor}}
  Speech: {params: {speaker: actor}, optional: {hearer: actor}}
  Whispering: {params: {speaker: actor}, optional: {hearer: actor}}
  Shouting: {params: {speaker: actor}, optional: {hearer: actor}}
  Screaming: {params: {npc: actor}}
  Groaning: {params: {npc: actor}}
  Growling: {params: {npc: actor}}
  Looking: {optional: {focus: object}, params: {npc: actor}}
  Listening: {optional: {focus: object}, params: {npc: actor}}
  Searching: {optional: {area: object}, params: {npc: actor}}
  Reading: {optional: {text: prop}, params: {npc: actor}}
  Pickup: {params: {item: prop, npc: actor}, optional: {from: object}}
  Placement: {params: {item: prop, npc: actor}, optional: {'on': object}}
  Handover: {params: {item: prop, giver: actor}, optional: {receiver: actor}}
  Throwing: {params: {item: prop, npc: actor}, optional: {at: object}}
  Dragging: {params: {load: object, npc: actor}, optional: {dest: object}}
  Opening: {params: {item: prop, npc: actor}}
  Closing: {params: {item: prop, npc: actor}}
  Locking: {params: {item: prop, npc: actor}}
  Knocking: {params: {npc: actor}, optional: {'on': prop}}
  Lighting: {params: {item: prop, npc: actor}}
  Breaking: {params: {item: prop, npc: actor}}
  Eating: {params: {npc: actor}, optional: {item: object}}
  Drinking: {params: {npc: actor}, optional: {item: prop}}
  Interaction: {params: {npc: actor}, optional: {item: prop}}
  Attack: {params: {attacker: actor}, optional: {victim: object, weapon: prop}}
  Gunfire: {params: {attacker: actor}, optional: {victim: object, weapon: prop}}
  Seizing: {params: {victim: actor, attacker: actor}}
  Killing: {params: {victim: actor, attacker: actor}}
  Haunting: {params: {ghost: actor}, optional: {zone: zone}}
  Possession: {params: {victim: actor, ghost: actor}}
  Vanishing: {params: {npc: actor}}
  Embrace: {params: {npc: actor, other: actor}}
  Touching: {params: {npc: actor, target: object}}
  Nodding: {params: {npc: actor}}
  Headshake: {params: {npc: actor}}
  Shrugging: {params: {npc: actor}}
  Pointing: {params: {npc: actor}, optional: {at: object}}
  Shuddering: {params: {npc: actor}}
  Flinching: {params: {npc: actor}}
  Gesture: {params: {npc: actor}}
  Smiling: {params: {npc: actor}}
  Laughter: {params: {npc: actor}}
  Frowning: {params: {npc: actor}}
  Sobbing: {params: {npc: actor}}
  Sighing: {params: {npc: actor}}
  Gasping: {params: {npc: actor}}
  Expression: {params: {npc: actor}}
