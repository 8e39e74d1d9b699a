types: {}
actions:
  enter: {params: {actor: actor}, optional: {room: object}}
  exit: {params: {actor: actor}, optional: {room: object}}
  sit: {params: {actor: actor}, optional: {'on': prop}}
  stand: {params: {actor: actor}}
  open: {params: {actor: actor, target: prop}}
  close: {params: {actor: actor, target: prop}}
  pick_up: {params: {actor: actor, item: prop}}
  put_down: {params: {actor: actor, item: prop}, optional: {'on': object}}
  wave: {params: {actor: actor}, optional: {at: actor}}
