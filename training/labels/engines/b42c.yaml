types: {}
actions:
  TaskWalk: {params: {vh: human}, optional: {target: object}}
  TaskStroll: {description: walk idly or pace about, params: {vh: human}, optional: {target: object}}
  TaskMarch: {description: stride firmly, params: {vh: human}, optional: {target: object}}
  TaskHurry: {description: run or rush, params: {vh: human}, optional: {target: object}}
  TaskApproach: {description: come near to, params: {target: object, vh: human}}
  TaskWithdraw: {description: 'leave, go out or step back', params: {vh: human}, optional: {from: object}}
  TaskEnter: {optional: {place: locale}, params: {vh: human}}
  TaskPause: {description: 'stop, wait or hesitate', params: {vh: human}}
  CmdSay: {params: {speaker: human}, optional: {addressee: human}}
  CmdMurmur: {description: whisper or mutter, params: {speaker: human}, optional: {addressee: human}}
  CmdExclaim: {description: shout or cry out, params: {speaker: human}, optional: {addressee: human}}
  CmdAsk: {params: {speaker: human}, optional: {addressee: human}}
  CmdReply: {params: {speaker: human}, optional: {addressee: human}}
  CmdGreet: {description: say hello or goodbye, params: {addressee: human, speaker: human}}
  CmdGaze: {description: look steadily, optional: {target: object}, params: {vh: human}}
  CmdGlance: {description: look briefly or notice, optional: {target: object}, params: {vh: human}}
  CmdListen: {params: {vh: human}, optional: {target: object}}
  AnimTurn: {params: {vh: human}, optional: {target: object}}
  AnimSit: {params: {vh: human}, optional: {seat: object}}
  AnimRise: {params: {vh: human}}
  AnimRecline: {description: lie down or lean back, params: {vh: human}, optional: {'on': object}}
  AnimLean: {description: lean or bend, params: {vh: human}, optional: {toward: object}}
  AnimKneel: {params: {vh: human}}
  AnimCollapse: {description: fall down, params: {vh: human}}
  AnimNod: {params: {vh: human}}
  AnimHeadShake: {params: {vh: human}}
  AnimShrug: {params: {vh: human}}
  AnimBow: {params: {vh: human}, optional: {to: human}}
  AnimPoint: {params: {target: object, vh: human}}
  AnimWave: {description: wave or beckon, params: {vh: human}, optional: {to: human}}
  AnimHandBeat: {description: any other movement of the hands, params: {vh: human}}
  AnimSelfTouch: {description: 'rub, scratch or wipe one''s own face or body', params: {vh: human}}
  AnimSmile: {params: {vh: human}, optional: {to: human}}
  AnimLaugh: {params: {vh: human}}
  AnimFrown: {description: 'frown, scowl or grimace', params: {vh: human}}
  AnimBrowRaise: {description: look surprised, params: {vh: human}}
  AnimBlink: {description: 'blink, wink or shut the eyes', params: {vh: human}}
  AnimBlush: {description: redden or go pale, params: {vh: human}}
  AnimWeep: {params: {vh: human}}
  AnimSigh: {description: 'sigh, gasp or groan', params: {vh: human}}
  AnimShudder: {description: 'tremble, start or wince', params: {vh: human}}
  TaskGrasp: {description: 'take, pick up or seize', params: {obj: object, vh: human}, optional: {from: object}}
  TaskRelease: {description: put down, params: {obj: artifact, vh: human}, optional: {'on': object}}
  TaskOffer: {description: give or hold out, params: {obj: artifact, giver: human}, optional: {recipient: human}}
  TaskTouch: {params: {target: object, vh: human}}
  TaskEmbrace: {description: hug or kiss, params: {partner: human, vh: human}}
  TaskOpen: {params: {obj: artifact, vh: human}}
  TaskShut: {params: {obj: artifact, vh: human}}
  TaskIngest: {description: eat or drink, params: {vh: human}, optional: {obj: artifact}}
  TaskHit: {params: {target: object, vh: human}, optional: {with: artifact}}
