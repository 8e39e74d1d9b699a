# Player and character verbs of a period mystery adventure.
types:
  Sleuth: Person
  Suspect: Person
  Bystander: Person
  Pet: Person
  Clue: Thing
  Paper: Thing
  Fitting: Thing
actions:
  Visit:
    description: Go to a scene or call on a person.
    params: {Who: Person}
    optional: {Where: Scene, Whom: Person}
  Leave:
    params: {Who: Person}
    optional: {From: Scene}
  Tail:
    params: {Who: Person, Whom: Person}
  Flee:
    params: {Who: Person}
    optional: {Where: Scene}
  Stakeout:
    description: Wait in hiding.
    params: {Who: Person}
    optional: {Where: Scene}
  Examine:
    params: {Who: Person}
    optional: {What: Thing, Whom: Person, With: Thing}
  Search:
    params: {Who: Person}
    optional: {Where: Scene, Container: Thing}
  Discover:
    description: Find or notice something new.
    params: {Who: Person}
    optional: {What: Thing, Whom: Person, Where: Scene}
  Sniff:
    params: {Who: Person, What: Thing}
  Measure:
    params: {Who: Person, What: Thing}
  Collect:
    description: Pick up and keep.
    params: {Who: Person, What: Thing}
    optional: {From: Scene}
  Stash:
    params: {Who: Person, What: Thing}
    optional: {Container: Thing, Where: Scene}
  Present:
    description: Show evidence.
    params: {Who: Person, What: Thing}
    optional: {Whom: Person}
  HandOver:
    params: {Who: Person, What: Thing, Whom: Person}
  Read:
    params: {Who: Person, What: Thing}
  WriteNote:
    params: {Who: Person}
    optional: {What: Thing}
  Burn:
    params: {Who: Person, What: Thing}
  OpenUp:
    params: {Who: Person, What: Thing}
    optional: {With: Thing}
  Interview:
    description: Put a question.
    params: {Who: Person, Witness: Person}
  Testify:
    description: Answer, or tell what one knows.
    params: {Witness: Person}
    optional: {Whom: Person}
  Deny:
    params: {Who: Person}
    optional: {Whom: Person}
  Confess:
    params: {Who: Person}
    optional: {Whom: Person}
  Accuse:
    params: {Who: Person, Culprit: Person}
  Remark:
    description: Any other line.
    params: {Who: Person}
    optional: {Whom: Person}
  Overhear:
    params: {Who: Person}
    optional: {Whom: Person}
  Deduce:
    description: Think the matter over.
    params: {Who: Person}
  Apprehend:
    params: {Who: Person, Culprit: Person}
  Assault:
    params: {Who: Person, Whom: Person}
    optional: {With: Thing}
  Faint:
    params: {Who: Person}
  Ring:
    params: {Who: Person}
    optional: {What: Thing}
