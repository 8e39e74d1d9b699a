# Verbs of an escape-room game.
actions:
  EnterRoom: {params: {player: Agent, room: Room}}
  LeaveRoom: {params: {player: Agent, room: Room}}
  Examine: {params: {player: Agent, target: object}}
  Take: {params: {player: Agent, item: Pickup}, optional: {source: Fixture}}
  PutIn: {params: {player: Agent, item: Pickup, container: Fixture}}
  Open: {params: {player: Agent, fixture: Fixture}}
  Close: {params: {player: Agent, fixture: Fixture}}
  Lock: {params: {player: Agent, fixture: Fixture}}
  Push: {params: {player: Agent, fixture: Fixture}}
  Pull: {params: {player: Agent, fixture: Fixture}}
  Break: {params: {player: Agent, target: object}, optional: {tool: Pickup}}
  Light: {params: {player: Agent, item: Pickup}}
  Extinguish: {params: {player: Agent, item: Pickup}}
  Knock: {params: {player: Agent, fixture: Fixture}, optional: {times: number}}
  EnterCode: {params: {player: Agent, code: number}, optional: {device: Fixture}}
  Hide: {params: {player: Agent, spot: Fixture}}
  Follow: {params: {follower: Agent, leader: Agent}}
  Scream: {params: {player: Agent}}
  Wait: {params: {player: Agent}, optional: {seconds: number}}
