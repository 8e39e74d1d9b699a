# The match events of a rugby game.
actions:
  RunTo:
    description: Run, with or without the ball.
    params: {athlete: player}
    optional: {zone: turf, metres: number}
  WalkTo:
    description: Go somewhere at a walk.
    params: {athlete: player}
    optional: {zone: turf}
  PickUp:
    description: Lift something from the ground.
    params: {athlete: player, item: equipment}
  Speak:
    description: Talk or shout.
    params: {athlete: player}
    optional: {receiver: player}
  PassBall:
    description: Throw the ball to a team-mate.
    params: {athlete: player}
    optional: {receiver: player}
  CatchBall:
    description: Take the ball out of the air.
    params: {athlete: player}
  KickBall:
    description: Kick from the hand in open play.
    params: {athlete: player}
    optional: {zone: turf, metres: number}
  DropBall:
    description: Lose hold of the ball.
    params: {athlete: player}
  Tackle:
    description: Bring an opponent to the ground.
    params: {athlete: player, opponent: player}
  Sidestep:
    description: Dodge a defender.
    params: {athlete: player}
    optional: {opponent: player}
  ScoreTry:
    description: Ground the ball over the line.
    params: {athlete: player}
  KickGoal:
    description: Put the ball between the posts.
    params: {athlete: player}
    optional: {metres: number}
  BlowWhistle:
    description: Stop or start play.
    params: {official: player}
  ShowCard:
    description: Caution or dismiss a player.
    params: {official: player, athlete: player}
    optional: {card: text}
  Drink:
    description: Have a drink.
    params: {athlete: player}
    optional: {item: equipment}
  Celebrate:
    description: Cheer or dance for joy.
    params: {athlete: player}
