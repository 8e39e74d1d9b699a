# Interactions of a dynasty game about kings and their courts.
types:
  Royal: Character
  Noble: Character
  Commoner: Character
  Cleric: Character
  Animal: Character
  Regalia: Artifact
  Document: Artifact
  Treasure: Artifact
actions:
  TravelTo:
    params: {Initiator: Character}
    optional: {Origin: Holding, Destination: Holding}
  SummonToCourt:
    description: Send for someone.
    params: {Ruler: Character, Subject: Character}
  DismissFromPresence:
    params: {Ruler: Character, Subject: Character}
  DispatchEnvoy:
    description: Send someone on an errand.
    params: {Ruler: Character, Envoy: Character}
    optional: {Destination: Holding, Recipient: Character}
  HoldCourt:
    description: Sit in state or in council.
    params: {Ruler: Character}
    optional: {Seat: Holding}
  PayHomage:
    description: Bow or kneel to a superior.
    params: {Subject: Character}
    optional: {Ruler: Character}
  Petition:
    params: {Petitioner: Character}
    optional: {Ruler: Character}
  GrantPetition:
    params: {Ruler: Character}
    optional: {Petitioner: Character}
  DenyPetition:
    params: {Ruler: Character}
    optional: {Petitioner: Character}
  Proclaim:
    description: Announce or decree something publicly.
    params: {Ruler: Character}
  Counsel:
    description: Give advice.
    params: {Advisor: Character}
    optional: {Ruler: Character}
  Flatter:
    params: {Initiator: Character, Recipient: Character}
  Insult:
    params: {Initiator: Character, Recipient: Character}
  Converse:
    description: Speech that no other interaction covers.
    params: {Initiator: Character}
    optional: {Recipient: Character}
  SendGift:
    params: {Initiator: Character, Recipient: Character}
    optional: {Artifact: Artifact}
  Bribe:
    params: {Initiator: Character, Recipient: Character}
    optional: {Artifact: Artifact}
  SignDocument:
    params: {Initiator: Character, Artifact: Artifact}
  ReadDocument:
    params: {Initiator: Character, Artifact: Artifact}
  DestroyArtifact:
    params: {Initiator: Character, Artifact: Artifact}
  SeizeArtifact:
    params: {Initiator: Character, Artifact: Artifact}
    optional: {Owner: Character}
  Crown:
    params: {Initiator: Character, Heir: Character}
    optional: {Artifact: Artifact, Seat: Holding}
  Abdicate:
    params: {Ruler: Character}
    optional: {Heir: Character}
  GrantTitle:
    description: Knight, ennoble or appoint to an office.
    params: {Ruler: Character, Subject: Character}
  RevokeTitle:
    params: {Ruler: Character, Subject: Character}
  Imprison:
    params: {Ruler: Character, Prisoner: Character}
    optional: {Seat: Holding}
  Pardon:
    description: Forgive or set free.
    params: {Ruler: Character, Prisoner: Character}
  Exile:
    params: {Ruler: Character, Subject: Character}
  Execute:
    params: {Ruler: Character, Prisoner: Character}
  ProposeMarriage:
    params: {Suitor: Character, Beloved: Character}
  Wed:
    params: {Suitor: Character, Beloved: Character}
    optional: {Seat: Holding}
  HostFeast:
    params: {Host: Character}
    optional: {Guest: Character, Seat: Holding}
  GoHunting:
    params: {Initiator: Character}
    optional: {Destination: Holding}
  Disguise:
    params: {Initiator: Character}
    optional: {Artifact: Artifact}
  SpyOn:
    params: {Initiator: Character, Recipient: Character}
  ChallengeToDuel:
    params: {Initiator: Character, Rival: Character}
  DeclareWar:
    params: {Ruler: Character, Rival: Character}
  Besiege:
    params: {Initiator: Character, Seat: Holding}
  Mourn:
    params: {Initiator: Character}
    optional: {Deceased: Character}
  Die:
    params: {Initiator: Character}
