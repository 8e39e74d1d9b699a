types: {performer: visible, article: visible, furniture: article}
actions:
  changeScene: {optional: {locale: locale}}
  fadeFromBlack: {}
  fadeToBlack: {}
  cutTo: {}
  closeShot: {optional: {subject: visible}}
  wideShot: {}
  playSound: {optional: {description: text}}
  playMusic: {}
  beat: {}
  speakLine: {params: {agent: performer}, optional: {addressee: performer, tone: [angry, gentle, sad, cheerful, nervous, dry]}}
  whisperLine: {params: {agent: performer}, optional: {addressee: performer}}
  shoutLine: {params: {agent: performer}, optional: {addressee: performer}}
  voiceOver: {params: {agent: performer}}
  arrive: {params: {agent: performer}}
  depart: {params: {agent: performer}}
  walkTo: {params: {agent: performer}, optional: {goal: object}}
  gazeAt: {params: {agent: performer}, optional: {goal: object}}
  pointAt: {params: {agent: performer}, optional: {goal: object}}
  sitDown: {params: {agent: performer}, optional: {seat: furniture}}
  standUp: {params: {agent: performer}}
  lift: {params: {agent: performer, article: article}}
  setDown: {params: {agent: performer, article: article}, optional: {surface: object}}
  offer: {description: hand something over, params: {agent: performer, article: article}, optional: {receiver: performer}}
  openUp: {params: {agent: performer, article: article}}
  shut: {params: {agent: performer, article: article}}
  pour: {params: {agent: performer}, optional: {article: article, into: article}}
  sip: {params: {agent: performer}, optional: {article: article}}
  hug: {params: {agent: performer}, optional: {partner: performer}}
  gesture: {params: {agent: performer, kind: [nod, shrug, headshake, wave, sigh]}}
  express: {params: {agent: performer, mood: [amused, tearful, annoyed, scared, astonished]}}
