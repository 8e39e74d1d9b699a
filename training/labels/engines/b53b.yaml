types: {}
actions:
  move: {description: any travel not covered by another beat, params: {who: character}, optional: {to: object}}
  run: {params: {who: character}, optional: {to: object}}
  enter: {optional: {where: location}, params: {who: character}}
  exit: {optional: {where: location}, params: {who: character}}
  follow: {params: {leader: character, who: character}}
  climb: {params: {who: character}, optional: {what: object}}
  stop: {params: {who: character}}
  turn: {params: {who: character}, optional: {to: object}}
  speak: {description: any line of dialogue, params: {who: character}, optional: {to: character, topic: text}}
  ask: {params: {who: character}, optional: {to: character, topic: text}}
  shout: {params: {who: character}, optional: {to: character}}
  think: {params: {who: character}, optional: {topic: text}}
  look: {optional: {at: object}, params: {who: character}}
  listen: {params: {who: character}, optional: {to: object}}
  take: {params: {what: prop, who: character}, optional: {from: object}}
  put: {params: {what: prop, who: character}, optional: {where: object}}
  give: {params: {what: prop, who: character}, optional: {to: character}}
  open: {params: {what: prop, who: character}}
  close: {params: {what: prop, who: character}}
  use: {description: any other handling of a prop, params: {what: prop, who: character}}
  read: {params: {who: character}, optional: {what: prop}}
  consume: {description: 'eat, drink or smoke', params: {who: character}, optional: {what: object}}
  sit: {params: {who: character}, optional: {'on': object}}
  rise: {params: {who: character}}
  lie: {params: {who: character}, optional: {'on': object}}
  fall: {params: {who: character}}
  pose: {description: any other change of posture, params: {who: character}}
  gesture: {description: 'any sign with hand, head or shoulders', params: {who: character}, optional: {at: object}}
  emote: {description: any visible show of feeling, params: {who: character}, optional: {feeling: text}}
  laugh: {params: {who: character}}
  weep: {params: {who: character}}
  touch: {params: {whom: object, who: character}}
  embrace: {params: {whom: character, who: character}}
  attack: {params: {victim: object, who: character}, optional: {with: prop}}
  die: {params: {who: character}}
  hide: {params: {who: character}, optional: {in: object}}
  wait: {params: {who: character}}
