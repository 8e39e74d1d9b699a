types: {}
actions:
  travel: {params: {performer: performer}, optional: {to: object, speed: [slow, normal, fast]}}
  sit: {params: {performer: performer}, optional: {'on': object}}
  rise: {params: {performer: performer}}
  fall: {params: {performer: performer}}
  talk: {params: {performer: performer}, optional: {to: performer}}
  look: {params: {performer: performer}, optional: {at: object}}
  nod: {params: {performer: performer}}
  smile: {params: {performer: performer}}
  emote: {params: {performer: performer}, optional: {mood: [happy, sad, angry, afraid, surprised]}}
  gesture: {params: {performer: performer}, optional: {part: [head, hand, arm, shoulder, body]}}
  handle: {params: {performer: performer}, optional: {prop: prop}}
  fight: {params: {performer: performer}, optional: {opponent: performer}}
