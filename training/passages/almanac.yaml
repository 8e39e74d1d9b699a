# Predicates of a story-simulation engine, with numbered arguments. The descriptions say what each one holds.
actions:
  go:
    description: arg0 travels to arg1, starting from arg2
    params: {arg0: actor}
    optional: {arg1: place, arg2: place}
  approach:
    description: arg0 comes up to arg1
    params: {arg0: actor, arg1: actor}
  escape:
    description: arg0 gets away from arg1
    params: {arg0: actor}
    optional: {arg1: actor}
  take:
    description: arg0 takes arg1 from arg2
    params: {arg0: actor, arg1: thing}
    optional: {arg2: place}
  put:
    description: arg0 leaves arg1 at arg2
    params: {arg0: actor, arg1: thing}
    optional: {arg2: place}
  give:
    description: arg0 gives arg1 to arg2
    params: {arg0: actor, arg1: thing, arg2: actor}
  make:
    description: arg0 makes arg1 out of arg2
    params: {arg0: actor, arg1: thing}
    optional: {arg2: thing}
  damage:
    description: arg0 breaks, cuts or burns arg1 with arg2
    params: {arg0: actor, arg1: thing}
    optional: {arg2: thing}
  harm:
    description: arg0 hurts or kills arg1 with arg2
    params: {arg0: actor, arg1: actor}
    optional: {arg2: thing}
  capture:
    description: arg0 catches arg1
    params: {arg0: actor, arg1: actor}
  consume:
    description: arg0 eats or drinks arg1
    params: {arg0: actor}
    optional: {arg1: thing}
  perceive:
    description: arg0 sees or hears the actor arg1 or the thing arg2
    params: {arg0: actor}
    optional: {arg1: actor, arg2: thing}
  speak:
    description: arg0 says something to arg1
    params: {arg0: actor}
    optional: {arg1: actor}
  emote:
    description: arg0 laughs, weeps or sighs
    params: {arg0: actor}
  rest:
    description: arg0 sits, lies or sleeps at arg1
    params: {arg0: actor}
    optional: {arg1: place}
