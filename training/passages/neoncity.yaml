# Abilities of a cyberpunk and superhero game, with an engine's prefix.
types:
  Hero: Character
  Villain: Character
  Citizen: Character
  Drone: Character
actions:
  GA_Walk:
    params: {Instigator: Character}
    optional: {Dest: District, Friend: Character}
  GA_Dash:
    params: {Instigator: Character}
    optional: {Dest: District, Friend: Character}
  GA_Fly:
    params: {Instigator: Character}
    optional: {Dest: District, Friend: Character}
  GA_Leap:
    params: {Instigator: Character}
    optional: {Dest: District, Friend: Character}
  GA_WallCrawl:
    params: {Instigator: Character}
    optional: {Dest: District, Friend: Character}
  GA_Swing:
    params: {Instigator: Character}
    optional: {Dest: District, Friend: Character}
  GA_Land:
    params: {Instigator: Character}
    optional: {Dest: District}
  GA_Blink:
    description: short teleport
    params: {Instigator: Character}
    optional: {Source: District, Dest: District}
  GA_Plummet:
    description: fall from a height
    params: {Instigator: Character}
    optional: {Source: District, Storeys: number}
  GA_Cloak:
    description: turn invisible
    params: {Instigator: Character}
    optional: {Duration: number}
  GA_Decloak:
    params: {Instigator: Character}
  GA_SuitUp:
    params: {Instigator: Character}
    optional: {Payload: Thing}
  GA_Unmask:
    params: {Instigator: Character}
    optional: {Victim: Character}
  GA_Punch:
    params: {Instigator: Character, Victim: Character}
  GA_Kick:
    params: {Instigator: Character, Victim: Character}
  GA_Freeze:
    params: {Instigator: Character, Victim: Character}
  GA_Ensnare:
    params: {Instigator: Character, Victim: Character}
  GA_MindRead:
    params: {Instigator: Character, Victim: Character}
  GA_EnergyBlast:
    description: ray, beam or bolt
    params: {Instigator: Character}
    optional: {Victim: Character, Payload: Thing}
  GA_Shield:
    description: raise a force field
    params: {Instigator: Character}
    optional: {Friend: Character}
  GA_HeavyLift:
    params: {Instigator: Character, Payload: Thing}
  GA_Hurl:
    params: {Instigator: Character, Payload: Thing}
    optional: {Victim: Character, Dest: District}
  GA_Smash:
    params: {Instigator: Character, Payload: Thing}
  GA_CatchFalling:
    params: {Instigator: Character, Friend: Character}
  GA_Abduct:
    params: {Instigator: Character, Victim: Character}
    optional: {Dest: District}
  GA_JackIn:
    description: connect to a network
    params: {Instigator: Character, Node: Thing}
    optional: {Handle: text}
  GA_JackOut:
    params: {Instigator: Character}
    optional: {Node: Thing}
  GA_CrackIce:
    description: break computer security
    params: {Instigator: Character, Node: Thing}
    optional: {Passphrase: text}
  GA_Download:
    params: {Instigator: Character, Payload: Thing}
    optional: {Node: Thing}
  GA_Upload:
    params: {Instigator: Character, Payload: Thing}
    optional: {Node: Thing}
  GA_Wipe:
    description: erase data
    params: {Instigator: Character, Payload: Thing}
  GA_Implant:
    description: fit cyberware to someone
    params: {Instigator: Character, Payload: Thing, Friend: Character}
  GA_Wire:
    description: transfer money
    params: {Instigator: Character, Friend: Character, Credits: number}
  GA_Take:
    params: {Instigator: Character, Payload: Thing}
    optional: {Victim: Character}
  GA_Give:
    params: {Instigator: Character, Payload: Thing, Friend: Character}
  GA_Scan:
    description: look, with or without special senses
    params: {Instigator: Character}
    optional: {Victim: Character, Payload: Thing, Dest: District}
  GA_Speak:
    params: {Instigator: Character}
    optional: {Friend: Character}
  GA_Gloat:
    params: {Instigator: Character}
    optional: {Victim: Character}
  GA_Scream:
    params: {Instigator: Character}
  GA_TurnIn:
    description: hand over to the law
    params: {Instigator: Character, Victim: Character}
    optional: {Dest: District}
