types: {}
actions:
  walkTo: {description: 'ordinary walk, or going with no stated manner', params: {actor: actor}, optional: {goal: object}}
  strollAbout: {description: 'slow walk, wander or pace', params: {actor: actor}, optional: {goal: object}}
  marchTo: {description: stride or march, params: {actor: actor}, optional: {goal: object}}
  sneakTo: {description: creep or tiptoe, params: {actor: actor}, optional: {goal: object}}
  staggerTo: {description: 'limp, stumble or reel', params: {actor: actor}, optional: {goal: object}}
  runTo: {description: run or hurry, params: {actor: actor}, optional: {goal: object}}
  crawlTo: {description: go on hands and knees, params: {actor: actor}, optional: {goal: object}}
  stepBack: {description: retreat or recoil, params: {actor: actor}}
  jumpTo: {description: jump or leap, params: {actor: actor}, optional: {goal: object}}
  climbOn: {description: climb up or down something, params: {surface: object, actor: actor}}
  rideOn: {description: 'ride, drive or row', optional: {mount: object, goal: object}, params: {actor: actor}}
  moveOther: {description: 'any other travel: fly, swim, slide', params: {actor: actor}, optional: {goal: object}}
  standIdle: {description: stop or wait, params: {actor: actor}}
  turnTo: {description: turn round or toward, params: {actor: actor}, optional: {goal: object}}
  sitDown: {description: sit, params: {actor: actor}, optional: {seat: object}}
  getUp: {description: rise to the feet, params: {actor: actor}}
  lieDown: {description: lie down or go to sleep, params: {actor: actor}, optional: {surface: object}}
  kneelDown: {description: kneel or crouch, params: {actor: actor}}
  bendOver: {description: 'lean, stoop or bow', params: {actor: actor}}
  fallDown: {description: fall or collapse, params: {actor: actor}}
  sayTo: {description: ordinary speech, params: {speaker: actor}, optional: {listener: actor}}
  whisperTo: {description: whisper or mutter, params: {speaker: actor}, optional: {listener: actor}}
  shoutTo: {description: 'shout, call or scream', params: {speaker: actor}, optional: {listener: actor}}
  askOf: {description: ask a question, params: {speaker: actor}, optional: {listener: actor}}
  answerTo: {description: reply, params: {speaker: actor}, optional: {listener: actor}}
  singOut: {description: sing or whistle, params: {singer: actor}}
  lookAt: {description: look or watch, optional: {target: object}, params: {actor: actor}}
  glanceAt: {description: look briefly, optional: {target: object}, params: {actor: actor}}
  stareAt: {description: 'stare, gaze or glare', optional: {target: object}, params: {actor: actor}}
  searchAround: {description: look about or rummage, params: {actor: actor}, optional: {area: object}}
  readFrom: {description: read, optional: {text: prop}, params: {actor: actor}}
  nodHead: {description: nod, params: {actor: actor}}
  shakeHead: {description: shake the head, params: {actor: actor}}
  shrugOff: {description: shrug, params: {actor: actor}}
  waveAt: {description: wave or beckon, params: {actor: actor}, optional: {target: object}}
  pointAt: {description: point, params: {target: object, actor: actor}}
  gestureOther: {description: any other gesture, params: {actor: actor}}
  smileAt: {description: smile or grin, params: {actor: actor}, optional: {target: actor}}
  laughOut: {description: laugh, params: {actor: actor}}
  weepSoftly: {description: weep or sob, params: {actor: actor}}
  reactOther: {description: 'any other show of feeling: sigh, frown, start, shudder', params: {actor: actor}}
  pickUp: {description: 'pick up, take or draw', params: {prop: prop, actor: actor}, optional: {source: object}}
  putDown: {description: put or drop, params: {prop: prop, actor: actor}, optional: {surface: object}}
  handOver: {description: give, params: {giver: actor, prop: prop, taker: actor}}
  throwAt: {description: throw, params: {prop: prop, actor: actor}, optional: {target: object}}
  carryTo: {description: carry or drag, params: {load: object, actor: actor}, optional: {goal: object}}
  pushPull: {description: push or pull, params: {load: object, actor: actor}}
  openUp: {description: open, params: {prop: prop, actor: actor}}
  shutUp: {description: close or lock, params: {prop: prop, actor: actor}}
  useProp: {description: any other handling of a thing, params: {prop: prop, actor: actor}}
  eatFood: {description: eat, params: {actor: actor}, optional: {food: prop}}
  drinkFrom: {description: drink, params: {actor: actor}, optional: {drink: prop}}
  hugPartner: {description: embrace or kiss, params: {actor: actor, partner: actor}}
  touchPartner: {description: 'pat, touch or shake hands', params: {actor: actor, partner: actor}}
  grabPartner: {description: seize someone, params: {actor: actor, partner: actor}}
  strikeAt: {description: 'punch, kick or hit with a weapon', params: {target: object, actor: actor}, optional: {weapon: prop}}
  shootAt: {description: fire a gun or bow, params: {actor: actor}, optional: {target: object, weapon: prop}}
  danceAbout: {description: dance, params: {actor: actor}}
  dieOut: {description: die, params: {actor: actor}}
