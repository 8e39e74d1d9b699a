# Cues for the marionettes of an animated puppet theatre.
actions:
  stroll: {description: "walk across the stage"}
  scurry: {description: "run"}
  hop: {description: "jump or vault"}
  soar: {}
  slink: {description: "creep or crawl"}
  come_on: {description: "enter the scene"}
  go_off: {description: "leave the scene"}
  freeze: {description: "stop and keep still"}
  tumble: {description: "fall, slide or roll"}
  twirl: {description: "turn round on the spot"}
  sway: {description: "rock or move unsteadily"}
  quiver: {description: "shake or twitch"}
  recoil: {description: "start or draw back"}
  bow: {}
  crouch: {description: "sit or bend low"}
  rise: {}
  recline: {}
  slumber: {}
  expire: {description: "die"}
  grasp: {description: "take hold of a thing or a puppet"}
  proffer: {description: "hold out or hand over a prop"}
  set_down: {}
  lug: {description: "carry"}
  fling: {}
  shove: {}
  tug: {}
  tip: {description: "tilt, overturn or pour"}
  rub: {description: "wipe, stroke or scratch"}
  costume: {description: "put on clothes"}
  disrobe: {}
  fasten: {description: "tie or wrap"}
  rend: {description: "cut, tear or smash"}
  tinker: {description: "work at something with the hands"}
  scribble: {}
  gobble: {}
  swig: {}
  wallop: {description: "land a blow"}
  tussle: {description: "fight or wrestle"}
  cuddle: {}
  gesture: {description: "make a sign with the hands or head"}
  peer: {}
  say: {}
  mutter: {description: "speak low or grumble"}
  holler: {}
  scold: {description: "rebuke, insult or mock"}
  croon: {description: "sing"}
  chuckle: {}
  wail: {}
  beast_call: {description: "make an animal's sound"}
  clatter: {description: "make a noise with a prop"}
  applaud: {description: "clap or cheer"}
  retch: {description: "be sick, belch or cough"}
  puff: {description: "blow or pant"}
  jig: {description: "dance"}
