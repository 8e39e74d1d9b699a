# Steps of a laboratory protocol runner. None has an actor.
actions:
  Dispense:
    description: Add a substance to a vessel.
    params: {reagent: substance, dst: labware}
    optional: {ml: number}
  Transfer:
    description: Move the contents of one vessel to another.
    params: {src: labware, dst: labware}
    optional: {ml: number}
  WeighOut:
    params: {reagent: substance, grams: number}
  Dissolve:
    params: {solute: substance, solvent: substance}
  Mix:
    description: Stir, shake or swirl.
    params: {vessel: labware}
    optional: {minutes: number, times: number}
  Heat:
    params: {vessel: labware}
    optional: {celsius: number, minutes: number}
  Cool:
    params: {vessel: labware}
    optional: {celsius: number, minutes: number}
  Centrifuge:
    params: {vessel: labware}
    optional: {rpm: number, minutes: number}
  Filter:
    params: {src: labware}
    optional: {dst: labware}
  Discard:
    optional: {reagent: substance, vessel: labware}
  Rinse:
    params: {vessel: labware}
    optional: {solvent: substance, times: number}
  Dry:
    params: {vessel: labware}
  Seal:
    params: {vessel: labware}
  Unseal:
    params: {vessel: labware}
  Label:
    params: {vessel: labware, text: text}
  MoveLabware:
    params: {vessel: labware, device: apparatus}
  MeasurePH:
    params: {vessel: labware}
  MeasureTemperature:
    params: {vessel: labware}
  Observe:
    params: {vessel: labware}
  Delay:
    params: {minutes: number}
  SwitchOn:
    params: {device: apparatus}
  SwitchOff:
    params: {device: apparatus}
