types: {}
actions:
  locomote: {params: {character: human}, optional: {target: object, speed: [slow, normal, fast]}}
  speech: {params: {character: human}, optional: {addressee: human}}
  gaze: {params: {character: human}, optional: {target: object}}
  head: {params: {character: human}, optional: {motion: [nod, shake, tilt], repetitions: number}}
  face: {params: {character: human}, optional: {mood: [happy, sad, angry, afraid, surprised]}}
  point: {params: {character: human}, optional: {target: object}}
  gesture: {params: {character: human}}
  posture: {params: {character: human}, optional: {stance: [sit, stand, lie, kneel, lean]}}
  grasp: {params: {character: human}, optional: {target: object}}
  manipulate: {params: {character: human}, optional: {target: entity}}
  vocalize: {params: {character: human}}
  wait: {params: {character: human}, optional: {seconds: number}}
