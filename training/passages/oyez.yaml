# The moves of a courtroom drama game.
actions:
  Enter:
    description: Come or go into a place.
    params: {party: participant}
    optional: {room: chamber}
  Leave:
    description: Go out of a place.
    params: {party: participant}
    optional: {room: chamber}
  StandUp:
    description: Get to one's feet.
    params: {party: participant}
  SitDown:
    description: Take a seat.
    params: {party: participant}
  Remark:
    description: Say something that is no formal move.
    params: {party: participant}
    optional: {toward: participant}
  TakeItem:
    description: Pick something up.
    params: {party: participant, exhibit: evidence}
  CallWitness:
    description: Summon someone to give evidence.
    params: {party: participant, toward: participant}
  TakeOath:
    description: Swear to tell the truth.
    params: {party: participant}
  Examine:
    description: Put questions to a witness.
    params: {party: participant, toward: participant}
  Testify:
    description: Give evidence or answer from the stand.
    params: {party: participant}
  PresentExhibit:
    description: Show a piece of evidence.
    params: {party: participant, exhibit: evidence}
    optional: {toward: participant}
  Object:
    description: Protest against a question or an exhibit.
    params: {party: participant}
    optional: {grounds: text}
  Sustain:
    description: Accept an objection.
    params: {party: participant}
  Overrule:
    description: Reject an objection.
    params: {party: participant}
  EnterPlea:
    description: Answer the charge.
    params: {party: participant}
    optional: {plea: text}
  Deliberate:
    description: Consider the verdict.
    params: {party: participant}
    optional: {room: chamber}
  Convict:
    description: Find guilty.
    params: {party: participant, accused: participant}
  Acquit:
    description: Find not guilty.
    params: {party: participant, accused: participant}
  Sentence:
    description: Send to prison.
    params: {party: participant, accused: participant}
    optional: {years: number}
  Fine:
    description: Order to pay a penalty.
    params: {party: participant, accused: participant}
    optional: {sum: number}
  Adjourn:
    description: Suspend the hearing.
    params: {party: participant}
