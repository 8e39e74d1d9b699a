# Chores, pastimes and social acts of the people in a village simulation.
actions:
  stroll: {description: "go somewhere on foot"}
  hurry: {}
  journey: {description: "travel by horse, cart or boat"}
  depart: {}
  tag_along: {description: "go with or after someone"}
  assemble: {description: "meet or form a crowd"}
  rest: {description: "sit or lie at ease"}
  slumber: {}
  rouse: {}
  fetch: {description: "pick up or take a thing"}
  stow: {description: "set a thing down or put it away"}
  hand_out: {}
  haul: {description: "carry, drag or push a load"}
  discard: {description: "throw or drop a thing"}
  trade: {description: "buy, sell, pay or haggle"}
  thieve: {}
  dine: {}
  quaff: {}
  prepare_meal: {}
  tidy: {description: "sweep, scrub or put in order"}
  bathe: {description: "wash oneself or go in the water"}
  farm: {description: "plough, sow, weed or reap"}
  forage: {description: "look for and collect wild food or scraps"}
  chop: {description: "cut with an axe, saw or knife"}
  excavate: {}
  craft: {description: "make a thing by hand"}
  decorate: {}
  mend: {}
  toil: {description: "do any other hard work"}
  tend_animal: {description: "feed, groom or herd a beast"}
  kindle: {}
  fasten: {description: "tie, lock or shut"}
  unfasten: {description: "untie, unlock or open"}
  wreck: {}
  dress: {}
  chat: {description: "say something to someone"}
  gossip: {description: "tell tales or pass on secrets"}
  quarrel: {}
  scold: {}
  praise: {}
  coax: {description: "beg, urge or persuade"}
  proclaim: {description: "announce or make a speech in public"}
  inquire: {}
  tease: {}
  greet: {description: "say hello or goodbye"}
  cuddle: {}
  revel: {description: "dance, play or make merry"}
  make_music: {}
  chuckle: {}
  grieve: {description: "weep, sulk or complain"}
  scuffle: {description: "come to blows"}
  arrest: {}
  banish: {}
  observe: {}
  scribe: {description: "write or draw"}
  pay_respect: {description: "bow, kneel or pray"}
  animal_noise: {}
  lend_hand: {}
