# Operators of a story planner. They are plot-sized, so small movements and gestures have none.
types:
  mortal: agent
  monster: agent
  animal: agent
  weapon: item
  treasure: item
  food: item
  charm: item
actions:
  travel:
    description: the traveller changes place
    params: {traveller: agent}
    optional: {origin: place, destination: place}
  steal:
    description: take an item without its owner's consent
    params: {thief: agent, loot: item}
    optional: {victim: agent}
  acquire:
    description: come by an item honestly
    params: {taker: agent, item: item}
    optional: {location: place}
  transfer:
    params: {giver: agent, receiver: agent, item: item}
  abduct:
    description: carry someone off by force
    params: {villain: agent, victim: agent}
    optional: {lair: place}
  imprison:
    params: {jailer: agent, prisoner: agent}
    optional: {cell: place}
  rescue:
    description: free someone from captivity or danger
    params: {saviour: agent, captive: agent}
    optional: {from: place}
  attack:
    params: {aggressor: agent, defender: agent}
    optional: {arms: item}
  slay:
    params: {killer: agent, victim: agent}
    optional: {arms: item}
  enchant:
    description: put a spell on someone or change their shape
    params: {caster: agent, subject: agent}
    optional: {focus: item}
  disenchant:
    params: {caster: agent, subject: agent}
    optional: {focus: item}
  heal:
    params: {healer: agent, patient: agent}
    optional: {remedy: item}
  marry:
    params: {spouse: agent, partner: agent}
    optional: {venue: place}
  order:
    description: give a command or set a task
    params: {superior: agent}
    optional: {subordinate: agent}
  request:
    description: ask for help or for a thing
    params: {petitioner: agent}
    optional: {patron: agent, item: item}
  promise:
    params: {promiser: agent}
    optional: {promisee: agent}
  refuse:
    params: {refuser: agent}
    optional: {petitioner: agent}
  threaten:
    params: {bully: agent}
    optional: {victim: agent}
  inform:
    description: any other speech
    params: {speaker: agent}
    optional: {hearer: agent}
  discover:
    params: {finder: agent}
    optional: {item: item, person: agent, location: place}
  conceal:
    params: {hider: agent, item: item}
    optional: {location: place}
  banish:
    params: {ruler: agent, exile: agent}
    optional: {from: place}
  perish:
    params: {deceased: agent}
