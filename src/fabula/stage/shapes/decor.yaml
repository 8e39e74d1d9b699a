# What dresses the sets of sets.yaml. A piece that hangs has its middle at y = 0, and `outside` is the sky's colour.

wall_cupboard: box 1.4,.6,.35 0,.1,.17 mint; box .02,.56,.02 0,.1,.35 slate; ball .06 .1,-.08,.36 slate pair
pans: line .03 -.6,.3,.04 .6,.3,.04 slate; rod .36,.04,.36 .35,-.15,.05 90,0,0 ink pair; line .04 .35,0,.05 .35,.3,.05 ink pair; rod .28,.04,.28 0,-.05,.05 90,0,0 rust
workstation: use desk; use laptop 1.3 -.2,.74,0; use paper 1 .45,.74,.1
filing_cabinet: box .6,1.3,.6 0,.65,0 steel; box .5,.34,.03 0,.25,.3 silver; box .5,.34,.03 0,.65,.3 silver; box .5,.34,.03 0,1.05,.3 silver
potted_plant: use plant 2.4
wall_clock: rod .55,.05,.55 0,.2,0 90,0,0 ink; rod .47,.07,.47 0,.2,0 90,0,0 white; box .03,.18,.09 0,.28,0 ink; box .14,.03,.09 .06,.2,0 ink
chart: box 1.3,.9,.04 0,0,0 white; box .18,.25,.06 -.36,-.2,0 blue; box .18,.45,.06 0,-.1,0 orange; box .18,.65,.06 .36,0,0 green
school_desk: use table .7 0,0,0 straw; use chair .7 .75,0,0 0,-90,0 red; use book .8 0,.52,0
globe: use side_table; ball .45 0,.92,0 water; ball .26,.22,.2 .06,.97,.14 green; line .05 0,.6,0 0,.75,0 ink
chalkboard: |
  box 2.7,1.25,.05 0,-.1,0 brown; box 2.55,1.1,.07 0,-.1,0 #2d5443; box .04,.36,.09 -.85,0,0 white; box .26,.04,.09 -.48,0,0 white; box .04,.26,.09 -.48,0,0 white
  box .04,.36,.09 -.12,0,0 white; box .26,.04,.09 .28,.06,0 white; box .26,.04,.09 .28,-.06,0 white; use letter_z 1.7 .8,-.18,.02 0,0,0 white; box 1.6,.025,.09 0,-.42,0 white
alphabet: box .34,.44,.03 .45,.2,0 red pair; box .34,.44,.03 0,.1,0 yellow; box .34,.44,.03 .25,-.4,0 blue pair; use star .9 0,.1,.03 0,0,0 white
goods: |
  box 1.8,1.8,.1 0,.9,-.2 white; box 1.8,.05,.45 0,.3,0 steel; box 1.8,.05,.45 0,.8,0 steel; box 1.8,.05,.45 0,1.3,0 steel
  box .25,.34,.2 .2,.5,0 red pair; box .25,.34,.2 .6,.5,0 yellow pair; rod .2,.3,.2 .15,.98,0 green pair; rod .2,.3,.2 .42,.98,0 orange pair; rod .2,.3,.2 .7,.98,0 blue pair
  use bread 1 -.5,1.33,0; use bottle 1 .1,1.33,0; use cheese 1 .55,1.33,0
till: use counter 1 0,0,0 red; box .5,.25,.4 .3,.9,0 slate; box .35,.2,.05 .3,1.15,0 glow:mint; use basket 1 -.4,.77,0
crates: box .7 0,.35,0 brown; box .74,.08,.74 0,.35,0 bark; box .5 .05,.95,0 0,20,0 sand
awning: box 2.4,.06,.6 0,.4,.25 25,0,0 red; box .4,.07,.61 .4,.4,.25 25,0,0 white pair
bar_counter: box 2.2,.95,.6 0,.475,0 bark; box 2.35,.08,.75 0,.98,0 brown; use cup 1 -.6,1.02,.1; use jug 1 .5,1.02,0; rod .36,.07,.36 .55,.6,.6 wine pair; line .07 .55,0,.6 .55,.6,.6 ink pair
keg: line .62,.8 0,0,0 0,.5,0 brown; line .8,.62 0,.5,0 0,1,0 brown; rod .76,.06,.76 0,.27,0 ink; rod .76,.06,.76 0,.73,0 ink
laid_table: use table .9; use candle 1 0,.67,0; use plate 1 .4,.67,.1; use chair .9 1,0,0 0,-90,0
bottles: box 2,.06,.3 0,-.3,.15 bark; use bottle 1.1 -.75,-.27,.15; use bottle 1.1 -.4,-.27,.15 0,0,0 wine; use bottle 1.1 0,-.27,.15 0,0,0 gold; use bottle 1.1 .4,-.27,.15; use bottle 1.1 .75,-.27,.15 0,0,0 sky
torch: line .06,.1 0,-.3,.03 0,.1,.15 bark; cone .2,.36,.2 0,.28,.16 glow:orange
pillar: rod .55,5,.55 0,2.5,0 cream; box .8,.3,.8 0,.15,0 silver; box .8,.2,.8 0,3.4,0 silver
high_window: box 1.2,2,.05 0,2,0 outside; rod 1.2,.05,1.2 0,3,0 90,0,0 outside; box .06,2.6,.08 0,2.3,0 slate; box 1.2,.06,.08 0,2.2,0 slate; box 1.4,.1,.2 0,1,0 silver
banner: box 1,1.7,.04 0,2.3,0 wine; roof 1,.4,.04 0,1.25,0 0,0,180 wine; use star 2.2 0,2.2,.03 0,0,0 gold
bars: box 1.9,.08,.08 0,2.5,0 ink; box 1.9,.08,.08 0,1.1,0 ink; line .06 .13,0,0 .13,2.5,0 ink pair; line .06 .39,0,0 .39,2.5,0 ink pair; line .06 .65,0,0 .65,2.5,0 ink pair; line .06 .9,0,0 .9,2.5,0 ink pair
bunk: box 1.8,.1,.7 0,.45,0 bark; box 1.7,.1,.6 0,.54,0 grey; box .08,.45,.6 .8,.22,0 bark pair
grating: box .7,.5,.05 0,.3,0 outside; box .05,.5,.09 .17,.3,0 ink pair; box .05,.5,.09 0,.3,0 ink
helm: box .2,1,.2 0,.5,0 bark; ring .9,.08,.9 0,1.1,.15 90,0,0 brown; box 1.15,.05,.05 0,1.1,.15 brown; box 1.15,.05,.05 0,1.1,.15 0,0,60 brown; box 1.15,.05,.05 0,1.1,.15 0,0,120 brown
porthole: ring .85,.1,.85 0,0,.03 90,0,0 gold; rod .7,.04,.7 0,0,0 90,0,0 outside; box .56,.2,.06 0,-.16,0 blue
lifebuoy: ring .7,.16,.7 0,0,.06 90,0,0 white; box .18,.16,.18 .27,0,.06 red pair; box .16,.18,.18 0,.27,.06 red; box .16,.18,.18 0,-.27,.06 red
conduit: rod .3,5,.3 0,2.5,0 slate; rod .34,.9,.34 0,1.3,0 glow:teal
cargo: box .9,.7,.7 0,.35,0 orange; box .92,.12,.72 0,.4,0 ink; box .6,.4,.6 0,.9,0 steel
viewport: |
  box 2.6,1.2,.05 0,.1,0 slate; box 2.4,1,.07 0,.1,0 glow:#0b1030; rod .6,.09,.6 .6,.05,0 90,0,0 glow:#5aa0e0; box 2.6,.06,.08 0,.85,0 glow:ice
  box .04,.04,.09 -.9,.4,0 glow:white; box .04,.04,.09 -.4,-.2,0 glow:white; box .04,.04,.09 -.1,.35,0 glow:white; box .04,.04,.09 1.05,.48,0 glow:white; box .03,.03,.09 -.7,0,0 glow:white
room_door: box 1.3,2.2,.08 0,1.1,0 white; box 1.06,2.05,.12 0,1.03,0 main; ball .1 .38,1,.1 gold
town_house: |
  box 4,6,3 0,3,0 main; box 4.2,.25,3.2 0,6,0 slate; box .95,2,.1 -1,1,1.5 bark; box 1.7,1.2,.1 .75,1.4,1.5 lamplight; box 2,.08,.7 .75,2.2,1.7 20,0,0 red
  box .8,1,.1 1,3.4,1.5 lamplight pair; box .8,1,.1 1,5,1.5 outside pair
street_lamp: line .12,.08 0,0,0 0,3,0 ink; ball .36 0,3.1,0 lamplight; cone .5,.2,.5 0,3.35,0 ink
swell: box 1.6,.05,.12 0,.03,0 white; box 1,.05,.1 1.2,.03,1.5 ice
swell_mark: gem .16,.07,.14 0,.03,0 blush
cactus: line .36 0,0,0 0,2.1,0 moss; ball .36 0,2.1,0 moss; line .22 0,1,0 .5,1.1,0 moss pair; line .22 .5,1.02,0 .5,1.7,0 moss pair
mesa: {kind: piece, colors: rust, parts: "line 5,3.4 0,0,0 0,2.6,0 main"}
crystal: cone .4,1.3,.4 0,.65,0 glow:#7fd6e6; cone .3,.8,.3 .25,.35,.1 0,0,-25 glow:#a88be8 pair
crater: "ring 2.4,.3,1.8 0,.05,0 #8f5d52; rod 2,.04,1.4 0,.02,0 #6e463f"
snowy_pine: use pine; cone 1.45,.9,1.45 0,2.02,0 white; cone 1.1,.8,1.1 0,2.75,0 white; cone .72,.75,.72 0,3.47,0 white
drift: ball 2.4,.9,1.5 0,0,0 white
rock_face: {kind: piece, colors: "#4a4552", parts: "box 3.6,14,1 0,7,-1 main; gem 4.2,7,2.4 0,2,0 main; cone .6,2,.6 .8,3.9,1.4 180,0,0 slate; cone .4,1.4,.4 -.7,4,1.6 180,0,0 slate"}
stalagmite: cone .7,1.8,.7 0,.9,0 slate; cone .45,1,.45 .45,.5,.1 grey
raindrop: line .018 0,0,0 .02,.34,0 glow:#c4dcf2
snowflake: gem .08 0,0,0 glow:white
