# Motions of the jointed paper figures in an animated picture-book scene.
actions:
  amble: {description: "go along on foot"}
  hurry: {description: "run or rush"}
  hop: {}
  soar: {}
  voyage: {description: "go by horse, wheel or water"}
  arrive: {description: "come in or come into view"}
  depart: {description: "go out or away"}
  topple: {description: "fall over or down"}
  stoop: {description: "bow, kneel or bend low"}
  settle: {description: "sit or lie down"}
  rise: {description: "get to one's feet"}
  slumber: {}
  pivot: {description: "turn about"}
  quiver: {description: "shake or jerk"}
  beckon: {description: "wave, point or signal"}
  grimace: {}
  frolic: {description: "dance or play"}
  utter: {description: "speak or converse"}
  narrate: {description: "tell a tale or recite"}
  scold: {description: "blame, jeer or curse"}
  praise: {}
  coax: {description: "beg, urge or persuade"}
  exclaim: {description: "call out loudly"}
  mutter: {description: "speak low or grumble"}
  chant: {description: "sing"}
  weep: {}
  chuckle: {}
  beast-call: {description: "make the noise of an animal"}
  clatter: {description: "ring, rap or rattle a thing"}
  puff: {description: "breathe or blow"}
  peer: {description: "look at or look for"}
  ponder: {}
  grasp: {description: "take or seize"}
  deposit: {description: "set a thing down or in its place"}
  offer: {description: "hand something over"}
  tote: {description: "carry a load"}
  toss: {}
  shove: {}
  tug: {}
  undo: {description: "open, untie or unwrap"}
  secure: {description: "shut, tie or block"}
  dress: {description: "put clothes or finery on"}
  dine: {}
  sip: {description: "drink"}
  season: {description: "cook or prepare food"}
  splash: {description: "pour, spray or wet"}
  tidy: {description: "wash, brush or put in order"}
  fashion: {description: "make or mend by hand"}
  adorn: {description: "paint or decorate"}
  scribble: {description: "write or draw"}
  slice: {}
  wreck: {}
  kindle: {description: "light or burn"}
  smite: {description: "strike or shoot someone"}
  tussle: {description: "fight or wrestle"}
  soothe: {description: "nurse, pet or embrace"}
  display: {description: "show or uncover"}
  conceal: {description: "hide oneself or a thing"}
