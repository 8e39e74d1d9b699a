types: {}
actions:
  move.walk: {params: {rig: rig}, optional: {to: object, from: object}}
  move.run: {params: {rig: rig}, optional: {to: object, from: object}}
  move.sneak: {params: {rig: rig}, optional: {to: object}}
  voice.say: {params: {rig: rig}, optional: {to: rig, topic: text}}
  voice.ask: {params: {rig: rig}, optional: {to: rig, topic: text}}
  voice.shout: {params: {rig: rig}, optional: {to: rig}}
  hand.interact: {description: any handling of a prop or touching of another character, params: {rig: rig}, optional: {with: object}}
  body.animate: {description: 'any gesture, glance, expression or change of posture', params: {rig: rig}, optional: {facing: object}}
