# Cues for the sitcom scene player.
actions:
  ENTER: {description: Actor comes on to a set., params: {actor: cast}, optional: {set: set}}
  EXIT: {description: Actor leaves the set., params: {actor: cast}, optional: {set: set}}
  X_TO: {description: Actor crosses to a piece of furniture., params: {actor: cast, mark: furniture}}
  SIT: {description: Sit down., params: {actor: cast}, optional: {seat: furniture}}
  RISE: {description: Get up from sitting., params: {actor: cast}, optional: {seat: furniture}}
  SAY: {description: Speak a line aloud., params: {actor: cast}, optional: {to: cast}}
  PROP_GET: {description: Pick up a prop., params: {actor: cast, prop: prop}, optional: {from: furniture}}
  PROP_SET: {description: Put a prop down., params: {actor: cast, prop: prop}, optional: {onto: furniture}}
  PROP_PASS: {description: Hand a prop to another actor., params: {actor: cast, prop: prop, to: cast}}
  LAUGH: {description: Play the laugh animation., params: {actor: cast}}
  SIGH: {description: Play the sigh animation., params: {actor: cast}}
  HUG: {description: Two actors embrace., params: {actor: cast, partner: cast}}
  LOOK_AT: {description: Turn the head to someone., params: {actor: cast, target: cast}}
  SIP: {description: Drink from a prop., params: {actor: cast}, optional: {prop: prop}}
