# STRIPS operators for the puzzle solver. Every parameter is required.
actions:
  MOVE-AGENT: {description: The agent walks to a room., params: {ag: agent, dest: cell}}
  GRAB: {description: The agent picks up an object., params: {ag: agent, o: portable}}
  UNLOCK-DOOR: {description: The agent unlocks a door with a key., params: {ag: agent, d: door, k: key}}
  PUSH-BLOCK: {description: The agent pushes a block to a room., params: {ag: agent, b: block, dest: cell}}
  PULL-LEVER: {description: The agent works a lever or switch., params: {ag: agent, l: lever}}
  PASS-ITEM: {description: One agent gives an object to another., params: {giver: agent, taker: agent, o: portable}}
types: {key: portable}
