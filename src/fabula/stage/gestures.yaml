# How joints move. Each line lists joints with their keys: degrees about x, or x,y,z. Positive x leans a trunk forward
# and swings a limb back. `arm_*` is the left arm with the right one mirrored. `shift` moves the figure, in body
# heights, and eyes, mouth, crosses, shell and glow grow by their key. A figure takes the lines of `any`, of `animal`
# unless it is a person, and of its own plan, and ignores joints that it lacks.

# `clip` has the words to look for in the names of a model's own clips, where the gesture's name does not say it.

# Gaits: `time` is one stride, and `speed` is in metres a second.
walk:
  time: .7
  speed: 2
  person: leg_l -30 30; leg_r 30 -30; shin_l 5 0 20 45; shin_r 20 45 5 0; arm_l 28,0,6 -28,0,6; arm_r -28,0,-6 28,0,-6
  animal: leg_l -28 28; leg_r 28 -28; arm_l 28 -28; arm_r -28 28; tail 0,18,0 0,-18,0; head 3 -3 3 -3
  critter: body 0,10,0 0,-10,0
run:
  clip: [run, sprint, walk]
  time: .5
  speed: 4
  person: leg_l -52 42; leg_r 42 -52; shin_l 15 10 50 90; shin_r 50 90 15 10; arm_l 50 -50; arm_r -50 50; forearm_* -80; torso 14; shift 0,.04,0 0 0,.04,0 0
  animal: arm_* -58 38; leg_* 52 -42; body -7 7; tail 10 -10; shift 0,.14,0 0
  bird: leg_l -45 45; leg_r 45 -45; wing_* 0,0,30 0,0,60
sneak:
  clip: [sneak, crawl, walk]
  time: .9
  speed: 1.6
  person: leg_l -65 -10; leg_r -10 -65; shin_l 50 70; shin_r 70 50; torso 32; head -25; arm_* -35; forearm_* -90
  animal: arm_l -62 -20; arm_r -20 -62; leg_l 20 62; leg_r 62 20; head 14; tail -20,12,0 -20,-12,0
fly:
  time: .4
  speed: 3.6
  person: body 65; head -45; arm_* 0,0,60 0,0,115; wing_* 0,0,0 0,50,0
  animal: wing_* 0,0,40 0,0,135; leg_* 55; arm_* -55; body 12
swim:
  time: .9
  speed: 1.4
  person: torso 25; head -20; arm_l -160 -60; arm_r -60 -160; shift 0,.02,0 0
  animal: arm_l -60 0; arm_r 0 -60; tail 0,30,0 0,-30,0; head -15; shift 0,.04,0 0
clamber:
  clip: [climb]
  time: .55
  speed: 1.3
  person: arm_l -165 -105; arm_r -105 -165; leg_l -15 -75; leg_r -75 -15; shin_l 20 85; shin_r 85 20
  animal: body -60; head 40; arm_l -60 0; arm_r 0 -60; leg_l 10 -40; leg_r -40 10
back: {clip: [walk backwards], time: .8, speed: 1.2, person: leg_l -25 15; leg_r 15 -25; torso -14; arm_* -70, animal: leg_l -25 15; leg_r 15 -25; arm_* -30; head 12}

# Postures and states, which last until they are ended.
sit: {clip: [sit down], person: "leg_* -86,8,0; arm_* -25,0,8", beast: body -32; leg_* -55; arm_* 32; head 28; tail 40, bird: leg_* -80}
kneel: {person: shin_* 95; torso 18; head 15; arm_* -30; forearm_* -60, animal: body 18; arm_* -80; leg_* -18; head 15}
crouch: {person: leg_* -105; shin_* 135; torso 35; arm_* -110; forearm_* -80, animal: arm_* -80; leg_* -80; head 15}
lie: {clip: [lie down], person: "body -82; arm_* 0,0,16", animal: arm_* -84; leg_* -84; head 14; tail -20}
sleep: {clip: [sleep, lie down], any: eyes -.88, person: "body -82; arm_* 0,0,16", animal: arm_* -84; leg_* -84; head 24; tail -20}
sprawl: {clip: [lie down], person: "body -84; arm_* 0,0,70; leg_* -10,0,18", animal: "body 0,0,80; arm_* -25; leg_* 25"}
dead: {clip: [death, die, dead], any: eyes -1; crosses 1, person: "body -86; arm_* 0,0,75; leg_* 0,0,16", animal: "body 0,0,92; arm_* -15; leg_* 20; jaw 18"}
afloat: {person: "arm_* 0,0,100", animal: head -15}
holding: {person: arm_r -25; forearm_r -55}
holding_other: {person: arm_l -25; forearm_l -55}
holding_both: {person: arm_* -50; forearm_* -35}
opened: {thing: "door 0,-115,0; lid -105"}
cutaway: {thing: shell -1}
lit: {thing: glow 1}

# Gestures. `times` repeats the keys.
pause: {clip: [idle], time: 1, any: "head 0,20,0 0,-20,0"}
nod: {time: 1, times: 2, any: head -4 18}
gesture: {time: 1.3, times: 2, person: "arm_r -60,0,-20 -85,0,-35; forearm_r -40; head 6 -4", animal: head -10 8; arm_r -60 -30}
wave: {time: 1.3, times: 3, person: "arm_r 0,0,-125 0,0,-160; head 0,0,6", animal: "arm_r -110 -70; wing_r 0,0,-90 0,0,-130; tail 0,30,0 0,-30,0"}
point: {time: 1.3, person: arm_r -92; forearm_r 0, animal: "arm_r -70; head -8"}
smile: {time: 1.2, any: "mouth 1.2; eyes -.4; head -6,0,10"}
read: {time: 1.8, times: 2, any: "head 22,12,0 22,-12,0", person: arm_* -45; forearm_* -70}
reach: {clip: [interact, reach, use], time: .9, person: torso 12; arm_r -85; forearm_r -10, animal: "head 16; jaw 22; shift 0,0,.08"}
reach_up: {clip: [interact, reach], time: 1, person: head -25; arm_r -155; forearm_r -5, animal: body -35; head -10; jaw 22}
stoop: {clip: [pick up, pickup, fetch], time: 1, person: leg_* -50; shin_* 70; torso 58; arm_r -65; forearm_r -5, animal: body 14; arm_* -38; leg_* -14; head 38; jaw 20, bird: body 42; leg_* -42; head 25; jaw 20}
offer: {clip: [give, interact], time: 1.2, person: torso 8; arm_* -78; forearm_* -10, animal: "head -14; shift 0,0,.08"}
raise: {time: 1.4, person: arm_r -135; forearm_r -10; head -12, animal: head -30; body -12}
throw: {time: 1, person: "arm_r -190 -200 -80 -40; forearm_r -40 -50 0 0; torso -10,-25,0 -12,-30,0 18,20,0 10", animal: head 30 35 -40 -20; jaw 0 0 30 10}
push: {time: 1.3, person: "torso 10 28 28; arm_* -60 -105 -105; forearm_* -70 0 0; leg_l -25; leg_r 22", animal: "head 30; leg_* 25; shift 0 0,0,.2 0,0,.2"}
tug: {time: 1.7, times: 3, person: torso -4 -24; arm_* -68 -50; forearm_* -5; leg_l -28; leg_r 14; shin_r 25, animal: "arm_* -30; leg_* -20; head 18; shift 0 0,0,-.14"}
strike: {clip: [melee attack, slash, attack], time: .9, person: "arm_r -150 -185 -55 -45; forearm_r -30 -45 0 0; torso -5 -12 24 15; leg_l -25; leg_r 15; shift 0 0 0,0,.14 0,0,.08", animal: "body -15 -35 5 0; arm_r -70 -120 -30 0; wing_* 0,0,90; shift 0 0 0,0,.35 0,0,.15"}
brawl: {clip: [punch, attack], time: 2, times: 3, person: "arm_l -95 -35; arm_r -35 -95; forearm_l -5 -95; forearm_r -95 -5; torso 10,-20,0 10,20,0; shift 0,0,.12 0", animal: "body -38 -15; arm_l -100 -20; arm_r -20 -100; jaw 30 5; wing_* 0,0,110 0,0,40; shift 0,0,.2 0"}
kick: {time: .6, person: "leg_r 45 50 -70 -55; shin_r 70 70 0 10; torso 8 8 -12 -8; arm_* 0,0,40", animal: "arm_r 30 30 -85 -50; shift 0 0 0,0,.15 0"}
pounce: {clip: [bite, melee attack, attack], time: 1, person: "arm_* -140 -120 -80 -70; torso -5 10 30 20; shift 0 0,.14,.1 0,0,.22 0,0,.1", animal: "body 8 -25 12 0; arm_* 10 -90 -50 -10; jaw 10 38 0 0; wing_* 0,0,100; shift 0,0,-.1 0,.3,.15 0,0,.35 0,0,.15"}
aim: {clip: [shoot, aim], time: 1.3, person: "arm_r -88; forearm_r 0; arm_l -85,-25,0; forearm_l -20 -110 -110 -30; torso 0,15,0", animal: head -10; jaw 0 0 30 0}
guard: {clip: [block], time: 1, person: "arm_* -100; forearm_* -75; torso -8; leg_* -25; shin_* 40", animal: body -25; arm_* -80}
flinch: {clip: [hit, hurt, flinch], time: .8, any: "eyes -.85; shift 0,.05,-.16 0,0,-.1", person: "torso -24; head -18; arm_* -40,0,50", animal: body -18; head -20; jaw 25}
leap: {clip: [jump], time: .8, person: "leg_* -50 -10 -55 -30; shin_* 70 10 80 40; arm_* 30 -160 -130 -40", animal: "body -22 -15 12 8; arm_* -65; leg_* 50; wing_* 0,0,100"}
hop: {clip: [jump], time: 1.4, times: 2, any: "shift 0 0,.35,0", person: "arm_* 0,0,30 0,0,150; leg_* -35 0; shin_* 55 10", animal: "arm_* 0 -50; leg_* 0 40; wing_* 0,0,20 0,0,120"}
flail: {time: 1.6, times: 4, any: "mouth 1.5; jaw 25; body 0,0,10 0,0,-10", person: "arm_l -150,0,20 -60,0,60; arm_r -60,0,-60 -150,0,-20; leg_l -25 15; leg_r 15 -25", animal: "arm_l -70 10; arm_r 10 -70; leg_l 30 -30; leg_r -30 30; wing_* 0,0,40 0,0,130"}
tremble: {time: 1.6, times: 6, any: "body 0,0,4 0,0,-4; head 14", person: "arm_* -40,-35,0; forearm_* -100; leg_* -14; shin_* 25", animal: tail -55}
chop: {time: 1.8, times: 3, person: torso 6 22; arm_r -125 -45; forearm_r -35 -5; arm_l -50, animal: head 5 35; jaw 28 0; arm_r -60 -10}
dig: {time: 2, times: 3, person: "torso 22 48; arm_* -55 -20; forearm_* -25 0; leg_l -25; shin_l 25", animal: body 16; head 20; arm_l -70 15; arm_r 15 -70}
rub: {clip: [use, interact], time: 1.7, times: 3, person: "torso 14; head 14; arm_r -65,25,0 -65,-15,0; arm_l -55; forearm_* -25", animal: "head 22,18,0 22,-18,0; arm_r -50 -15"}
knock: {time: 1.4, times: 3, person: arm_r -95 -80; forearm_r -60 -15, animal: body -18; arm_r -100 -55; head 0 12}
pour: {time: 1.5, person: "arm_r -85,0,-15; forearm_r -10; torso 10", animal: "head 25,0,40"}
eat: {clip: [eat, bite], time: 1.8, times: 4, any: "jaw 28 0; mouth 2 0; head 8 -2", person: "arm_r -72,38,0; forearm_r -95 -80", animal: "tail 0,25,0 0,-25,0"}
drink: {time: 1.6, times: 3, any: eyes -.8, person: "arm_r -85,38,0; forearm_r -90; head -22 -16", animal: body 14; arm_* -38; leg_* -14; head 40 32; jaw 5 20}
hug: {time: 1.8, any: eyes -.8, person: "arm_* -85,25,0 -85,-18,0 -85,-18,0; forearm_* -20; torso 4; shift 0,0,.1", animal: "head -10,0,22; tail 0,30,0 0,-30,0; wing_* 0,-40,70; shift 0,0,.16"}
look: {time: 1.2, person: "arm_r -125,35,0; forearm_r -85; torso 8; head -8", animal: "head -16,0,14", any: eyes .25}
listen: {time: 1.3, person: "arm_l -30,0,120; forearm_l 0,0,85; head 0,-25,-12", animal: "head -8,0,28"}
sniff: {time: 1.6, times: 4, person: torso 38; head 0 -12, animal: body 9; arm_* -22; head 32 20}
search: {time: 2, person: "arm_r -125,35,0; forearm_r -85; torso 12,0,0 12,45,0 12,-45,0 12,0,0", animal: "head 20,0,0 20,50,0 20,-50,0 20,0,0"}
think: {time: 1.5, any: "head -14,0,14", person: "arm_r -55,40,0; forearm_r -115; arm_l -30,-40,0; forearm_l -80"}
talk: {time: 1.8, times: 4, any: "mouth 2.2 0; jaw 24 2; head -4 3", person: "arm_l -35,0,22; forearm_l -62 -48", animal: "tail 0,10,0 0,-10,0"}
shout: {time: 1.6, times: 3, any: mouth 3.5 2; jaw 38 20; head -16 -10, person: "arm_* -60,0,50; forearm_* -70", bird: "wing_* 0,0,50 0,0,100"}
whisper: {time: 1.8, times: 4, any: "mouth .9 0; jaw 10 0; head 10,0,12", person: "torso 16; arm_l -70,-35,0; forearm_l -100"}
sing: {time: 2.2, times: 3, any: "mouth 3 1.5; jaw 32 12; eyes -.8; head -20,0,10 -20,0,-10", person: "arm_* -30,0,60", bird: "wing_* 0,0,55"}
bow: {time: 1.4, person: "torso 48; head 10; arm_r -40,50,0; forearm_r -80", animal: body 16; arm_* -55; leg_* -16; head 22}
laugh: {time: 1.6, times: 4, any: "mouth 3 1.5; jaw 30 12; eyes -.75; head -24 -12; shift 0,.03,0 0", person: "torso -12 -4; arm_* -25,-25,10; forearm_* -70"}
cry: {time: 1.8, times: 4, any: eyes -.85; mouth 1.5; head 22 14; jaw 14, person: "torso 14 8; arm_* -75,-28,0; forearm_* -100", animal: tail -50}
roar: {clip: [roar, howl, bark], time: 1.6, any: mouth 3.5; jaw 20 42 42 30; head -15 -42 -42 -25, person: "arm_* -40,0,110; torso -10", animal: "body -10; wing_* 0,0,100"}
stretch: {time: 1.2, any: mouth 2.5; jaw 28; head -18, person: "arm_* 0,0,155", animal: "wing_* 0,0,110"}
dance: {time: 3, times: 4, any: "shift 0 0,.1,0 0 0,.1,0; body 0,30,8 0,-30,-8; head 0,0,10 0,0,-10", person: "arm_l 0,0,150 0,0,50; arm_r 0,0,-50 0,0,-150; leg_l -40 0; leg_r 0 -40; shin_l 55 0; shin_r 0 55", animal: "body -42,30,0 -42,-30,0; head 35; leg_* 42; arm_l -70 0; arm_r 0 -70; wing_* 0,0,40 0,0,130; tail 40"}
cheer: {time: 1.8, times: 3, any: "shift 0 0,.18,0; mouth 2.5; jaw 25", person: "arm_* 0,0,130 0,0,165", animal: "body -20; wing_* 0,0,60 0,0,130"}
shake: {time: .9, times: 3, any: "body 0,0,3 0,0,-3"}
bob: {time: 1.6, times: 2, any: "body 0,0,7 0,0,-7; shift 0 0,.1,0"}
