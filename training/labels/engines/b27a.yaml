types: {}
actions:
  say-line: {params: {speaker: character}, optional: {addressee: character}}
  ask-question: {params: {speaker: character}, optional: {addressee: character}}
  raise-voice: {params: {speaker: character}, optional: {addressee: character}}
  give-order: {params: {addressee: character, speaker: character}}
  inner-monologue: {params: {thinker: character}}
  cross-to: {optional: {mark: object}, params: {mover: character}}
  enter-scene: {params: {char: character}, optional: {venue: venue}}
  exit-scene: {params: {char: character}, optional: {venue: venue}}
  take-seat: {params: {char: character}, optional: {seat: object}}
  stand-up: {params: {char: character}}
  look-at: {params: {focus: object, char: character}}
  take-article: {params: {article: article, char: character}}
  hand-over: {params: {article: article, from: character, to: character}}
  handle-article: {params: {char: character, article: article}}
  touch-other: {params: {other: character, char: character}}
  strike-other: {params: {victim: character, char: character}}
  nod-head: {params: {char: character}}
  hand-gesture: {params: {char: character}, optional: {toward: object}}
  smile-at: {params: {char: character}, optional: {other: character}}
  laugh-aloud: {params: {char: character}}
  shed-tears: {params: {char: character}}
  knit-brows: {params: {char: character}}
  play-sound: {optional: {source: object}}
  change-scene: {params: {venue: venue}}
  set-weather: {optional: {venue: venue}}
