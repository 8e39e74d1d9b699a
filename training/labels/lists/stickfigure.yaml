# Body animations of a stick-figure cartoon maker, named for what the viewer sees.
actions:
  stroll: {description: "walk"}
  scurry: {description: "run"}
  hop: {description: "jump"}
  climb_up: {description: "go up with hands and feet"}
  tiptoe: {description: "creep along"}
  flap: {description: "fly"}
  paddle: {description: "swim or row"}
  straddle: {description: "ride an animal or drive a vehicle"}
  step_back: {description: "move backwards or aside"}
  exit_frame: {description: "go away"}
  topple: {description: "fall over"}
  freeze: {description: "stop or keep still"}
  sit_down: {description: "take a seat"}
  get_up: {description: "rise to the feet"}
  lie_flat: {description: "lie down or sleep"}
  bend: {description: "bow, stoop, kneel or sag"}
  spin: {description: "turn round"}
  wobble: {description: "sway, shake or stagger"}
  boogie: {description: "dance"}
  grab: {description: "take hold of a thing or someone"}
  place: {description: "set a thing down or in"}
  hand_over: {description: "pass a thing to someone"}
  lug: {description: "carry"}
  toss: {description: "throw"}
  shove: {description: "push or press"}
  yank: {description: "pull"}
  tip_out: {description: "pour or sprinkle"}
  rub: {description: "wipe, stroke, wash or paint"}
  tinker: {description: "make, fix, tie or work with the hands"}
  shovel: {description: "dig"}
  chop: {description: "cut"}
  whack: {description: "hit with a hand or a stick"}
  jab: {description: "poke or stab"}
  boot: {description: "kick or stamp"}
  grapple: {description: "wrestle or fight"}
  aim_fire: {description: "shoot"}
  snap: {description: "break a thing"}
  dress_up: {description: "put on clothes"}
  munch: {description: "eat or bite"}
  gulp: {description: "drink"}
  peer: {description: "look or search"}
  cup_ear: {description: "listen"}
  sniff_air: {description: "smell"}
  scratch_head: {description: "think"}
  point: {description: "gesture at or show something"}
  speech_bubble: {description: "say or ask something"}
  yell: {description: "speak loudly"}
  wag_finger: {description: "tell someone off"}
  giggle: {description: "laugh or smile"}
  sob: {description: "weep or groan"}
  puff: {description: "pant, sigh, cough or blow"}
  croon: {description: "sing or play a tune"}
  critter_noise: {description: "make an animal sound"}
  make_face: {description: "grimace, scowl or leer"}
  morph: {description: "turn into something else"}
