types: {}
actions:
  pass: {params: {from: player}, optional: {to: player}}
  bad_pass: {params: {from: player}, optional: {to: player}}
  kick: {params: {by: player}}
  corner_kick: {params: {by: player}}
  steal: {params: {by: player}, optional: {from: player}}
  block: {params: {by: player}}
