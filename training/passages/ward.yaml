# Procedures of a hospital training simulator, with abbreviated names.
types:
  clinician: human
  patient: human
  visitor: human
  drug: equipment
  instrument: equipment
  record: equipment
  supply: equipment
actions:
  ADMIT_PT:
    description: book a patient in
    params: {staff: human, pt: human}
    optional: {loc: unit}
  DISCH_PT:
    description: discharge, send home
    params: {staff: human, pt: human}
  XFER_PT:
    description: wheel or move a patient
    params: {staff: human, pt: human}
    optional: {orig: unit, dest: unit}
  EXAM:
    description: physical examination
    params: {staff: human, pt: human}
    optional: {instr: instrument}
  CHK_PULSE:
    params: {staff: human, pt: human}
  CHK_TEMP:
    description: take the temperature
    params: {staff: human, pt: human}
    optional: {instr: instrument}
  CHK_BP:
    description: measure blood pressure
    params: {staff: human, pt: human}
  AUSC:
    description: listen to the chest
    params: {staff: human, pt: human}
    optional: {instr: instrument}
  DRAW_BLD:
    description: take a blood sample
    params: {staff: human, pt: human}
  XRAY:
    description: X-ray or scan
    params: {staff: human, pt: human}
  DIAG:
    description: name the illness
    params: {staff: human, dx: text}
    optional: {pt: human}
  RX:
    description: prescribe
    params: {staff: human, med: drug}
    optional: {pt: human, mg: number}
  INJ:
    description: inject
    params: {staff: human, pt: human}
    optional: {med: drug, mg: number}
  GIVE_PO:
    description: give medicine by mouth
    params: {staff: human, pt: human, med: drug}
    optional: {count: number}
  START_IV:
    description: set up a drip
    params: {staff: human, pt: human}
    optional: {med: drug}
  ANESTH:
    description: put under anaesthetic
    params: {staff: human, pt: human}
  INCISE:
    params: {staff: human, pt: human}
    optional: {instr: instrument}
  SUTURE:
    description: stitch a wound
    params: {staff: human, pt: human}
    optional: {count: number}
  DRESS_WND:
    description: bandage
    params: {staff: human, pt: human}
    optional: {item: equipment}
  CPR:
    description: chest compressions
    params: {staff: human, pt: human}
    optional: {mins: number}
  DEFIB:
    description: electric shock to the heart
    params: {staff: human, pt: human}
    optional: {joules: number}
  SCRUB:
    description: wash hands
    params: {staff: human}
  PPE_ON:
    description: put on gloves, mask or gown
    params: {staff: human, item: equipment}
  PPE_OFF:
    params: {staff: human, item: equipment}
  PASS_INSTR:
    params: {staff: human, item: equipment, to_staff: human}
  CHART_RD:
    description: read notes or results
    params: {staff: human, doc: record}
  CHART_WR:
    description: write or sign notes
    params: {staff: human, doc: record}
  PAGE:
    description: summon by phone or bleep
    params: {staff: human, person: human}
  REASSURE:
    params: {person: human, listener: human}
  TALK:
    params: {person: human}
    optional: {listener: human}
  GOTO:
    params: {person: human}
    optional: {dest: unit, listener: human}
  SIT:
    params: {person: human}
    optional: {loc: unit}
  LIE:
    params: {person: human}
    optional: {loc: unit}
  WAIT:
    params: {person: human}
    optional: {loc: unit, mins: number}
  COUGH:
    params: {pt: human}
  VOMIT:
    params: {pt: human}
  GROAN:
    params: {pt: human}
  FAINT:
    params: {pt: human}
  WAKE:
    params: {pt: human}
  SLEEP:
    params: {pt: human}
  SWALLOW:
    params: {pt: human, med: drug}
    optional: {count: number}
