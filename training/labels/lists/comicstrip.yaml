# Panel poses of a comic-strip generator.
actions:
  Amble: {description: "walk or go somewhere"}
  Zoom: {description: "run or rush"}
  Boing: {description: "jump"}
  Shinny: {description: "climb up or down"}
  Soar: {description: "fly"}
  Splash: {description: "swim or plunge into water"}
  Skulk: {description: "sneak, crawl or hide"}
  Vroom: {description: "ride or drive"}
  PopIn: {description: "arrive or come in"}
  ExitPanel: {description: "go away"}
  Skedaddle: {description: "flee"}
  HotPursuit: {description: "chase or follow"}
  Screech: {description: "come to a stop"}
  Pratfall: {description: "fall or stumble"}
  Plop: {description: "sit or lie down"}
  UpAndAtEm: {description: "get up or wake"}
  Zzz: {description: "sleep"}
  Grovel: {description: "kneel, bow or beg"}
  Yoink: {description: "take, catch or steal"}
  Plonk: {description: "put down or drop"}
  HereYouGo: {description: "give or offer"}
  Lug: {description: "carry"}
  Yeet: {description: "throw"}
  Heave: {description: "pull or push"}
  TaDa: {description: "show or reveal a thing"}
  Creak: {description: "open something"}
  Slam: {description: "shut something"}
  KnockKnock: {description: "knock or tap"}
  QuickChange: {description: "put on or take off clothes"}
  Tinker: {description: "build, mend or work"}
  Snip: {description: "cut"}
  Crash: {description: "break or tear"}
  Nom: {description: "eat or bite"}
  Glug: {description: "drink"}
  Pow: {description: "hit or kick"}
  DustCloud: {description: "brawl or wrestle"}
  Bang: {description: "shoot"}
  XEyes: {description: "die or faint"}
  SpeechBalloon: {description: "say something"}
  QueryBalloon: {description: "ask something"}
  BurstBalloon: {description: "shout, scream or roar"}
  DashedBalloon: {description: "whisper or mutter"}
  ThoughtCloud: {description: "think"}
  MusicNotes: {description: "sing or play music"}
  EyeLine: {description: "look at or see"}
  Magnifier: {description: "search or examine"}
  CupEar: {description: "listen or hear"}
  Lightbulb: {description: "find or realize"}
  HaHa: {description: "laugh or smile"}
  Waterworks: {description: "weep or groan"}
  Jitters: {description: "tremble or start"}
  Fume: {description: "glare or show anger"}
  Smooch: {description: "kiss or hug"}
  Gesture: {description: "wave, nod or point"}
  BreakFourthWall: {description: "turn to the reader"}
  ThrowShadow: {description: "appear as a silhouette"}
