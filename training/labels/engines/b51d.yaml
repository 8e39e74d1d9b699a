types: {}
actions:
  MOVE_GO: {description: walk or travel somewhere, params: {who: figure}, optional: {to: object, pace: [slow, fast]}}
  MOVE_STROLL: {description: wander or pace idly, params: {who: figure}, optional: {to: object}}
  MOVE_STRIDE: {description: march or stride, params: {who: figure}, optional: {to: object}}
  MOVE_RUN: {description: run or rush, params: {who: figure}, optional: {to: object}}
  MOVE_SNEAK: {description: creep or crawl, params: {who: figure}, optional: {to: object}}
  MOVE_ENTER: {description: come in or arrive, params: {who: figure}, optional: {into: object}}
  MOVE_EXIT: {description: go out or away, params: {who: figure}, optional: {from: object}}
  MOVE_TAIL: {description: follow or chase, params: {quarry: figure, who: figure}}
  MOVE_CLIMB: {description: climb or use stairs, params: {who: figure}, optional: {'on': object, direction: [up, down]}}
  MOVE_JUMP: {description: leap, params: {who: figure}, optional: {to: object}}
  MOVE_DRIVE: {description: 'ride, drive or sail', params: {who: figure}, optional: {vehicle: object, to: object}}
  MOVE_STOP: {description: 'halt, pause or wait', params: {who: figure}}
  MOVE_HIDE: {description: get out of sight, params: {who: figure}, optional: {behind: object}}
  POSE_SIT: {description: sit down, params: {who: figure}, optional: {'on': object}}
  POSE_STAND: {description: get up, params: {who: figure}}
  POSE_LIE: {description: lie down or sleep, params: {who: figure}, optional: {'on': object}}
  POSE_KNEEL: {description: kneel or crouch, params: {who: figure}}
  POSE_LEAN: {description: lean or bend, params: {who: figure}, optional: {toward: object}}
  POSE_TURN: {description: turn round, params: {who: figure}, optional: {toward: object}}
  POSE_FALL: {description: fall or faint, params: {who: figure}}
  TALK_SAY: {description: speak, params: {speaker: figure}, optional: {listener: figure}}
  TALK_ASK: {description: put a question, params: {speaker: figure}, optional: {listener: figure}}
  TALK_ANSWER: {description: reply, params: {speaker: figure}, optional: {listener: figure}}
  TALK_WHISPER: {description: speak low or mutter, params: {speaker: figure}, optional: {listener: figure}}
  TALK_SHOUT: {description: 'call, exclaim or scream', params: {speaker: figure}, optional: {listener: figure}}
  TALK_ORDER: {description: tell someone to do something, params: {speaker: figure}, optional: {listener: figure}}
  TALK_EXPLAIN: {description: explain or recount, params: {speaker: figure}, optional: {listener: figure}}
  TALK_ACCUSE: {description: blame someone, params: {suspect: figure, speaker: figure}}
  TALK_THREATEN: {description: make a threat, params: {listener: figure, speaker: figure}}
  TALK_CONFESS: {description: admit something, params: {speaker: figure}, optional: {listener: figure}}
  TALK_GREET: {description: say hello or goodbye, params: {speaker: figure}, optional: {listener: figure}}
  TALK_PHONE: {description: make a call, params: {speaker: figure}, optional: {listener: figure}}
  CLUE_LOOK: {description: 'look at, watch or see', params: {who: figure}, optional: {at: object}}
  CLUE_GLANCE: {description: look briefly, params: {who: figure}, optional: {at: object}}
  CLUE_EXAMINE: {description: study closely, params: {subject: object, who: figure}}
  CLUE_SEARCH: {description: hunt through a place, params: {who: figure}, optional: {where: object}}
  CLUE_FIND: {description: discover something, params: {found: object, who: figure}}
  CLUE_LISTEN: {description: listen, params: {who: figure}, optional: {to: object}}
  CLUE_SNIFF: {description: smell, params: {who: figure}, optional: {at: object}}
  CLUE_READ: {description: read, params: {who: figure}, optional: {document: exhibit}}
  CLUE_NOTE: {description: write, params: {who: figure}, optional: {document: exhibit}}
  CLUE_DUST: {description: dust for fingerprints, params: {surface: exhibit, who: figure}}
  ITEM_TAKE: {description: pick up or take out, params: {item: exhibit, who: figure}, optional: {from: object}}
  ITEM_PUT: {description: 'set down, drop or stow', params: {item: exhibit, who: figure}, optional: {'on': object}}
  ITEM_GIVE: {description: hand over, params: {giver: figure, item: exhibit}, optional: {receiver: figure}}
  ITEM_SHOW: {description: hold up to be seen, params: {item: exhibit, who: figure}, optional: {to: figure}}
  ITEM_CARRY: {description: carry or bring, params: {who: figure, load: object}, optional: {to: object}}
  ITEM_THROW: {description: throw, params: {who: figure, item: exhibit}, optional: {at: object}}
  ITEM_OPEN: {description: open or unlock, params: {item: exhibit, who: figure}}
  ITEM_CLOSE: {description: shut or lock, params: {item: exhibit, who: figure}}
  ITEM_USE: {description: work a tool or device, params: {item: exhibit, who: figure}}
  ITEM_BREAK: {description: 'smash, tear or cut', params: {item: exhibit, who: figure}}
  ITEM_WEAR: {description: put on or take off clothes, params: {item: exhibit, who: figure}}
  ITEM_KNOCK: {description: knock or ring, params: {who: figure}, optional: {'on': exhibit}}
  LIFE_EAT: {description: eat, params: {who: figure}, optional: {food: object}}
  LIFE_DRINK: {description: drink, params: {who: figure}, optional: {drink: exhibit}}
  LIFE_SMOKE: {description: light up or smoke, params: {who: figure}, optional: {item: exhibit}}
  LIFE_DIE: {description: die, params: {who: figure}}
  TELL_FACE: {description: 'smile, frown or show a feeling in the face', params: {who: figure}, optional: {mood: [happy, angry, sad, afraid, surprised, puzzled]}}
  TELL_LAUGH: {description: laugh, params: {who: figure}}
  TELL_WEEP: {description: cry tears, params: {who: figure}}
  TELL_SIGH: {description: 'sigh, groan or gasp', params: {who: figure}}
  TELL_NOD: {description: nod or bow, params: {who: figure}, optional: {to: figure}}
  TELL_GESTURE: {description: 'shake the head, wave, shrug or the like', params: {who: figure}, optional: {part: [head, hand, shoulders, foot]}}
  TELL_POINT: {description: point, params: {who: figure}, optional: {at: object}}
  BODY_TOUCH: {description: touch or pat, params: {target: object, who: figure}}
  BODY_EMBRACE: {description: hug or kiss, params: {partner: figure, who: figure}}
  FORCE_GRAB: {description: seize or arrest someone, params: {target: figure, who: figure}}
  FORCE_SHOVE: {description: push or pull, params: {target: object, who: figure}}
  FORCE_HIT: {description: strike or stab, params: {target: object, who: figure}, optional: {weapon: exhibit}}
  FORCE_SHOOT: {description: fire a weapon, params: {who: figure}, optional: {target: object, weapon: exhibit}}
  FORCE_KILL: {description: kill, params: {victim: figure, who: figure}}
