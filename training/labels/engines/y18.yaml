types: {}
actions:
  Shoot: {description: attempt at the basket, params: {shooter: athlete}}
  Throw: {description: send the ball to a teammate, params: {thrower: athlete}, optional: {catcher: athlete}}
  Free_Throw: {description: penalty attempt from the line, params: {thrower: athlete}}
  Throw_In: {description: restart from the sideline, params: {thrower: athlete}, optional: {catcher: athlete}}
  Foul: {description: illegal contact, params: {offender: athlete}, optional: {victim: athlete}}
  Rebound: {description: collect a miss, params: {player: athlete}}
