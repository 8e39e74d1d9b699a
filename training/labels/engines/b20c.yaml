types: {}
actions:
  CmdSay: {description: deliver a plain line, params: {speaker: role}, optional: {listener: role}}
  CmdAsk: {params: {speaker: role}, optional: {listener: role}}
  CmdReply: {description: answer what was just said, optional: {listener: role}, params: {speaker: role}}
  CmdWhisper: {params: {speaker: role}, optional: {listener: role}}
  CmdShout: {description: 'raise the voice, call out or scream', params: {speaker: role}, optional: {listener: role}}
  CmdOrder: {description: tell someone to do something, params: {listener: role, speaker: role}}
  CmdPlead: {params: {speaker: role}, optional: {listener: role}}
  CmdGreet: {params: {speaker: role, listener: role}}
  CmdThank: {params: {speaker: role}, optional: {listener: role}}
  CmdScold: {description: 'rebuke, insult or threaten', params: {listener: role, speaker: role}}
  CmdAgree: {params: {speaker: role}, optional: {listener: role}}
  CmdRefuse: {description: 'object, deny or decline', params: {speaker: role}, optional: {listener: role}}
  CmdInterrupt: {params: {speaker: role}, optional: {listener: role}}
  CmdPause: {description: 'hesitate, stop or fall silent', params: {who: role}}
  CmdThink: {description: inner voice, params: {who: role}, optional: {about: object}}
  TaskWalkTo: {description: move at any pace, optional: {dest: object}, params: {who: role}}
  TaskEnter: {params: {who: role}, optional: {set: set}}
  TaskLeave: {params: {who: role}, optional: {set: set}}
  TaskFollow: {description: go after or along with someone, params: {leader: role, who: role}}
  TaskPickUp: {params: {prop: object_prop, who: role}, optional: {from: object}}
  TaskPutDown: {params: {prop: object_prop, who: role}, optional: {'on': object}}
  TaskGive: {description: hand something over, params: {gift: object_prop, giver: role, recipient: role}}
  TaskOpen: {params: {who: role, prop: object_prop}}
  TaskClose: {params: {who: role, prop: object_prop}}
  TaskUse: {description: handle or operate a prop in any other way, params: {who: role, prop: object_prop}}
  TaskRead: {params: {who: role}, optional: {prop: object_prop}}
  TaskConsume: {description: 'eat, drink or smoke', params: {who: role}, optional: {prop: object_prop}}
  TaskStrike: {description: any physical violence, params: {target: object, who: role}, optional: {with: object_prop}}
  AnimSit: {params: {who: role}, optional: {seat: object}}
  AnimStand: {description: get to one's feet, params: {who: role}}
  AnimLie: {description: lie down or collapse, params: {who: role}, optional: {'on': object}}
  AnimTurn: {params: {who: role}, optional: {toward: object}}
  AnimLookAt: {description: 'look at, watch or notice', params: {target: object, who: role}}
  AnimLean: {description: lean or bend, params: {who: role}, optional: {toward: object}}
  AnimNod: {params: {who: role}}
  AnimShakeHead: {params: {who: role}}
  AnimShrug: {params: {who: role}}
  AnimGesture: {description: 'wave, point or other movement of the hands', params: {who: role}, optional: {toward: object}}
  AnimSmile: {params: {who: role}, optional: {at: role}}
  AnimFrown: {description: 'frown, scowl or grimace', params: {who: role}, optional: {at: role}}
  AnimLaugh: {params: {who: role}}
  AnimCry: {description: shed tears, params: {who: role}}
  AnimSigh: {params: {who: role}}
  AnimStartle: {description: 'flinch, gasp or tremble', params: {who: role}}
  AnimTouch: {description: lay a hand on someone, params: {who: role, other: role}}
  AnimEmbrace: {description: hug or kiss, params: {who: role, other: role}}
  CmdCutTo: {description: the scene changes, params: {set: set}}
  CmdSound: {description: a noise is heard, optional: {source: object}}
  CmdWeather: {optional: {set: set}}
  CmdDoorSwings: {description: a door opens or shuts with nobody seen, params: {door: object_prop}}
