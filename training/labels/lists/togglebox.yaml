# Commands of an adventure toolkit in which most actions have an opposite.
actions:
  go: {description: "walk or travel somewhere"}
  dash: {description: "run fast"}
  enter: {description: "go into a place"}
  exit: {description: "go out of a place or depart"}
  ascend: {description: "climb or go up"}
  descend: {description: "climb or go down"}
  flee: {}
  pursue: {description: "chase or follow someone"}
  mount: {description: "get on an animal or into a vehicle"}
  dismount: {description: "get off an animal or out of a vehicle"}
  sit_down: {}
  stand_up: {}
  wake: {description: "stop sleeping, or end someone's sleep"}
  sleep: {}
  light: {description: "set a fire, candle or lantern burning"}
  extinguish: {description: "put out a flame"}
  switch_on: {description: "start a device or an electric light"}
  switch_off: {description: "stop a device or an electric light"}
  equip: {description: "put on clothing or ready a weapon"}
  unequip: {description: "take off clothing or put a weapon away"}
  open: {}
  close: {}
  lock: {description: "secure with a key, bar or code"}
  unlock: {}
  buy: {}
  sell: {}
  lend: {description: "let someone have a thing for a while"}
  borrow: {description: "get the use of a thing for a while"}
  give: {}
  steal: {}
  load: {description: "put cargo on a carrier or ammunition in a weapon"}
  unload: {description: "take cargo or ammunition out"}
  tie: {}
  untie: {}
  fill: {}
  empty: {description: "pour or tip out the contents"}
  push: {}
  pull: {}
  raise: {description: "move a thing higher"}
  lower: {description: "let a thing down"}
  pick_up: {description: "take a thing in hand"}
  put_down: {description: "place or drop a thing"}
  attack: {description: "strike, shoot at or fight someone"}
  kill: {}
  heal: {description: "treat wounds or sickness"}
  harm: {description: "wound or hurt someone"}
  hide: {description: "put oneself or a thing out of sight"}
  reveal: {description: "bring into view"}
  capture: {description: "take a person or creature captive"}
  free: {description: "let a captive go"}
  break: {}
  fix: {}
  consume: {description: "eat or drink"}
  look: {}
  say: {description: "speak, ask or answer"}
  shout: {}
