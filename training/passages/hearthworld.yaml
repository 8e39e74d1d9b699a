# A planning domain for household tales. Nearly every parameter is required.
types:
  person: being
  creature: being
  vessel: object
  edible: object
  clothing: object
  key-item: object
  opening: object
actions:
  move:
    params: {ag: being, to: location}
    optional: {from: location}
  move-to-being:
    params: {ag: being, other: being}
  take-up:
    params: {ag: being, obj: object}
    optional: {from: location}
  leave-at:
    params: {ag: being, obj: object, at: location}
  insert:
    params: {ag: being, obj: object, into: vessel}
  extract:
    params: {ag: being, obj: object, out-of: vessel}
  hand:
    params: {giver: being, obj: object, taker: being}
  wrest:
    description: take an object away from whoever holds it
    params: {taker: being, obj: object, loser: being}
  open-up:
    params: {ag: being, obj: object}
  shut-up:
    params: {ag: being, obj: object}
  ingest:
    params: {ag: being, what: edible}
  don:
    params: {ag: being, what: clothing}
  strike:
    params: {ag: being, other: being}
    optional: {with: object}
  address:
    params: {ag: being, other: being}
  soliloquize:
    description: speak or think with nobody to hear
    params: {ag: being}
  observe-being:
    params: {ag: being, other: being}
  observe-object:
    params: {ag: being, obj: object}
  fall-asleep:
    params: {ag: being}
    optional: {at: location}
