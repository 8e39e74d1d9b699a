# A planning domain for a ferry and its passengers. Every parameter is required.
types:
  person: traveller
  animal: traveller
actions:
  walk-to:
    params: {t: traveller, from: shore, to: shore}
  embark:
    params: {t: traveller, b: boat, at: shore}
  disembark:
    params: {t: traveller, b: boat, at: shore}
  row-across:
    params: {p: person, b: boat, from: shore, to: shore}
  swim-across:
    params: {t: traveller, from: shore, to: shore}
  put-aboard:
    params: {p: person, g: goods, b: boat, at: shore}
  take-ashore:
    params: {p: person, g: goods, b: boat, at: shore}
  moor:
    params: {p: person, b: boat, at: shore}
  cast-off:
    params: {p: person, b: boat, at: shore}
  tether:
    params: {p: person, a: animal, at: shore}
  pay-fare:
    params: {p: person, other: person, coins: number, at: shore}
  hail:
    params: {p: person, other: person, at: shore}
  eat-up:
    params: {t: traveller, g: goods, at: shore}
  wait-at:
    params: {t: traveller, at: shore}
  bail-out:
    params: {p: person, b: boat}
