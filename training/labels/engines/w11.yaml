types: {crew: agent, synth: agent, device: cargo, hatch: cargo, craft: cargo}
actions:
  move_to: {params: {agent: agent}, optional: {waypoint: object}}
  pilot: {params: {agent: agent}, optional: {ship: craft, heading: sector}}
  speak_to: {params: {agent: agent}, optional: {hearer: agent}}
  transmit: {description: speak by radio or send a message, params: {sender: agent}, optional: {receiver: agent}}
  inspect: {description: look at or scan, params: {agent: agent}, optional: {subject: object, using: cargo}}
  pick_up: {params: {agent: agent, load: cargo}}
  stow: {description: put something somewhere, params: {agent: agent, load: cargo}, optional: {in: object}}
  transfer: {params: {agent: agent, load: cargo}, optional: {to: agent}}
  open_hatch: {description: open any door or lid, params: {agent: agent, hatch: cargo}}
  seal_hatch: {params: {agent: agent, hatch: cargo}}
  power_on: {params: {agent: agent, system: object}}
  power_off: {params: {agent: agent, system: object}}
  press: {params: {agent: agent, control: cargo}}
  repair: {params: {agent: agent, system: object}, optional: {using: cargo}}
  fire_at: {params: {agent: agent}, optional: {hostile: object, using: cargo, shots: number}}
  suit_up: {params: {agent: agent}, optional: {gear: cargo}}
  take_seat: {params: {agent: agent}}
  fall_down: {params: {agent: agent}}
  signal: {params: {agent: agent, gesture: [nod, wave, salute, point, shrug]}}
  alarm: {description: a siren sounds}
