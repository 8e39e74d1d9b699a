# The actions of an ambulance crew simulator.
actions:
  walk_to:
    params: {medic: human, scene: setting}
  drive_to:
    params: {medic: human, scene: setting}
  take_item:
    params: {medic: human, supply: stores}
    optional: {scene: setting}
  give_item:
    params: {medic: human, supply: stores, listener: human}
  talk:
    params: {medic: human}
    optional: {listener: human}
  radio_in:
    params: {medic: human}
    optional: {listener: human}
  kneel:
    params: {medic: human}
  wash_hands:
    params: {medic: human}
  check_pulse:
    params: {medic: human, casualty: human}
  examine_patient:
    params: {medic: human, casualty: human}
  diagnose:
    params: {medic: human, casualty: human}
    optional: {condition: text}
  inject_drug:
    params: {medic: human, casualty: human}
    optional: {drug: medication, dose: number}
  give_oxygen:
    params: {medic: human, casualty: human}
  perform_cpr:
    params: {medic: human, casualty: human}
  defibrillate:
    params: {medic: human, casualty: human}
    optional: {joules: number}
  bandage_wound:
    params: {medic: human, casualty: human}
    optional: {supply: stores}
  splint_limb:
    params: {medic: human, casualty: human}
    optional: {supply: stores}
  stitch_wound:
    params: {medic: human, casualty: human}
  carry_patient:
    params: {medic: human, casualty: human}
    optional: {scene: setting}
  swallow_pill:
    params: {medic: human, drug: medication}
  collapse:
    params: {casualty: human}
    optional: {scene: setting}
  wake_up:
    params: {casualty: human}
  vomit:
    params: {casualty: human}
  cough:
    params: {casualty: human}
