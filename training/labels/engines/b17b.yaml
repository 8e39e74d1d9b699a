types: {}
actions:
  moveActor: {params: {who: actor}, optional: {to: object, steps: number}}
  dashTo: {params: {who: actor}, optional: {to: object}}
  enterMap: {params: {who: actor}, optional: {map: map}}
  leaveMap: {params: {who: actor}, optional: {map: map}}
  followLeader: {params: {who: actor}, optional: {leader: actor}}
  faceToward: {params: {who: actor}, optional: {target: object}}
  jumpActor: {params: {who: actor}, optional: {to: object}}
  boardVehicle: {params: {who: actor}, optional: {vehicle: object}}
  waitFor: {params: {who: actor}, optional: {seconds: number}}
  changePose: {params: {who: actor}}
  playEmote: {params: {who: actor}, optional: {target: object}}
  showDialogue: {params: {speaker: actor}, optional: {listener: actor}}
  shoutLine: {params: {speaker: actor}, optional: {listener: actor}}
  lookAt: {params: {who: actor}, optional: {target: object}}
  searchSpot: {params: {who: actor}, optional: {spot: object}}
  gainItem: {params: {who: actor, item: item}, optional: {from: object, count: number}}
  dropItem: {params: {who: actor, item: item}, optional: {at: object}}
  giveItem: {params: {giver: actor}, optional: {item: item, receiver: actor, count: number}}
  useItem: {params: {who: actor, item: item}, optional: {'on': object}}
  equipGear: {params: {who: actor, gear: item}}
  eatOrDrink: {params: {who: actor}, optional: {item: item}}
  openObject: {params: {who: actor, target: item}}
  closeObject: {params: {who: actor, target: item}}
  payGold: {params: {payer: actor}, optional: {payee: actor, amount: number}}
  touchActor: {params: {who: actor, target: actor}}
  attackTarget: {params: {attacker: actor}, optional: {target: object, weapon: item, times: number}}
  castSpell: {params: {caster: actor}, optional: {target: object}}
  healActor: {params: {who: actor}, optional: {target: actor, amount: number}}
  escapeBattle: {params: {who: actor}, optional: {from: object}}
  knockOut: {params: {who: actor}}
  restAtInn: {params: {who: actor}}
  joinParty: {params: {who: actor}, optional: {leader: actor}}
  playSoundEffect: {optional: {source: object}}
  changeWeather: {optional: {map: map}}
  autoDoor: {optional: {door: item}}
  showExplosion: {optional: {at: object}}
  shakeScreen: {optional: {seconds: number}}
  fadeToNight: {optional: {map: map}}
