# The chores of a vineyard and smallholding simulation.
actions:
  go:
    params: {hand: folk, plot: parcel}
  take:
    params: {hand: folk, goods: object}
  chat:
    params: {hand: folk}
    optional: {other: folk}
  plough_field:
    params: {hand: folk, plot: parcel}
    optional: {tool: implement}
  plant_crop:
    params: {hand: folk, crop: growth}
    optional: {plot: parcel}
  water_crop:
    params: {hand: folk, crop: growth}
    optional: {tool: implement}
  prune_crop:
    params: {hand: folk, crop: growth}
    optional: {tool: implement}
  harvest_crop:
    params: {hand: folk, crop: growth}
    optional: {crates: number}
  press_fruit:
    params: {hand: folk, crop: growth}
  feed_animal:
    params: {hand: folk, beast: stock}
    optional: {crop: growth}
  sell_goods:
    params: {hand: folk, goods: object}
    optional: {other: folk, price: number}
