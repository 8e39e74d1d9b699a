# Moves of the cut-out figures in a shadow theatre.
actions:
  tread: {description: "cross the screen at a walk"}
  scurry: {description: "run or hurry"}
  spring: {description: "leap or tumble through the air"}
  soar: {description: "go on wings or float aloft"}
  ferry: {description: "be borne along by boat, beast or wagon"}
  come_on: {description: "enter or come into view"}
  go_off: {description: "depart or run away"}
  attend: {description: "go along with or after another figure"}
  flock: {description: "come together in a group"}
  lurk: {description: "creep or keep out of sight"}
  whirl: {description: "turn about or spin"}
  topple: {description: "fall over or fall down"}
  repose: {description: "sit, lie or sleep"}
  arise: {description: "get up or wake"}
  stoop: {description: "bow, kneel or crouch"}
  caper: {description: "dance or romp"}
  quake: {description: "shiver or cower"}
  writhe: {description: "wriggle, squirm or struggle"}
  swell: {description: "grow bigger or puff up"}
  grasp: {description: "take, lift or seize"}
  bestow: {description: "give or pay"}
  lay: {description: "put a thing in place"}
  bear: {description: "carry a load"}
  fling: {description: "throw, or let fly a missile"}
  shove: {description: "push or press"}
  tug: {description: "pull or drag"}
  smite: {description: "hit, beat or kick"}
  hew: {description: "cut or pierce with a blade"}
  sunder: {description: "break, tear or take to pieces"}
  clash: {description: "attack or do battle"}
  slay: {}
  perish: {}
  sup: {description: "eat or drink"}
  bind: {description: "tie or fasten"}
  loose: {description: "untie, open or set free"}
  bar: {description: "shut or block a way"}
  toil: {description: "labour at a craft or in house, kitchen or field"}
  stitch: {description: "sew, knit or weave"}
  spill: {description: "pour or sprinkle"}
  kindle: {description: "light or burn"}
  caress: {description: "stroke, kiss or cuddle"}
  array: {description: "dress, groom or adorn someone"}
  peer: {description: "look or search"}
  speak: {}
  entreat: {description: "ask or beg"}
  chide: {description: "scold, curse or complain"}
  vaunt: {description: "boast"}
  hail: {description: "call out or proclaim"}
  wail: {description: "weep or cry in pain"}
  chuckle: {description: "laugh or jest"}
  beast_call: {description: "bark, mew, chirp or roar"}
  din: {description: "make a clatter, a thump or loud music"}
