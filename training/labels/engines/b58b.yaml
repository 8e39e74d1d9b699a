types: {}
actions:
  go-to: {description: any way of getting somewhere, params: {who: student}, optional: {where: object}}
  run-to: {params: {who: student}, optional: {where: object}}
  leave: {params: {who: student}, optional: {where: object}}
  tag-along: {params: {who: student}, optional: {with: student}}
  wait: {params: {who: student}, optional: {minutes: number}}
  take-seat: {params: {who: student}, optional: {seat: object}}
  get-up: {params: {who: student}}
  nap: {params: {who: student}, optional: {hours: number}}
  chat: {description: any talk, params: {who: student}, optional: {with: student, topic: text}}
  ask-about: {params: {who: student}, optional: {with: student, topic: text}}
  call-out: {params: {who: student}, optional: {to: student}}
  look: {params: {who: student}, optional: {at: object}}
  read: {params: {who: student}, optional: {book: stuff}}
  write: {params: {who: student}, optional: {'on': stuff}}
  take: {params: {who: student}, optional: {what: stuff, count: number}}
  put-away: {params: {who: student}, optional: {what: stuff, where: object}}
  hand-over: {params: {who: student}, optional: {what: stuff, to: student}}
  use: {description: any other handling of a thing, params: {who: student}, optional: {what: stuff}}
  snack: {description: eat or drink, params: {who: student}, optional: {what: object}}
  laugh: {params: {who: student}}
  cry: {params: {who: student}}
  react: {description: any other expression or gesture, params: {who: student}}
  show-affection: {description: 'hug, kiss or pat', params: {who: student}, optional: {to: student}}
  fight: {params: {who: student}, optional: {against: student}}
  trip-over: {params: {who: student}}
  play: {params: {who: student}, optional: {game: text}}
  study: {params: {who: student}, optional: {subject: text}}
  raise-hand: {params: {who: student}}
  skip-class: {params: {who: student}}
