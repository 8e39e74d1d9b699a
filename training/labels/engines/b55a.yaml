types: {}
actions:
  locomote: {description: any change of place, params: {user: avatar}, optional: {target: object}}
  leaveWorld: {params: {user: avatar}, optional: {world: world}}
  sit: {params: {user: avatar}, optional: {seat: object}}
  standUp: {params: {user: avatar}}
  voiceChat: {description: any speech, params: {user: avatar}, optional: {peer: avatar, topic: text}}
  yell: {params: {user: avatar}, optional: {peer: avatar}}
  lookAt: {params: {user: avatar}, optional: {target: object}}
  grab: {params: {user: avatar}, optional: {item: grabbable}}
  release: {params: {user: avatar}, optional: {item: grabbable, onto: object}}
  passItem: {params: {user: avatar}, optional: {item: grabbable, peer: avatar}}
  interact: {description: 'use, touch or hit anything', params: {user: avatar}, optional: {target: object}}
  hug: {params: {user: avatar}, optional: {peer: avatar}}
  nod: {params: {user: avatar}}
  shakeHead: {params: {user: avatar}}
  wave: {params: {user: avatar}, optional: {peer: avatar}}
  smile: {params: {user: avatar}}
  laugh: {params: {user: avatar}}
  emote: {description: any other gesture or expression, params: {user: avatar}}
  takeSelfie: {params: {user: avatar}}
  playSound: {params: {user: avatar}, optional: {sound: text}}
