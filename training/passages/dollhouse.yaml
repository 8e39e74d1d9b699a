# What the figures of a children's picture-book app can do when tapped.
types:
  kid: figure
  grownup: figure
  pet: figure
  toy_figure: figure
  snack: item
  clothing: item
  plaything: item
  houseware: item
actions:
  goes:
    params: {who: figure}
    optional: {where: spot, friend: figure}
  hurries:
    params: {who: figure}
    optional: {where: spot, friend: figure}
  comesInside:
    params: {who: figure}
    optional: {where: spot}
  goesOutside:
    params: {who: figure}
    optional: {where: spot}
  climbsOn:
    params: {who: figure}
    optional: {where: spot}
  jumpsInto:
    params: {who: figure}
    optional: {where: spot}
  hidesIn:
    params: {who: figure}
    optional: {where: spot}
  sitsOn:
    params: {who: figure}
    optional: {where: spot}
  liesDownOn:
    params: {who: figure}
    optional: {where: spot}
  tumbles:
    params: {who: figure}
    optional: {where: spot}
  getsUp:
    params: {who: figure}
  wakesUp:
    params: {who: figure}
  fallsAsleep:
    params: {who: figure}
    optional: {where: spot}
  tucksIn:
    description: puts someone to bed
    params: {who: figure, friend: figure}
    optional: {where: spot}
  picksUp:
    params: {who: figure}
    optional: {it: item, friend: figure}
  putsAway:
    params: {who: figure, it: item}
    optional: {where: spot}
  drops:
    params: {who: figure, it: item}
  spills:
    params: {who: figure, it: item}
    optional: {where: spot}
  breaks:
    params: {who: figure, it: item}
  fixes:
    params: {who: figure, it: item}
    optional: {using: item}
  shares:
    description: gives or lends
    params: {who: figure, it: item, friend: figure}
  throws:
    params: {who: figure, it: item}
    optional: {friend: figure, where: spot}
  opens:
    params: {who: figure, it: item}
  shuts:
    params: {who: figure, it: item}
  putsOn:
    params: {who: figure, it: item}
  takesOff:
    params: {who: figure, it: item}
  dresses:
    description: puts clothes on somebody else
    params: {who: figure, friend: figure}
    optional: {it: item}
  washes:
    params: {who: figure}
    optional: {it: item, friend: figure}
  brushes:
    params: {who: figure}
    optional: {friend: figure, using: item}
  eats:
    params: {who: figure}
    optional: {it: item}
  drinks:
    params: {who: figure}
    optional: {it: item}
  feeds:
    params: {who: figure, friend: figure}
    optional: {it: item}
  bakes:
    params: {who: figure}
    optional: {it: item}
  pours:
    params: {who: figure, it: item}
    optional: {friend: figure}
  paints:
    params: {who: figure}
    optional: {it: item, using: item}
  sews:
    params: {who: figure}
    optional: {it: item}
  reads:
    params: {who: figure}
    optional: {it: item, friend: figure}
  playsWith:
    params: {who: figure}
    optional: {it: item, friend: figure}
  looksFor:
    params: {who: figure}
    optional: {it: item, friend: figure, where: spot}
  finds:
    params: {who: figure}
    optional: {it: item, friend: figure, where: spot}
  sees:
    params: {who: figure}
    optional: {it: item, friend: figure}
  says:
    params: {who: figure}
    optional: {friend: figure}
  callsOut:
    params: {who: figure}
    optional: {friend: figure}
  tellsOff:
    params: {who: figure, friend: figure}
  sings:
    params: {who: figure}
  giggles:
    params: {who: figure}
  cries:
    params: {who: figure}
  makesNoise:
    description: barks, mews, squeaks and so on
    params: {who: figure}
  cuddles:
    params: {who: figure, friend: figure}
  kisses:
    params: {who: figure, friend: figure}
