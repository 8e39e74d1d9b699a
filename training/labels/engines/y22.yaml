types: {computer: device, printer: device, locker: device, pump: device, camera: device, device: stuff, crate: stuff, drone: crew}
actions:
  MoveTo: {description: travel somewhere, params: {crew: crew}, optional: {deck: object}}
  Acquire: {description: add to inventory, params: {crew: crew, stuff: stuff}}
  Discard: {description: remove from inventory, params: {crew: crew, stuff: stuff}, optional: {deck: deck}}
  Transfer: {description: hand to someone, params: {crew: crew, stuff: stuff, receiver: crew}}
  PowerOn: {description: start a machine, params: {crew: crew, device: device}}
  PowerOff: {description: shut a machine down, params: {crew: crew, device: device}}
  Hack: {description: break into a system, params: {crew: crew, system: computer}}
  Repair: {description: mend, params: {crew: crew, device: device}, optional: {using: stuff}}
  Unseal: {description: open, params: {crew: crew, stuff: stuff}, optional: {using: stuff}}
  Examine: {description: look over, params: {crew: crew, thing: object}}
  Comm: {description: speak, params: {crew: crew}, optional: {receiver: crew}}
  Rest: {description: sit or lie down, params: {crew: crew}}
  Salute: {description: formal greeting, params: {crew: crew}, optional: {receiver: crew}}
