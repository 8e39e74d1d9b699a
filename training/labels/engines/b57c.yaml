types: {}
actions:
  steps.walk: {description: ordinary footsteps, params: {who: talent}, optional: {to: object}}
  steps.stroll: {params: {who: talent}, optional: {to: object}}
  steps.march: {description: heavy or brisk steps, params: {who: talent}, optional: {to: object}}
  steps.run: {params: {who: talent}, optional: {to: object}}
  steps.creep: {description: stealthy steps, params: {who: talent}, optional: {to: object}}
  steps.stairs: {description: climbing up or down, params: {who: talent}, optional: {'on': object}}
  steps.jump: {params: {who: talent}, optional: {to: object}}
  steps.hooves: {description: riding, params: {who: talent}, optional: {mount: object, to: object}}
  vox.say: {optional: {to: talent}, params: {voice: talent}}
  vox.whisper: {description: whisper or murmur, optional: {to: talent}, params: {voice: talent}}
  vox.shout: {optional: {to: talent}, params: {voice: talent}}
  vox.ask: {optional: {to: talent}, params: {voice: talent}}
  vox.answer: {optional: {to: talent}, params: {voice: talent}}
  vox.scream: {params: {voice: talent}}
  vox.laugh: {params: {voice: talent}}
  vox.sob: {params: {voice: talent}}
  vox.sigh: {params: {voice: talent}}
  vox.gasp: {description: sharp or laboured breath, params: {voice: talent}}
  vox.sing: {description: 'sing, hum or whistle', params: {voice: talent}}
  vox.animal: {description: any animal call, params: {voice: talent}}
  vox.other: {description: 'any other mouth noise: cough, groan, sniff, snore', params: {voice: talent}}
  body.sit: {params: {who: talent}, optional: {'on': object}}
  body.rise: {params: {who: talent}}
  body.fall: {description: thud of a body, params: {who: talent}}
  body.rustle: {description: 'any other movement of the whole body: turn, bow, kneel, lie', params: {who: talent}}
  body.contact: {description: 'pat, hug, kiss or grab', params: {other: talent, who: talent}}
  body.eat: {params: {who: talent}, optional: {food: object}}
  body.drink: {params: {who: talent}, optional: {liquid: item}}
  body.clap: {params: {who: talent}}
  prop.pickup: {params: {item: item, who: talent}}
  prop.setdown: {description: put down or drop, params: {item: item, who: talent}, optional: {'on': object}}
  prop.pass: {params: {item: item, who: talent}, optional: {to: talent}}
  prop.throw: {params: {item: item, who: talent}, optional: {at: object}}
  prop.break: {params: {item: item, who: talent}}
  prop.paper: {description: 'reading, writing or folding', params: {who: talent}, optional: {item: item}}
  prop.cloth: {description: dressing or undressing, params: {who: talent}, optional: {item: item}}
  prop.handle: {description: any other use of an object, params: {item: item, who: talent}}
  door.open: {params: {door: item, who: talent}}
  door.close: {params: {door: item, who: talent}}
  door.knock: {params: {who: talent}, optional: {door: item}}
  door.lock: {description: key or bolt, params: {door: item, who: talent}}
  fight.hit: {description: any blow, params: {target: object, who: talent}}
  fight.blade: {params: {who: talent}, optional: {target: object}}
  fight.shot: {params: {who: talent}, optional: {target: object}}
  water.splash: {description: 'swim, wade or wash', params: {who: talent}, optional: {in: object}}
  fire.light: {params: {who: talent}, optional: {item: item}}
  vehicle.drive: {description: travel by any vehicle, params: {who: talent}, optional: {vehicle: item, to: object}}
  wings.flap: {description: flying, params: {who: talent}, optional: {to: object}}
