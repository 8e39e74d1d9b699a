# The orders of a heist game.
actions:
  MOVE_TO:
    params: {crook: operator, area: sector}
  SNEAK:
    params: {crook: operator}
    optional: {area: sector}
  HIDE:
    params: {crook: operator}
    optional: {area: sector}
  TAKE:
    params: {crook: operator, loot: swag}
    optional: {area: sector}
  GIVE:
    params: {crook: operator, loot: swag, mate: operator}
  SAY:
    params: {crook: operator}
    optional: {mate: operator}
  CASE_JOINT:
    params: {crook: operator, area: sector}
  PICK_LOCK:
    params: {crook: operator, barrier: fixture}
    optional: {gear: swag}
  CRACK_SAFE:
    params: {crook: operator, barrier: fixture}
    optional: {combination: number}
  DISABLE_DEVICE:
    params: {crook: operator, sensor: fixture}
    optional: {gear: swag}
  TRIP_ALARM:
    params: {crook: operator}
    optional: {sensor: fixture}
  PICKPOCKET:
    params: {crook: operator, victim: operator}
    optional: {loot: swag}
  DISGUISE_SELF:
    params: {crook: operator}
    optional: {persona: text}
  DISTRACT:
    params: {crook: operator, victim: operator}
  KNOCK_OUT:
    params: {crook: operator, victim: operator}
    optional: {gear: swag}
  TIE_UP:
    params: {crook: operator, victim: operator}
    optional: {gear: swag}
  RAPPEL:
    params: {crook: operator}
    optional: {area: sector}
  STASH_LOOT:
    params: {crook: operator, loot: swag}
    optional: {area: sector}
  FLEE:
    params: {crook: operator}
    optional: {area: sector}
