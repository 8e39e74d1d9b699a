types: {Crew: Actor, Animal: Actor, Droid: Actor}
actions:
  GoTo: {params: {who: Actor, room: Room}}
  Repair: {params: {who: Actor, what: Cargo}, optional: {tool: Cargo}}
  Scan: {description: examine closely, params: {who: Actor, what: Cargo}}
  Fire: {params: {who: Actor}, optional: {at: Actor, shots: number}}
  Press: {params: {who: Actor, what: Cargo}, optional: {times: number}}
  Take: {params: {who: Actor, what: Cargo}}
  Drop: {params: {who: Actor, what: Cargo}}
  Pause: {params: {who: Actor}, optional: {seconds: number}}
  Speak: {params: {speaker: Actor}, optional: {listener: Actor, words: text}}
