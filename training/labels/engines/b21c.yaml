types: {human: actor, creature: actor, weapon: prop, vehicle: prop, portal: prop, seat: prop, garment: prop}
actions:
  cutTo: {description: the scene changes to another place, params: {set: set}}
  fadeOut: {}
  playSfx: {description: a noise is heard, optional: {source: object}}
  setWeather: {params: {weather: [rain, snow, wind, storm, fog, clear]}}
  setLighting: {description: 'light changes by itself, night falls or day breaks', params: {level: [dark, dim, bright]}}
  triggerExplosion: {optional: {at: object}}
  autoDoor: {description: a door opens or shuts by itself, params: {portal: portal, state: [open, shut]}}
  moveTo: {description: any movement that has no clip of its own, params: {agent: actor}, optional: {dest: object}}
  runTo: {params: {agent: actor}, optional: {dest: object}}
  enterSet: {params: {agent: actor}, optional: {set: set}}
  exitSet: {description: leave or go away, params: {agent: actor}, optional: {set: set}}
  approach: {params: {agent: actor, target: object}}
  backAway: {params: {agent: actor}, optional: {from: object}}
  followActor: {description: follow or chase, params: {leader: actor, follower: actor}}
  halt: {description: stop moving or pause, params: {agent: actor}}
  turnTo: {params: {agent: actor}, optional: {target: object}}
  jump: {params: {agent: actor}, optional: {dest: object}}
  climb: {params: {agent: actor}, optional: {'on': object}}
  flyTo: {params: {agent: creature}, optional: {dest: object}}
  ride: {description: 'ride, drive or sail', params: {agent: actor}, optional: {mount: object, dest: set}}
  fallDown: {params: {agent: actor}}
  sitDown: {params: {agent: actor}, optional: {'on': prop}}
  standUp: {params: {agent: actor}}
  lieDown: {description: lie down or go to sleep, params: {agent: actor}, optional: {'on': object}}
  crouch: {description: 'kneel, stoop or bend down', params: {agent: actor}}
  wakeUp: {params: {agent: actor}}
  sayLine: {description: any speech, params: {speaker: actor}, optional: {listener: actor}}
  askLine: {description: put a question, params: {speaker: actor}, optional: {listener: actor}}
  shoutLine: {params: {speaker: actor}, optional: {listener: actor}}
  whisperLine: {params: {speaker: actor}, optional: {listener: actor}}
  vocalize: {description: 'sigh, groan, gasp, bark or another wordless sound', params: {agent: actor}}
  lookAt: {description: 'look, watch or notice', params: {agent: actor}, optional: {target: object}}
  inspect: {description: 'examine, read or search', params: {subject: object, agent: actor}}
  nod: {params: {agent: actor}}
  shakeHead: {params: {agent: actor}}
  pointAt: {params: {agent: actor}, optional: {target: object}}
  gesture: {description: any other body movement, params: {agent: actor}, optional: {toward: actor}}
  smile: {params: {agent: actor}, optional: {at: actor}}
  laugh: {params: {agent: actor}}
  weep: {params: {agent: actor}}
  showEmotion: {description: any other expression, params: {agent: actor}, optional: {emotion: [anger, fear, surprise, sorrow, joy, disgust]}}
  attachProp: {description: take something in hand, params: {prop: prop, agent: actor}, optional: {from: object}}
  detachProp: {description: put down or drop, params: {prop: prop, agent: actor}, optional: {onto: object}}
  handOver: {params: {giver: actor, gift: prop}, optional: {recipient: actor}}
  throwProp: {params: {agent: actor, prop: prop}, optional: {at: object}}
  openProp: {params: {agent: actor, prop: prop}}
  closeProp: {params: {agent: actor, prop: prop}}
  breakProp: {params: {prop: prop, agent: actor}}
  interact: {description: any other handling of a thing, params: {agent: actor, prop: prop}}
  changeCostume: {description: put on or take off clothes, params: {agent: actor}, optional: {garment: garment}}
  eatOrDrink: {params: {agent: actor}, optional: {what: prop}}
  touchActor: {description: 'pat, stroke or take by the hand', params: {agent: actor, target: actor}}
  embrace: {description: hug or kiss, params: {agent: actor, partner: actor}}
  grapple: {description: 'seize, push or drag someone', params: {agent: actor, target: actor}}
  strike: {params: {attacker: actor, target: object}, optional: {weapon: prop}}
  shoot: {params: {attacker: actor}, optional: {target: object, weapon: weapon}}
  kill: {params: {victim: actor, killer: actor}}
  die: {params: {agent: actor}}
