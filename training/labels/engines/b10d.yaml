types: {}
actions:
  sayLine: {description: any speech that no other beat fits, params: {speaker: role}, optional: {addressee: role, topic: text}}
  askQuestion: {params: {speaker: role}, optional: {addressee: role, topic: text}}
  giveAnswer: {params: {speaker: role}, optional: {addressee: role}}
  exclaim: {description: shout or cry out, params: {speaker: role}, optional: {addressee: role}}
  whisperTo: {params: {speaker: role}, optional: {addressee: role}}
  mutter: {description: talk to oneself, params: {speaker: role}}
  greet: {params: {speaker: role}, optional: {addressee: role}}
  sayFarewell: {params: {speaker: role}, optional: {addressee: role}}
  giveOrder: {params: {speaker: role}, optional: {addressee: role}}
  plead: {description: beg or request, params: {speaker: role}, optional: {addressee: role}}
  agree: {params: {speaker: role}, optional: {addressee: role}}
  refuse: {description: 'refuse, deny or object', params: {speaker: role}, optional: {addressee: role}}
  thank: {params: {speaker: role}, optional: {addressee: role}}
  apologize: {params: {speaker: role}, optional: {addressee: role}}
  threaten: {params: {speaker: role}, optional: {addressee: role}}
  warn: {params: {speaker: role}, optional: {addressee: role}}
  scold: {description: 'rebuke, accuse or insult', params: {speaker: role}, optional: {addressee: role}}
  comfort: {params: {speaker: role}, optional: {addressee: role}}
  promise: {params: {speaker: role}, optional: {addressee: role}}
  suggest: {description: propose or advise, params: {speaker: role}, optional: {addressee: role}}
  interrupt: {params: {speaker: role}, optional: {addressee: role}}
  tellStory: {description: recount or explain at length, params: {speaker: role}, optional: {addressee: role, topic: text}}
  confess: {params: {speaker: role}, optional: {addressee: role}}
  flirt: {params: {speaker: role}, optional: {addressee: role}}
  callName: {description: call or summon someone, params: {speaker: role}, optional: {addressee: role}}
  sing: {params: {speaker: role}}
  pauseBeat: {description: 'fall silent, wait or stop', params: {who: role}, optional: {seconds: number}}
  listenTo: {params: {who: role}, optional: {target: object}}
  walkTo: {description: 'go somewhere at an ordinary pace, by any means', params: {who: role}, optional: {target: object}}
  hurryTo: {description: run or rush, params: {who: role}, optional: {target: object}}
  enterStage: {description: come in or arrive, params: {who: role}, optional: {locale: locale}}
  exitStage: {description: go out or away, params: {who: role}, optional: {locale: locale}}
  stepBack: {description: retreat or recoil, params: {who: role}, optional: {from: object}}
  followRole: {params: {who: role}, optional: {target: role}}
  paceAbout: {params: {who: role}}
  turnToward: {params: {who: role}, optional: {target: object}}
  turnAway: {params: {who: role}, optional: {from: object}}
  lookAt: {params: {who: role}, optional: {target: object}}
  searchFor: {description: look for something, params: {who: role}, optional: {target: object}}
  sitDown: {params: {who: role}, optional: {seat: object}}
  standUp: {params: {who: role}}
  lieDown: {description: lie down or go to sleep, params: {who: role}, optional: {'on': object}}
  wakeUp: {params: {who: role}}
  kneelDown: {description: 'kneel, crouch or stoop', params: {who: role}}
  collapse: {description: fall or faint, params: {who: role}}
  leanOn: {description: lean on or toward, params: {who: role}, optional: {target: object}}
  nodHead: {params: {who: role}}
  shakeHead: {params: {who: role}}
  shrug: {params: {who: role}}
  bowTo: {params: {who: role}, optional: {target: role}}
  pointAt: {params: {who: role}, optional: {target: object}}
  waveHand: {description: 'wave, beckon or signal', params: {who: role}, optional: {target: role}}
  smile: {params: {who: role}, optional: {target: role}}
  laugh: {params: {who: role}}
  frown: {description: 'frown, scowl or glare', params: {who: role}}
  weep: {params: {who: role}}
  sigh: {description: 'sigh, gasp or groan', params: {who: role}}
  tremble: {description: 'shiver, shudder or start', params: {who: role}}
  takeProp: {description: 'pick up, take or draw', params: {who: role}, optional: {prop: prop, from: object, count: number}}
  putProp: {description: put down or drop, params: {who: role}, optional: {prop: prop, 'on': object}}
  offerProp: {description: 'give, pay or hold out', params: {giver: role}, optional: {prop: prop, recipient: role, amount: number}}
  throwProp: {params: {who: role}, optional: {prop: prop, target: object}}
  useProp: {description: work a tool or device, params: {who: role}, optional: {prop: prop}}
  openProp: {params: {who: role}, optional: {prop: prop}}
  closeProp: {params: {who: role}, optional: {prop: prop}}
  readText: {params: {who: role}, optional: {prop: prop}}
  writeText: {params: {who: role}, optional: {prop: prop}}
  eatOrDrink: {params: {who: role}, optional: {prop: prop}}
  knockOn: {params: {who: role}, optional: {prop: prop, times: number}}
  touchRole: {description: 'pat, stroke or take by the hand', params: {who: role}, optional: {target: role}}
  embrace: {params: {who: role}, optional: {target: role}}
  kiss: {params: {who: role}, optional: {target: role}}
  seize: {description: 'grab, hold or drag someone', params: {who: role}, optional: {target: role}}
  assault: {description: 'hit, shoot or otherwise attack', params: {who: role}, optional: {target: object, weapon: prop}}
  die: {params: {who: role}}
  cutToScene: {description: the story jumps to another place, optional: {locale: locale}}
  soundCue: {description: a noise is heard, optional: {sound: text, source: object, times: number}}
  weatherCue: {description: 'rain, wind or thunder begins', optional: {kind: text}}
  doorSwings: {description: a door opens or shuts with nobody seen, optional: {prop: prop}}
  lightsChange: {description: it gets dark or light}
