types: {}
actions:
  moveTo: {params: {who: character}, optional: {where: object, speed: [slow, normal, fast]}}
  enterPanel: {optional: {where: setting}, params: {who: character}}
  leavePanel: {params: {who: character}, optional: {from: setting}}
  followBehind: {params: {leader: character, follower: character}}
  leap: {params: {who: character}, optional: {onto: object}}
  tumble: {description: falls over or down, params: {who: character}}
  turnAround: {params: {who: character}, optional: {toward: object}}
  speechBubble: {description: says or asks something aloud, params: {speaker: character}, optional: {listener: character}}
  burstBubble: {description: shouts or screams, params: {speaker: character}, optional: {listener: character}}
  thoughtCloud: {params: {thinker: character}, optional: {about: object}}
  lookAt: {params: {target: object, who: character}}
  showMood: {description: a feeling shows on the face, params: {who: character, mood: [happy, sad, angry, afraid, surprised, confused]}}
  smile: {params: {who: character}, optional: {at: character}}
  laughOut: {params: {who: character}}
  shedTears: {params: {who: character}}
  sigh: {params: {who: character}}
  blush: {params: {who: character}}
  wink: {params: {who: character}, optional: {at: character}}
  nodHead: {params: {who: character}}
  shakeHead: {params: {who: character}}
  shrug: {params: {who: character}}
  pointAt: {params: {who: character, target: object}}
  moveLimb: {description: 'raises, waves or stretches a part of the body', params: {who: character, part: [hand, arm, head, leg, tail]}}
  bowDown: {description: 'bows, kneels or stoops', params: {who: character}, optional: {to: character}}
  touch: {params: {who: character, target: object}}
  hug: {params: {who: character, partner: character}}
  kiss: {params: {who: character, partner: character}}
  grabItem: {params: {item: item, who: character}, optional: {from: object}}
  placeItem: {description: sets down or drops, params: {item: item, who: character}, optional: {'on': object}}
  handItem: {params: {giver: character, gift: item, recipient: character}}
  tossItem: {params: {item: item, who: character}, optional: {at: object}}
  openUp: {params: {who: character, item: item}}
  shut: {params: {who: character, item: item}}
  eatOrDrink: {params: {who: character}, optional: {item: item}}
  sitDown: {params: {who: character}, optional: {'on': object}}
  getUp: {params: {who: character}}
  dozeOff: {params: {who: character}}
  kapow: {description: any blow or attack, params: {victim: object, attacker: character}, optional: {weapon: item}}
  shiver: {params: {who: character}}
  soundLettering: {description: a noise drawn in big letters, params: {source: object}}
  strikeHeroPose: {params: {who: character}}
