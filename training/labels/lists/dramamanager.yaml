# Beats that the drama manager of an interactive play can hand to its actors.
actions:
  BLOCK_MOVE: {description: "walk or travel to a new position"}
  RUSH: {}
  ENTRANCE: {description: "come in, arrive or come back"}
  EXIT_SCENE: {}
  ESCAPE: {}
  ACCOMPANY: {description: "follow, lead or escort another"}
  ENCOUNTER: {description: "meet or visit another character"}
  HOLD_BEAT: {description: "stop, pause or wait"}
  TAKE_SEAT: {}
  RISE: {}
  KNEEL: {description: "kneel or bow"}
  STATE: {description: "say, tell or explain something"}
  INQUIRE: {}
  RETORT: {description: "answer what was just said"}
  EXCLAIM: {}
  ASIDE: {description: "whisper or mutter"}
  ENTREAT: {description: "beg, pray or request"}
  COMMAND: {description: "give an order or summon"}
  VOW: {}
  MENACE: {description: "threaten, warn or challenge"}
  REBUKE: {description: "scold, accuse or curse"}
  DERIDE: {description: "mock or tease"}
  FLATTER: {}
  THANK: {}
  GREET: {}
  ASSENT: {description: "agree or give in"}
  DECLINE: {description: "refuse or object"}
  DECEIVE: {description: "lie to, trick or betray"}
  CONSOLE: {}
  EMBRACE: {description: "hug, kiss or caress"}
  WED: {}
  GESTURE: {description: "point, nod, wave or shrug"}
  REGARD: {description: "look at, watch or see"}
  OVERHEAR: {description: "hear or listen"}
  DISCOVER: {description: "find something or find something out"}
  REFLECT: {description: "think, remember or decide"}
  EMOTE_JOY: {description: "laugh or smile"}
  EMOTE_GRIEF: {description: "weep, sigh or groan"}
  EMOTE_FEAR: {description: "tremble, start or cower"}
  EMOTE_ANGER: {description: "scowl, glare or rage"}
  PROP_GET: {description: "take or pick up an object"}
  PROP_GIVE: {description: "pass an object to another"}
  PROP_SET: {description: "put an object down"}
  REVEAL: {description: "show an object or disclose a secret"}
  CONCEAL: {}
  THIEVE: {}
  ASSAULT: {description: "strike, shoot at or fight"}
  MURDER: {}
  DETAIN: {description: "seize, bind or imprison someone"}
  RESCUE: {description: "save or set free"}
  DIE: {}
  DINE: {description: "eat or drink"}
  SLUMBER: {}
  TOIL: {description: "work at a chore or a craft"}
  WRECK: {description: "break or destroy an object"}
  PERFORM: {description: "sing, dance or play music"}
  BLACKMAIL: {}
  SEDUCE: {description: "flirt with or court"}
