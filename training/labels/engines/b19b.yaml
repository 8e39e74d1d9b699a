types: {}
actions:
  block.cross: {params: {talent: talent}, optional: {mark: object, steps: number}}
  block.run: {params: {talent: talent}, optional: {mark: object}}
  block.enter: {optional: {set: set}, params: {talent: talent}}
  block.exit: {optional: {set: set}, params: {talent: talent}}
  block.follow: {params: {lead: talent, follower: talent}}
  block.hold: {params: {talent: talent}, optional: {seconds: number}}
  block.turn: {params: {talent: talent}, optional: {toward: object}}
  block.climb: {params: {talent: talent}, optional: {'on': object}}
  pose.sit: {params: {talent: talent}, optional: {'on': object}}
  pose.stand: {params: {talent: talent}}
  pose.lie: {params: {talent: talent}, optional: {'on': object}}
  pose.crouch: {params: {talent: talent}}
  eyeline.set: {params: {target: object, talent: talent}, optional: {seconds: number}}
  dialog.line: {params: {speaker: talent}, optional: {to: talent, topic: text}}
  dialog.yell: {params: {speaker: talent}, optional: {to: talent}}
  face.smile: {params: {talent: talent}, optional: {at: talent}}
  face.laugh: {params: {talent: talent}}
  face.cry: {params: {talent: talent}}
  gesture.head: {params: {talent: talent}, optional: {count: number}}
  gesture.hand: {params: {talent: talent}, optional: {toward: object}}
  prop.pickup: {params: {prop: prop, talent: talent}, optional: {from: object}}
  prop.place: {params: {prop: prop, talent: talent}, optional: {'on': object}}
  prop.handoff: {params: {giver: talent, prop: prop, receiver: talent}, optional: {amount: number}}
  prop.open: {params: {prop: prop, talent: talent}}
  prop.close: {params: {prop: prop, talent: talent}}
  prop.consume: {params: {talent: talent}, optional: {prop: prop}}
  contact.touch: {params: {talent: talent, target: object}}
  contact.embrace: {params: {talent: talent, partner: talent}}
  stunt.hit: {params: {victim: object, attacker: talent}, optional: {with: prop, count: number}}
  stunt.fall: {params: {talent: talent}, optional: {onto: object}}
  stunt.shoot: {params: {shooter: talent}, optional: {target: object, gun: prop, rounds: number}}
  vehicle.drive: {params: {talent: talent}, optional: {vehicle: prop, to: set}}
  audio.cue: {params: {sound: text}, optional: {source: object}}
