types: {weapon: thing, boat: thing}
actions:
  travel: {params: {char: character, origin: site, destination: site}}
  sail: {params: {char: character, vessel: boat, origin: site, destination: site}}
  pickup: {params: {char: character, thing: thing, at: site}}
  steal: {params: {thief: character, thing: thing, victim: character, at: site}}
  buy: {params: {buyer: character, thing: thing, seller: character, at: site}}
  hand-over: {params: {giver: character, thing: thing, receiver: character}}
  slay: {params: {killer: character, victim: character, weapon: weapon, at: site}}
  capture: {params: {captor: character, captive: character, at: site}}
  release: {params: {rescuer: character, captive: character, at: site}}
  bury: {params: {char: character, thing: thing, at: site}}
  heal: {params: {healer: character, patient: character, remedy: thing}}
  marry: {params: {one: character, other: character, at: site}}
