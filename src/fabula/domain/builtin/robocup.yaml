# Simulated football, with the events of Chen and Mooney (2008). Purple plays from the left (_l), pink from the right (_r).
types:
  purple_player: player
  pink_player: player
  goalie: player
entities:
  purple1: {type: [purple_player, goalie], gender: male, aliases: [purple goalie, purple goalkeeper, purple keeper]}
  purple2: {type: purple_player, gender: male}
  purple3: {type: purple_player, gender: male}
  purple4: {type: purple_player, gender: male}
  purple5: {type: purple_player, gender: male}
  purple6: {type: purple_player, gender: male}
  purple7: {type: purple_player, gender: male}
  purple8: {type: purple_player, gender: male}
  purple9: {type: purple_player, gender: male}
  purple10: {type: purple_player, gender: male}
  purple11: {type: purple_player, gender: male}
  pink1: {type: [pink_player, goalie], gender: male, aliases: [pink goalie, pink goalkeeper, pink keeper]}
  pink2: {type: pink_player, gender: male}
  pink3: {type: pink_player, gender: male}
  pink4: {type: pink_player, gender: male}
  pink5: {type: pink_player, gender: male}
  pink6: {type: pink_player, gender: male}
  pink7: {type: pink_player, gender: male}
  pink8: {type: pink_player, gender: male}
  pink9: {type: pink_player, gender: male}
  pink10: {type: pink_player, gender: male}
  pink11: {type: pink_player, gender: male}
  play_on: {type: mode, aliases: [play on, play resumes]}
  kick_off_l: {type: mode, aliases: [purple kick off, purple kickoff]}
  kick_off_r: {type: mode, aliases: [pink kick off, pink kickoff]}
  kick_in_l: {type: mode, aliases: [purple kick in, purple throw in]}
  kick_in_r: {type: mode, aliases: [pink kick in, pink throw in]}
  free_kick_l: {type: mode, aliases: [purple free kick]}
  free_kick_r: {type: mode, aliases: [pink free kick]}
  corner_kick_l: {type: mode, aliases: [purple corner kick, purple corner]}
  corner_kick_r: {type: mode, aliases: [pink corner kick, pink corner]}
  goal_kick_l: {type: mode, aliases: [purple goal kick]}
  goal_kick_r: {type: mode, aliases: [pink goal kick]}
  offside_l: {type: mode, aliases: [purple offside]}
  offside_r: {type: mode, aliases: [pink offside]}
  goal_l: {type: mode, aliases: [purple goal, purple scores]}
  goal_r: {type: mode, aliases: [pink goal, pink scores]}
fluents:
  has_ball:
    description: the player has the ball
    params: {player: player}
    single: player
    phrases: [has the ball, holds the ball, controls the ball]
  teammates:
    description: the two play for the same team
    params: {one: player, other: player}
    static: true
relations:
  - teammates(a, b) for a in purple_player for b in purple_player
  - teammates(a, b) for a in pink_player for b in pink_player
actions:
  pass:
    description: play the ball to a team-mate
    params: {passer: player, receiver: player}
    roles: {passer: agent, receiver: recipient}
    preconditions:
      - has_ball(passer)
      - teammates(passer, receiver) and passer != receiver
    effects: [has_ball(receiver)]
  badPass:
    description: make a pass that an opponent intercepts
    params: {passer: player, interceptor: player}
    roles: {passer: agent}
    preconditions:
      - has_ball(passer)
      - not teammates(passer, interceptor)
    effects: [has_ball(interceptor)]
  turnover:
    description: lose the ball to an opponent
    params: {loser: player, winner: player}
    roles: {loser: agent, winner: recipient}
    preconditions:
      - has_ball(loser)
      - not teammates(loser, winner)
    effects: [has_ball(winner)]
  kick:
    description: kick or shoot the ball
    params: {player: player}
    roles: {player: agent}
    preconditions: [has_ball(player)]
    effects: [not has_ball(_)]
  steal:
    description: take the ball away from an opponent
    params: {player: player}
    roles: {player: agent}
    preconditions: [not has_ball(player)]
    effects: [has_ball(player)]
  block:
    description: block or save a shot
    params: {player: player}
    roles: {player: agent}
    preconditions: [not has_ball(player)]
    effects: [has_ball(player)]
  defense:
    description: defend the goal and stop an attack
    params: {player: player, defender: player}
    roles: {player: agent}
    preconditions: [player = defender]  # the game's log names the defending player twice
    effects: [has_ball(defender)]
  playmode:
    description: the referee stops or restarts play
    params: {mode: mode}
    effects: [not has_ball(_)]
  ballstopped:
    description: the ball stops rolling
    effects: [not has_ball(_)]
