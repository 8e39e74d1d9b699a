# Movements that a dance and fitness app can show. The pupil is understood.
actions:
  stand_tall: {}
  sit_on_floor: {}
  lie_down: {}
  kneel: {}
  step_forward:
    optional: {steps: number}
  step_back:
    optional: {steps: number}
  step_sideways:
    optional: {side: text, steps: number}
  spin:
    optional: {count: number}
  jump:
    optional: {count: number}
  squat:
    optional: {count: number}
  clap:
    optional: {count: number}
  stamp:
    optional: {count: number}
  push_up:
    optional: {count: number}
  sit_up:
    optional: {count: number}
  lunge:
    optional: {count: number}
  kick:
    optional: {side: text, count: number}
  raise_arms: {}
  lower_arms: {}
  touch_toes: {}
  balance:
    description: stand on one leg
    optional: {side: text, seconds: number}
  plank:
    optional: {seconds: number}
  jog_on_spot:
    optional: {seconds: number}
  breathe:
    optional: {count: number}
  hold_still:
    optional: {seconds: number}
  lift:
    params: {prop: apparatus}
    optional: {count: number}
  set_aside:
    params: {prop: apparatus}
  drink_water: {}
  take_bow: {}
