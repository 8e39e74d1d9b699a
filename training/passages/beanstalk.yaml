# Intents of the characters in a story sandbox, written as short phrases.
types:
  somebody_human: somebody
  somebody_animal: somebody
actions:
  go_somewhere:
    params: {somebody: somebody}
    optional: {from_where: somewhere, to_where: somewhere, with_whom: somebody}
  run_from_someone:
    params: {somebody: somebody}
    optional: {from_whom: somebody, to_where: somewhere}
  catch_up_with_someone:
    params: {somebody: somebody, whom: somebody}
  get_on_top_of_something:
    params: {somebody: somebody}
    optional: {where: somewhere}
  get_down_from_something:
    params: {somebody: somebody}
    optional: {from_where: somewhere}
  lose_balance_and_fall:
    params: {somebody: somebody}
    optional: {to_where: somewhere}
  keep_out_of_sight:
    params: {somebody: somebody}
    optional: {where: somewhere, from_whom: somebody}
  sit_or_lie_down:
    params: {somebody: somebody}
    optional: {where: somewhere}
  go_to_sleep:
    params: {somebody: somebody}
    optional: {where: somewhere}
  get_hold_of_something:
    params: {somebody: somebody, something: something}
    optional: {from_where: somewhere, from_whom: somebody, how_many: number}
  let_go_of_something:
    params: {somebody: somebody, something: something}
    optional: {where: somewhere}
  put_one_thing_in_another:
    params: {somebody: somebody, something: something, into_what: something}
  let_someone_have_something:
    params: {somebody: somebody, something: something, to_whom: somebody}
    optional: {how_many: number}
  take_someone_somewhere:
    params: {somebody: somebody, whom: somebody}
    optional: {to_where: somewhere}
  have_something_to_eat:
    params: {somebody: somebody}
    optional: {something: something}
  have_something_to_drink:
    params: {somebody: somebody}
    optional: {something: something}
  make_something_new:
    params: {somebody: somebody, something: something}
    optional: {with_what: something}
  ruin_something:
    params: {somebody: somebody, something: something}
    optional: {with_what: something}
  hurt_someone:
    params: {somebody: somebody, whom: somebody}
    optional: {with_what: something}
  be_kind_to_someone:
    description: comfort, pet, hug or nurse
    params: {somebody: somebody, whom: somebody}
  say_something:
    params: {somebody: somebody}
    optional: {to_whom: somebody}
  ask_something:
    params: {somebody: somebody}
    optional: {to_whom: somebody}
  call_for_help:
    params: {somebody: somebody}
    optional: {to_whom: somebody}
  take_a_look:
    params: {somebody: somebody}
    optional: {whom: somebody, something: something, where: somewhere}
  try_to_find:
    params: {somebody: somebody}
    optional: {whom: somebody, something: something, where: somewhere}
  burst_out_laughing:
    params: {somebody: somebody}
  burst_into_tears:
    params: {somebody: somebody}
