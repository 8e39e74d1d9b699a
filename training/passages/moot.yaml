# Procedure of a courtroom drama game.
actions:
  ComeIn:
    params: {Person: Participant}
    optional: {Seat: CourtPlace}
  GoOut:
    params: {Person: Participant}
    optional: {Seat: CourtPlace}
  Approach:
    params: {Person: Participant}
    optional: {Seat: CourtPlace, Listener: Participant}
  AllRise:
    description: get to one's feet
    params: {Person: Participant}
  BeSeated:
    params: {Person: Participant}
    optional: {Seat: CourtPlace}
  BangGavel:
    params: {Person: Participant}
    optional: {Times: number}
  CallWitness:
    params: {Speaker: Participant, Witness: Participant}
  TakeOath:
    params: {Witness: Participant}
  EnterPlea:
    params: {Accused: Participant, Plea: text}
  Examine:
    description: put a question to a witness
    params: {Speaker: Participant, Witness: Participant}
  Testify:
    description: give an answer under oath
    params: {Witness: Participant}
    optional: {Listener: Participant}
  Object:
    params: {Speaker: Participant}
    optional: {Ground: text}
  Sustain:
    description: allow an objection
    params: {Speaker: Participant}
    optional: {Listener: Participant}
  Overrule:
    description: reject an objection
    params: {Speaker: Participant}
    optional: {Listener: Participant}
  ProduceExhibit:
    params: {Person: Participant, Exhibit: Evidence}
    optional: {Listener: Participant}
  InspectExhibit:
    params: {Person: Participant, Exhibit: Evidence}
  Identify:
    description: point somebody out
    params: {Witness: Participant, Accused: Participant}
  Address:
    description: any other speech
    params: {Speaker: Participant}
    optional: {Listener: Participant}
  Confer:
    description: talk privately
    params: {Person: Participant, Listener: Participant}
  Outburst:
    params: {Person: Participant}
  Rebuke:
    params: {Speaker: Participant, Listener: Participant}
  Adjourn:
    params: {Speaker: Participant}
    optional: {Minutes: number}
  ReturnVerdict:
    params: {Speaker: Participant, Verdict: text}
  Jail:
    params: {Accused: Participant, Judge: Participant}
    optional: {Years: number}
  Fine:
    params: {Accused: Participant, Judge: Participant, Amount: number}
  Acquit:
    params: {Accused: Participant, Judge: Participant}
  LeadAway:
    params: {Officer: Participant, Person: Participant}
    optional: {Seat: CourtPlace}
  TakeNotes:
    params: {Person: Participant}
  Sob:
    params: {Person: Participant}
