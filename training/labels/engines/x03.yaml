types: {portal: item, key: item}
actions:
  move: {params: {who: person, from: room, to: room}}
  get: {params: {who: person, what: item, place: room}}
  drop: {params: {who: person, what: item, place: room}}
  give: {params: {who: person, what: item, to: person, place: room}}
  unlock: {params: {who: person, what: item, with: key}}
  open: {params: {who: person, what: item}}
  close: {params: {who: person, what: item}}
  wash: {params: {who: person, what: item, place: room}}
  eat: {params: {who: person, what: item}}
  greet: {params: {who: person, whom: person, place: room}}
