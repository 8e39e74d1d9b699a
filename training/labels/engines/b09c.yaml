types: {}
actions:
  CueWalk: {description: ordinary footsteps going somewhere, params: {src: performer}, optional: {dest: object}}
  CueStroll: {params: {src: performer}, optional: {dest: object}}
  CueMarch: {description: firm or heavy strides, params: {src: performer}, optional: {dest: object}}
  CueRun: {params: {src: performer}, optional: {dest: object}}
  CueCreep: {description: stealthy steps or crawling, params: {src: performer}, optional: {dest: object}}
  CueRide: {description: 'travel by horse, car or boat', params: {src: performer}, optional: {mount: object, dest: object}}
  CueJump: {params: {src: performer}, optional: {onto: object}}
  CueFall: {description: a body or thing falls, params: {src: object}}
  CueSit: {params: {src: performer}, optional: {seat: object}}
  CueRise: {description: gets to its feet, params: {src: performer}}
  VoxSay: {params: {speaker: performer}, optional: {listener: performer}}
  VoxAsk: {params: {speaker: performer}, optional: {listener: performer}}
  VoxAnswer: {params: {speaker: performer}, optional: {listener: performer}}
  VoxWhisper: {description: 'whispers, murmurs or mutters', params: {speaker: performer}, optional: {listener: performer}}
  VoxShout: {params: {speaker: performer}, optional: {listener: performer}}
  VoxSing: {description: 'sings, hums or whistles', params: {src: performer}}
  VoxLaugh: {params: {src: performer}}
  VoxSob: {params: {src: performer}}
  VoxSigh: {params: {src: performer}}
  VoxGasp: {description: 'gasps, pants or groans', params: {src: performer}}
  VoxAnimal: {description: 'a bark, roar or other animal call', params: {src: performer}}
  FoleyPickUp: {params: {src: performer, prop: prop}, optional: {from: object}}
  FoleySetDown: {params: {src: performer, prop: prop}, optional: {'on': object}}
  FoleyHandOver: {description: a thing changes hands, params: {src: performer}, optional: {prop: prop, to: performer}}
  FoleyThrow: {params: {src: performer}, optional: {prop: prop, at: object}}
  FoleyOpen: {params: {src: performer}, optional: {prop: prop}}
  FoleyShut: {params: {src: performer}, optional: {prop: prop}}
  FoleyKnock: {description: raps or taps, params: {src: performer}, optional: {'on': object}}
  FoleyEat: {description: chewing or drinking, params: {src: performer}, optional: {food: object}}
  FoleyHit: {description: a blow lands, params: {src: performer}, optional: {target: object, with: prop}}
  FoleyShot: {params: {src: performer}, optional: {target: object, with: prop}}
  FoleyPat: {description: 'a light touch, handshake or embrace', params: {src: performer}, optional: {target: object}}
  StingNod: {params: {src: performer}}
  StingHeadShake: {params: {src: performer}}
  StingSmile: {params: {src: performer}}
  StingFrown: {params: {src: performer}}
  StingGlance: {description: a musical accent on any look, params: {src: performer}, optional: {at: object}}
  StingGesture: {description: 'a wave, shrug, bow or pointing hand', params: {src: performer}, optional: {at: object}}
  AmbWeather: {description: 'rain, wind or thunder', optional: {where: ambience}}
  AmbDoor: {description: a door moves with nobody seen to move it, optional: {door: prop}}
  AmbExplosion: {optional: {at: object}}
  AmbNoise: {description: any other noise, optional: {from: object}}
