types: {}
actions:
  walking: {description: goes somewhere on foot, params: {toon: toon}, optional: {goal: object, speed: [slow, normal, fast]}}
  dash: {description: runs with speed lines, params: {toon: toon}, optional: {goal: object}}
  tiptoeing: {description: sneaks or crawls, params: {toon: toon}, optional: {goal: object}}
  entry: {description: comes in or arrives, optional: {scenery: object}, params: {toon: toon}}
  exit: {description: goes out or away, optional: {scenery: object}, params: {toon: toon}}
  pursuit: {description: follows or chases, params: {quarry: toon, toon: toon}}
  escape: {description: flees or backs away, params: {toon: toon}, optional: {from: object}}
  climbing: {description: goes up or down, params: {toon: toon}, optional: {surface: object, direction: [up, down]}}
  jumping: {description: leaps, params: {toon: toon}, optional: {goal: object}}
  flight: {description: flies, params: {toon: toon}, optional: {goal: object}}
  swimming: {description: swims or wades, params: {toon: toon}, optional: {goal: object}}
  ride: {description: 'rides, drives or sails', params: {toon: toon}, optional: {mount: object, goal: object}}
  halt: {description: stops moving, params: {toon: toon}}
  turning: {description: turns round or toward, params: {toon: toon}, optional: {goal: object}}
  waiting: {description: waits, params: {toon: toon}}
  hiding: {description: hides, params: {toon: toon}, optional: {cover: object}}
  dancing: {description: dances, params: {toon: toon}}
  talk: {description: ordinary balloon, params: {toon: toon}, optional: {hearer: toon, topic: text}}
  query: {description: balloon with a question, params: {toon: toon}, optional: {hearer: toon, topic: text}}
  retort: {description: balloon with a reply, params: {toon: toon}, optional: {hearer: toon}}
  yell: {description: 'jagged balloon, shout or scream', params: {toon: toon}, optional: {hearer: toon}}
  whisper: {description: 'dotted balloon, whisper or mutter', params: {toon: toon}, optional: {hearer: toon}}
  thought: {description: cloud balloon, params: {toon: toon}, optional: {topic: text}}
  singing: {description: sings or whistles, params: {toon: toon}}
  growling: {description: 'animal call, groan or grunt', params: {toon: toon}, optional: {sound: text}}
  looking: {description: looks or watches, optional: {sight: object}, params: {toon: toon}}
  discovery: {description: finds or catches sight of, params: {sight: object, toon: toon}}
  searching: {description: looks for something, params: {toon: toon}, optional: {sight: object}}
  listening: {description: cups an ear, params: {toon: toon}, optional: {source: object}}
  sniffing: {description: smells, params: {toon: toon}, optional: {source: object}}
  reading: {description: reads, params: {toon: toon}, optional: {prop: prop}}
  writing: {description: writes or draws, params: {toon: toon}, optional: {prop: prop}}
  taking: {description: picks up or takes out, params: {prop: prop, toon: toon}, optional: {from: object}}
  putting: {description: sets down or drops, params: {prop: prop, toon: toon}, optional: {spot: object}}
  gift: {description: hands over, params: {prop: prop, giver: toon}, optional: {getter: toon}}
  showing: {description: displays something, params: {prop: object, toon: toon}, optional: {viewer: toon}}
  throwing: {description: throws, params: {prop: object, toon: toon}, optional: {goal: object}}
  carrying: {description: carries or brings, params: {load: object, toon: toon}}
  pushing: {description: pushes, params: {load: object, toon: toon}}
  pulling: {description: pulls or drags, params: {load: object, toon: toon}}
  opening: {description: opens, params: {prop: prop, toon: toon}}
  closing: {description: shuts or locks, params: {prop: prop, toon: toon}}
  smashing: {description: 'breaks, cuts or tears', params: {prop: prop, toon: toon}}
  tinkering: {description: 'works, makes or mends a thing', params: {prop: prop, toon: toon}}
  knocking: {description: knocks or taps, params: {toon: toon}, optional: {prop: object}}
  dressing: {description: puts on or takes off clothes, params: {prop: prop, toon: toon}}
  eating: {description: eats, params: {toon: toon}, optional: {food: object}}
  drinking: {description: drinks, params: {toon: toon}, optional: {prop: prop}}
  smoking: {description: smokes, params: {toon: toon}, optional: {prop: prop}}
  sitting: {description: sits down, params: {toon: toon}, optional: {spot: object}}
  rising: {description: gets up, params: {toon: toon}}
  lying: {description: lies down, params: {toon: toon}, optional: {spot: object}}
  stooping: {description: 'bends, leans, kneels or crouches', params: {toon: toon}}
  tumble: {description: falls, params: {toon: toon}}
  snoozing: {description: sleeps, params: {toon: toon}}
  waking: {description: wakes up, params: {toon: toon}}
  expression: {description: 'a face is drawn: smile, frown, gape', params: {toon: toon}, optional: {mood: [happy, sad, angry, afraid, surprised, puzzled]}}
  laughter: {description: laughs, params: {toon: toon}}
  tears: {description: weeps, params: {toon: toon}}
  sigh: {description: sighs, params: {toon: toon}}
  shiver: {description: trembles, params: {toon: toon}}
  nod: {description: nods, params: {toon: toon}}
  headshake: {description: shakes the head, params: {toon: toon}}
  shrug: {description: shrugs, params: {toon: toon}}
  pointing: {description: points, params: {toon: toon}, optional: {sight: object}}
  wave: {description: waves or beckons, params: {toon: toon}, optional: {viewer: toon}}
  bow: {description: bows or salutes, params: {toon: toon}, optional: {viewer: toon}}
  hug: {description: hugs or kisses, params: {partner: toon, toon: toon}}
  touch: {description: pats or touches, params: {target: object, toon: toon}, optional: {part: [head, hand, arm, shoulder, back]}}
  grab: {description: seizes someone, params: {target: toon, toon: toon}}
  punch: {description: any blow, params: {target: object, toon: toon}, optional: {weapon: prop}}
  shooting: {description: fires a weapon, params: {toon: toon}, optional: {target: object, weapon: prop}}
  death: {description: dies, params: {toon: toon}}
  transformation: {description: changes shape, params: {toon: toon}, optional: {name: text}}
  zap: {description: uses a superpower or spell, params: {toon: toon}, optional: {target: object}}
  onomatopoeia: {description: lettered noise from a thing, params: {source: object}, optional: {sound: text}}
