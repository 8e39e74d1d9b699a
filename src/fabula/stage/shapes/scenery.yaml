# What stays where it is. The front faces +z. `spot top` is where one sits or puts things, and `spot in` the surface
# that one sinks through. What lies below y = 0.02 is a patch of ground that can be walked on.

signpost: {kind: scenery, colors: sand, parts: "rod 3,.01,2.4 0,.005,.8 sand; line .12 0,0,0 0,1.6,0 brown; box .9,.36,.07 .1,1.35,.08 main; roof .36,.22,.07 .66,1.35,.08 0,0,-90 main; box .6,.04,.08 .1,1.41,.08 bark; box .45,.04,.08 .03,1.29,.08 bark"}
tree:
  kind: scenery
  colors: green
  words: [branch, limb, bough, beanstalk]
  parts: |
    line .62,.36 0,0,0 0,2.9,0 brown; line .24,.17 0,1.75,0 .7,1.95,.25 brown; line .18,.13 .68,1.95,.25 1.9,1.95,.3 brown
    ball 2.6,1.9,2 -.1,3.7,-.7 main; ball 1.7,1.4,1.6 -1.1,3.1,-.4 lime; ball 1.8,1.4,1.4 1.2,3.5,-.8 moss; ball .7,.5,.5 2.05,2.15,0 main
    spot top 1.05,2.02,.27; spot fruit 1.75,2.25,.35
pine: {kind: scenery, colors: pine, words: [fir, conifer], parts: "line .36,.3 0,0,0 0,1,0 bark; cone 2,1.6,2 0,1.6,0 main; cone 1.6,1.4,1.6 0,2.4,0 main; cone 1.1,1.2,1.1 0,3.2,0 main; spot top .55,1.5,.5"}
forest: {kind: scenery, words: [wood, woods, jungle, grove, orchard, trees], parts: "use pine 1.1 -2.3,0,-.8; use round_tree 1 -.6,0,-1.6; use pine .9 .9,0,-.5; use round_tree 1.1 2.5,0,-1.2; use pine 1.4 -1.5,0,-3.2; use pine 1.3 1.4,0,-3.4; use mushroom 1 -3.1,0,0; use mushroom .7 3.1,0,-.1"}
bush: {kind: scenery, colors: moss, words: [shrub, brush, hedge, thicket, underbrush, bramble], parts: "ball 1.3,1.1,1 0,.4,0 main; ball 1,.85,.9 .8,.3,0 green pair; ball .1 .2,.7,.42 red; ball .1 -.7,.5,.4 red; ball .1 .9,.45,.42 red; spot in 0,.55,-.75"}
meadow: {kind: scenery, words: [field, pasture, grass, grassland, park, plain, clearing], parts: "rod 5.5,.01,4 0,.005,.6 lime; use haystack .7 -1.5,0,-.8; use flowers 1 .3,0,-.2; use flowers 1.1 1.2,0,-.6 white; use flowers .9 1.9,0,-.1 purple"}
garden: {kind: scenery, words: [yard, courtyard, vineyard], parts: "box 3.6,.06,1.3 0,.03,-.5 bark; use fence 1 0,0,-1.3; use cabbage 1.3 -1.2,.04,-.2; use cabbage 1.3 -.5,.04,-.2; use flowers 1.4 .4,.04,-.3; use flowers 1.4 1.2,.04,-.3 purple; use flowers 1.6 -.8,.04,-.9 red"}
haystack: {kind: scenery, colors: straw, words: [manger, pile, heap], parts: "ball 1.7,2,1.7 0,.3,0 main; spot top 0,1.28,0"}
road: {kind: scenery, colors: sand, words: [path, trail, street, lane, way, track, course], parts: "rod 7,.012,2.2 0,.006,1.2 main; use stone 1 -1.6,0,-.1; use stone .7 1.9,0,-.1; use fence .7 0,0,-.4"}
fence: {kind: scenery, colors: cream, words: [gate], parts: "box 3.4,.09,.05 0,.35,0 main; box 3.4,.09,.05 0,.72,0 main; box .13,.95,.1 0,.47,0 main; box .13,.95,.1 .8,.47,0 main pair; box .13,.95,.1 1.6,.47,0 main pair; spot top 0,.95,0"}
wall: {kind: scenery, colors: grey, parts: "box 3.2,1.2,.5 0,.6,0 main; box 3.3,.12,.6 0,1.26,0 silver; box .5,.22,.52 .8,.4,0 slate pair; box .5,.22,.52 0,.8,0 slate; spot top 0,1.32,0"}
boulder: {kind: scenery, colors: grey, words: [rock, stone, ledge], parts: "line 1.8,1.2 0,0,0 0,.75,0 main; gem .9,.7,.8 .8,.2,.2 slate; gem .5,.4,.5 -.85,.1,.4 silver; spot top 0,.75,0"}
stump: {kind: scenery, colors: brown, parts: "line .95,.75 0,0,0 0,.5,0 main; rod .66,.02,.66 0,.5,0 sand; spot top 0,.51,0"}
hill: {kind: scenery, colors: lime, words: [mound, slope, ridge, island], parts: "ball 5.5,3.2,4.4 0,0,0 main; use pine .5 -1.3,1,-.6; spot top 0,1.58,0"}
mountain: {kind: scenery, colors: grey, words: [cliff, peak, mount], parts: "cone 5.5,5.5,5 -.4,2.75,-1.6 main; cone 1.8,1.6,1.66 -.4,4.8,-1.6 white; line 3,1.6 1,0,0 1,1.9,0 slate; spot top 1,1.9,0"}
cave: {kind: scenery, colors: grey, words: [den, lair, cavern, burrow], parts: "ball 4.6,5,2.6 0,0,-1.3 main; ball 2.3,3.9,.6 0,0,-.22 ink; gem 1.3,2.6,1.8 1.6,.7,.1 slate pair; gem 3,1,1.6 0,2.15,0 main; rod 2.2,.03,1.6 0,.015,.3 slate; spot top 0,.03,.55"}
pond: {kind: scenery, colors: water, words: [pool, lake, spring, body of water, swamp, puddle], parts: "rod 5.2,.04,3.8 0,.02,0 sand; rod 4.7,.06,3.3 0,.03,0 main; rod .45,.07,.45 -1.4,.04,-.3 green; box .7,.07,.04 .9,.035,-.5 ice; box .5,.07,.04 -.5,.035,-.9 ice; use reeds 1 2,0,-.9; use reeds .8 -2.1,0,-.7; spot in 0,.06,.85"}
river:
  kind: scenery
  colors: water
  words: [stream, brook, creek, water, bank, ford]
  parts: |
    use pond
    use reach 1 .5,0,-2.6 0,-11,0; use reach 1 .45,0,-7.7 0,12,0; use reach 1 .3,0,-12.8 0,-9,0; use reach 1 .3,0,-17.9 0,9,0
    use reach 1 .3,0,-23 0,-9,0; use reach 1 .3,0,-28.1 0,9,0
sea: {kind: scenery, colors: blue, words: [ocean, shore, beach, coast], parts: "rod 8.6,.04,26 0,.02,-11 sand; rod 7.6,.06,25 0,.03,-11 main; box 1,.07,.06 -1,.035,-1 white; box 1.2,.07,.06 1.2,.035,-2.6 white; box 1.2,.07,.08 -.8,.035,-4.6 white; spot in 0,.06,.4"}
bridge: {kind: scenery, colors: brown, parts: "use river; box 5.2,.12,1.1 0,.5,.6 main; box 5.2,.07,.07 0,1.15,.08 main; box .12,1.2,.12 2.4,.6,.08 bark pair; box .12,1.2,.12 .8,.6,.08 bark pair; box .14,.5,.14 2.3,.25,1.05 bark pair; spot top 0,.56,.65; spot in 0,.06,1.3"}
well: {kind: scenery, colors: grey, words: [fountain], parts: "cup 1.7,.7,1.7 0,.35,0 main; ring 1.8,.18,1.8 0,.7,0 silver; rod 1.4,.02,1.4 0,.5,0 navy; box .1,2.2,.1 .82,1.1,-.1 brown pair; roof 1.3,.5,2.1 0,2.4,-.1 0,90,0 red; line .08 -.82,1.95,-.1 .82,1.95,-.1 bark; spot in 0,.75,0"}
pit: {kind: scenery, colors: bark, words: [hole, ditch, grave, chasm, mud], parts: "ring 2,.2,1.6 0,.04,0 main; rod 1.8,.06,1.4 0,.03,0 ink; spot in 0,.06,0"}
nest: {kind: scenery, colors: straw, parts: "line .5,.35 0,0,0 0,1.2,0 brown; cup 1,.3,1 0,1.33,0 main; spot top 0,1.28,0"}
fire: {kind: scenery, words: [campfire, bonfire, camp], parts: "ring 1.1,.16,1.1 0,.06,0 grey; use firewood 1.1; use flame 1.4 0,.15,0; spot top 0,.45,0"}
tent: {kind: scenery, colors: cream, parts: "roof 2.8,2,2.6 0,1,0 main; roof 1.2,1.4,.05 0,.7,1.3 ink"}
village: {kind: scenery, words: [town, city, settlement, farm], parts: "use far_house 1 -2,0,-.6 0,15,0; use far_house 1.15 .1,0,-1.8 0,0,0 yellow; use far_house .95 2.1,0,-.6 0,-15,0 pink; rod 6,.01,3 0,.005,1 sand"}
market: {kind: scenery, colors: red, words: [fair, stall], parts: "box 2.2,.8,.9 0,.4,0 brown; box .08,2.1,.08 1.05,1.05,-.35 bark pair; box 2.5,.08,1.3 0,2.1,0 15,0,0 main; box .4,.09,1.31 .5,2.1,0 15,0,0 white pair; use apple 1 -.8,.8,0; use cabbage 1 .8,.8,0; spot top 0,.8,.15"}
boat: {kind: vehicle, colors: rust, words: [ship, canoe, kayak, raft, ferry, barge], parts: "cup 1.1,.5,2.6 0,.25,0 main; box .95,.05,.3 0,.32,-.5 sand; line .06 0,.1,.6 0,2,.6 brown; roof .9,1.3,.02 0,1.35,.5 0,90,0 white; spot top 0,.2,-.1"}
cart: {kind: vehicle, colors: brown, words: [wagon, carriage, buggy, sled, wheelbarrow], parts: "box 1,.1,1.7 0,.55,0 main; box .06,.35,1.7 .5,.75,0 main pair; box 1,.35,.06 0,.75,-.85 main; rod .75,.08,.75 .58,.375,.5 0,0,90 bark pair; rod .75,.08,.75 .58,.375,-.5 0,0,90 bark pair; spot top 0,.6,0"}
car: {kind: vehicle, colors: red, words: [automobile, motorcar, jeep, sedan, limousine, roadster], parts: "use chassis"}
taxi: {kind: vehicle, colors: yellow, words: [cab, taxicab], parts: "use chassis; box 1.42,.1,1.6 0,.6,0 ink; box .5,.18,.3 0,1.42,.62 white"}
truck: {kind: vehicle, colors: blue, words: [lorry, van, ambulance, tractor], parts: "use chassis; box 1.5,1.5,1.5 0,1.25,-1.55 white; use wheels 1 0,0,-1.9"}
bus: {kind: vehicle, colors: gold, words: [coach, tram, streetcar], parts: "box 1.6,.7,4.2 0,.6,0 main; box 1.62,.08,4.22 0,.7,0 ink; box 1.6,.16,3.6 0,2.5,-.3 main; box .1,1.5,.1 .75,1.7,1.45 main pair; box .1,1.5,.1 .75,1.7,-1.2 main pair; box 1.6,1.5,.1 0,1.7,-2.05 main; box 1.4,1.4,.04 0,1.7,1.45 ice; use wheels 1 0,0,1.4; use wheels 1 0,0,-1.4; spot top 0,.8,.7; spot back 0,.8,-.5"}
train: {kind: vehicle, colors: pine, words: [locomotive, railcar], parts: "box 1.4,.6,4 0,.6,0 main; rod 1.1,2,1.1 0,1.3,1 90,0,0 ink; line .3,.45 0,1.8,1.6 0,2.5,1.6 ink; box 1.5,.1,2 0,2.5,-1 red; box .1,1.6,.1 .65,1.7,-1.9 main pair; use wheels 1 0,0,1.3; use wheels; use wheels 1 0,0,-1.3; spot top 0,.85,-.6; spot back 0,.85,-1.4"}
bicycle: {kind: vehicle, colors: teal, words: [bike, motorcycle, motorbike, scooter], parts: "ring .7,.07,.7 0,.35,.55 0,0,90 ink; ring .7,.07,.7 0,.35,-.55 0,0,90 ink; line .06 0,.35,-.55 0,.72,-.2 main; line .06 0,.35,-.55 0,.7,.45 main; line .06 0,.35,.55 0,1,.4 main; line .05 -.28,1,.4 .28,1,.4 ink; box .2,.06,.3 0,.74,-.2 ink; spot top 0,.72,-.2"}
airplane: {kind: vehicle, colors: white, words: [plane, aeroplane, jet, airliner], parts: "ball 1.1,1,3.8 0,.75,0 main; box 4,.08,.9 0,.65,.3 red; box 1.6,.06,.5 0,.95,-1.6 red; box .06,.8,.5 0,1.3,-1.6 red; box .1,1.2,.05 0,.75,1.92 ink; use wheels .6 0,0,.6; spot top 0,1.05,.1"}
helicopter: {kind: vehicle, colors: orange, words: [chopper], parts: "ball 1.3,.9,2 0,.6,0 main; line .35,.15 0,.7,-.8 0,1.1,-2.4 main; line .12 0,.9,-.7 0,2.3,-.6 slate; box .16,.04,3.8 0,2.3,-.6 0,25,0 ink; line .08 .55,.04,-.8 .55,.04,.9 ink pair; spot top 0,.8,.15"}
spaceship: {kind: vehicle, colors: silver, words: [shuttle, spacecraft, starship, pod, ufo, flying saucer], parts: "ball 1.4,.9,3.2 0,.7,0 main; box 3,.08,1.1 0,.55,-.7 blue; box .08,.9,.7 0,1.3,-1.2 blue; rod .45,.9,.45 .75,.7,-1.2 90,0,0 slate pair; ball .36 .75,.7,-1.7 glow:orange pair; ball .8,.6,.6 0,1.1,.8 sky; line .08 .5,0,0 .3,.5,0 slate pair; spot top 0,.95,.1; spot back 0,.95,-.55"}
rocket: {kind: scenery, colors: white, parts: "rod 1.2,2.6,1.2 0,1.8,0 main; cone 1.2,1.2,1.2 0,3.7,0 red; roof 2.4,1.4,.1 0,.7,0 red; ball .55,.55,.2 0,2.4,.55 sky"}
bus_stop: {kind: scenery, colors: blue, parts: "line .08 -1,0,0 -1,2.2,0 slate; rod .6,.05,.6 -1,2.3,.05 90,0,0 main; box .36,.2,.08 -1,2.32,.06 yellow; box 1.6,.08,.45 .4,.45,-.2 brown; box 1.8,1.9,.05 .4,1.05,-.5 ice; box 2,.08,.9 .4,2.05,-.15 main"}
goal: {kind: scenery, colors: white, words: [goalpost], parts: "line .13 2,0,0 2,2,0 main pair; line .13 -2,2,0 2,2,0 main; line .04 2,2,0 2,0,-1.3 silver pair; line .03 1.2,2,0 1.2,0,-1.3 silver pair; line .03 .4,2,0 .4,0,-1.3 silver pair; line .03 -2,1.3,-.45 2,1.3,-.45 silver; line .03 -2,.65,-.88 2,.65,-.88 silver; line .04 -2,.02,-1.3 2,.02,-1.3 silver; spot top 0,0,-.6"}

# A building's `shell` lifts away while the story is inside.
house: {kind: building, colors: cream red, words: [home, cottage, building, dwelling, inn, shop, school, mill], parts: "use walls; use pitched_roof"}
hut: {kind: building, colors: sand straw, words: [cabin, shed, hovel], parts: "use walls; use pitched_roof"}
barn: {kind: building, colors: rust slate, words: [stable, coop, farm building], parts: "use walls; use pitched_roof"}
room: {kind: building, colors: mint slate, words: [kitchen, hall, hallway, office, cellar], parts: "use walls; use pitched_roof"}
castle:
  kind: building
  colors: silver blue
  words: [palace, tower, fortress, temple, church, prison]
  parts: |
    use walls
    box 6.2,1,4.4 0,-.5,2.1 main; box .6,.5,.3 .55,.25,4.15 main pair; box .6,.5,.3 1.65,.25,4.15 main pair
    rod 1.3,4.9,1.3 2.9,-1.15,3.6 main pair; cone 1.7,1.5,1.7 2.9,2.05,3.6 trim pair; box .25,.5,.1 2.9,.4,4.23 ink pair
    line .04 0,0,2 0,2,2 bark; box .8,.5,.03 .4,1.75,2 red
    on body; spot top 0,3.6,1.3
door: {kind: fitting, colors: brown, words: [latch, lock, doorway, portal, hatch], parts: "box .14,2.1,.2 .6,1.05,0 cream pair; box 1.34,.14,.2 0,2.1,0 cream; joint door body -.53,0,0; box 1.06,2,.08 .53,1,0 main; ball .1 .92,1,.07 gold"}
window: {kind: fitting, colors: cream, parts: "box 1.6,2.2,.15 0,1.1,0 main; use pane 1 0,1.35,.08"}
chimney: {kind: fitting, colors: rust, words: [roof], parts: "box .8,1.8,.8 0,.9,0 main; box .95,.15,.95 0,1.85,0 slate; spot top 0,1.93,0"}

table: {kind: furniture, colors: brown, words: [dining table, altar], parts: "box 1.5,.08,.85 0,.7,0 main; box .09,.68,.09 .65,.34,.33 main pair; box .09,.68,.09 .65,.34,-.33 main pair; spot top 0,.74,.12"}
side_table: {kind: furniture, colors: rust, words: [coffee table, stand, stool, ottoman, footstool], parts: "rod 1,.07,.8 0,.56,0 main; line .09 0,0,0 0,.55,0 main; rod .5,.05,.5 0,.025,0 main; spot top 0,.6,.05"}
desk: {kind: furniture, colors: sand, parts: "use table 1 0,0,0 sand; box .5,.5,.75 .45,.42,0 main; ball .06 .45,.55,.39 ink; ball .06 .45,.32,.39 ink"}
counter: {kind: furniture, colors: mint, words: [countertop, furniture], parts: "box 1.5,.7,.7 0,.35,0 main; box 1.58,.07,.78 0,.73,0 white; box .02,.56,.02 0,.36,.35 slate; ball .06 .1,.5,.36 slate pair; spot top 0,.77,.12"}
dresser: {kind: furniture, colors: rust, words: [drawer, chest of drawers], parts: "box 1.3,.85,.65 0,.425,0 main; box 1.15,.3,.04 0,.63,.33 sand; box 1.15,.3,.04 0,.25,.33 sand; ball .07 .3,.63,.36 bark pair; ball .07 .3,.25,.36 bark pair; spot top 0,.85,.08"}
shelf: {kind: furniture, colors: brown, words: [bookcase, rack, holder, hanger], parts: "box .06,1.8,.5 .62,.9,0 main pair; box 1.3,1.8,.04 0,.9,-.24 sand; box 1.3,.05,.5 0,.2,0 main; box 1.3,.05,.5 0,.75,0 main; box 1.3,.05,.5 0,1.35,0 main; box 1.3,.05,.5 0,1.8,0 main; use book .9 -.35,1.38,0; use jug .8 .3,1.38,0; spot top 0,.78,.08"}
cupboard: {kind: furniture, colors: sand, words: [cabinet, closet, wardrobe, safe, locker], parts: "use closet"}
fridge: {kind: furniture, colors: white, words: [refrigerator, freezer], parts: "use closet; on door; box .9,.03,.03 .47,1.3,.04 slate; box .14,.14,.02 .3,1.5,.04 red"}
microwave: {kind: furniture, colors: silver, words: [toaster, coffee machine, kitchen appliance], parts: "use counter 1 0,0,0 mint; box .95,.04,.55 0,.79,0 main; box .95,.04,.55 0,1.3,0 main; box .04,.5,.55 -.46,1.04,0 main; box .22,.5,.55 .37,1.04,0 main; box .9,.5,.04 0,1.04,-.25 cream; ball .08 .37,1.15,.28 red; ball .08 .37,.98,.28 ink; spot top -.1,.81,.03; joint door body -.47,1.04,.28; box .73,.5,.03 .365,0,0 main; box .58,.36,.04 .365,0,0 ink"}
stove: {kind: furniture, colors: slate, words: [oven, burner, cooker], parts: "box 1,.76,.7 0,.38,0 main; box .7,.36,.03 0,.34,.35 ink; box .5,.2,.04 0,.34,.35 orange; rod .3,.03,.3 .24,.77,.1 ink pair; box 1,.2,.08 0,.86,-.31 main; ball .07 .2,.66,.36 white pair; spot top 0,.79,.1"}
fireplace: {kind: furniture, colors: rust, words: [hearth], parts: "box 1.5,1.2,.4 0,.6,-.15 main; box .9,.8,.05 0,.4,.05 ink; box 1.7,.1,.55 0,1.25,-.1 bark; use flame 1 0,0,.2; spot top 0,.3,.25"}
sink: {kind: furniture, colors: sky, words: [sink basin, washbasin], parts: "use counter 1 0,0,0 sky; cup .85,.14,.6 0,.82,.03 steel; rod .7,.02,.46 0,.84,.03 water; line .06 0,.76,-.3 0,1.25,-.3 steel; line .06 0,1.23,-.32 0,1.2,0 steel; spot top 0,.85,.08"}
bathtub: {kind: furniture, colors: white, words: [bath, tub, bathtub basin], parts: "cup 1.8,.55,.9 0,.3,0 main; rod 1.5,.02,.7 0,.42,0 water; line .06 -.8,.5,0 -.8,.85,0 steel; line .06 -.82,.83,0 -.6,.8,0 steel; spot in 0,.55,0"}
toilet: {kind: furniture, colors: white, parts: "cup .55,.42,.65 0,.21,.1 main; ring .58,.07,.68 0,.44,.1 silver; box .6,.6,.26 0,.6,-.32 main; spot top 0,.9,-.3"}
bin: {kind: furniture, colors: slate, words: [garbage can, trash can, dustbin], parts: "cup .6,.62,.6 0,.31,0 main; ring .63,.05,.63 0,.62,0 silver; spot in 0,.62,0"}
bed: {kind: furniture, colors: blue, words: [cradle, cot], parts: "box 1.9,.25,1 0,.22,0 brown; box 1.8,.14,.94 0,.4,0 white; box 1.25,.17,.98 .28,.4,0 main; ball .42,.16,.7 -.66,.5,0 white; box .08,.95,1 -.95,.475,0 brown; box .08,.6,1 .95,.3,0 brown; spot top .15,.48,.05"}
chair: {kind: furniture, colors: brown, words: [seat, throne], parts: "box .62,.07,.62 0,.42,0 main; box .62,.65,.07 0,.78,-.28 main; box .07,.4,.07 .26,.2,.26 main pair; box .07,.4,.07 .26,.2,-.26 main pair; spot top 0,.46,0"}
sofa: {kind: furniture, colors: teal, words: [couch, armchair, bench], parts: "box 1.7,.42,.8 0,.24,0 main; box 1.7,.55,.22 0,.7,-.3 main; box .22,.62,.82 .82,.34,0 main pair; box .68,.08,.56 .35,.47,.1 mint pair; spot top 0,.51,.12"}
lamp: {kind: furniture, colors: cream, words: [desk lamp, floor lamp, light switch], parts: "use side_table 1 0,0,0 rust; rod .24,.04,.24 -.2,.61,-.1 ink; line .04 -.2,.6,-.1 -.2,1.1,-.1 ink; line .5,.26 -.2,1.05,-.1 -.2,1.38,-.1 main; spot top .2,.6,.12; joint glow body -.2,1.2,-.1; line .53,.29 0,-.16,0 0,.19,0 yellow; line .04 .35,0,0 .6,0,0 yellow pair; line .04 .28,.25,0 .46,.44,0 yellow pair; line .04 0,.32,0 0,.56,0 yellow"}
television: {kind: furniture, colors: ink, words: [tv, tv stand], parts: "use dresser .85; box 1,.6,.06 0,1.1,-.15 main; box .9,.5,.07 0,1.1,-.15 sky"}
console: {kind: furniture, colors: slate, words: [control panel, panel, terminal, controls, dashboard, machine], parts: "box 1.4,.75,.6 0,.375,0 main; box 1.4,.6,.08 0,1.05,-.25 main; box 1.2,.42,.1 0,1.07,-.25 glow:teal; box .14,.04,.14 .45,.77,.1 glow:red pair; box .14,.04,.14 .2,.77,.1 glow:yellow pair; spot top 0,.76,.15"}
ladder: {kind: furniture, colors: steel, parts: "line .07 .3,0,0 .3,2.4,-.3 main pair; box .6,.05,.05 0,.4,-.05 main; box .6,.05,.05 0,.85,-.1 main; box .6,.05,.05 0,1.3,-.16 main; box .6,.05,.05 0,1.75,-.22 main; box .6,.05,.05 0,2.2,-.27 main"}
stairs: {kind: furniture, colors: sand, words: [stair, staircase, stairway, steps], parts: "box 1.3,.25,1.2 0,.125,0 main; box 1.3,.25,.9 0,.375,-.15 main; box 1.3,.25,.6 0,.625,-.3 main; box 1.3,.25,.3 0,.875,-.45 main; spot top 0,.5,.1"}
vent: {kind: furniture, colors: steel, words: [duct, grate, shaft], parts: "box 1.1,1,.5 0,.5,0 main; box .9,.8,.52 0,.5,0 ink; box .9,.05,.55 0,.3,0 main; box .9,.05,.55 0,.5,0 main; box .9,.05,.55 0,.7,0 main"}

nowhere: {kind: nowhere, words: [ground, floor, deck, earth, sky, air, world, corner, side, spot, place, snow, outside], parts: ""}

# Pieces of the above, and of the backdrop.
walls: |
  box 6,.016,4.2 0,.008,0 straw; box 6,2.6,.14 0,1.3,-2.1 main; box .14,.45,4.2 3,.225,0 main pair; use pane 1 0,1.75,-2.02
  spot entrance -.9,0,2.1
  joint shell body 0,3.6,-2.1
  box .16,2.6,4.3 3,-2.3,2.1 main pair; box 1.5,2.6,.14 -2.25,-2.3,4.2 main; box 3.3,2.6,.14 1.35,-2.3,4.2 main; box 1.2,.55,.14 -.9,-1.275,4.2 main
  use pane 1 1.4,-2.1,4.28; box 1.3,.16,.2 1.4,-2.7,4.36 brown; ball .2 1.1,-2.56,4.38 pink; ball .2 1.4,-2.56,4.38 red; ball .2 1.7,-2.56,4.38 pink
  joint door shell -1.5,-3.6,4.22; box 1.2,2.05,.08 .6,1.025,0 brown; ball .11 1.02,1,.07 gold
  on shell
pitched_roof: on shell; roof 5,1.6,6.7 0,-.2,2.1 0,90,0 trim; box .6,1.2,.6 1.8,.4,2.1 rust; on body; spot top .6,4.2,0
pane: box 1.1,1,.05 0,0,0 white; box .94,.84,.07 0,0,0 outside; box .05,.9,.09 0,0,0 white; box 1,.05,.09 0,0,0 white
closet: |
  box .05,1.8,.7 .48,.9,0 main pair; box 1,1.8,.05 0,.9,-.33 main; box 1,.05,.7 0,1.8,0 main; box 1,.2,.7 0,.1,0 main
  box .92,.04,.62 0,.75,0 ice; box .92,.04,.62 0,1.3,0 ice; spot top 0,.77,.1
  joint door body -.49,0,.37; box .98,1.72,.06 .49,.94,0 main; box .05,.35,.06 .86,1,.06 slate
wheels: rod .6,.2,.6 .68,.3,0 0,0,90 ink pair; rod .3,.22,.3 .68,.3,0 0,0,90 silver pair
chassis: box 1.4,.5,3 0,.5,0 main; box 1.3,.55,.05 0,1.03,.65 -20,0,0 ice; box 1.2,.3,.15 0,.88,-1.05 ink; ball .2 .45,.58,1.5 glow:cream pair; use wheels 1 0,0,.95; use wheels 1 0,0,-.95; spot top 0,.55,.1; spot back 0,.55,-.65
open_box: box .46,.03,.36 0,.015,0 main; box .03,.28,.36 .22,.14,0 main pair; box .46,.28,.03 0,.14,.17 main; box .46,.28,.03 0,.14,-.17 main; spot in 0,.28,0
round_tree: line .42,.28 0,0,0 0,2,0 brown; ball 2.2,2,2.1 0,2.7,0 green; ball 1.3 .7,2.2,.3 lime
mushroom: rod .12,.22,.12 0,.11,0 cream; ball .36,.2,.36 0,.25,0 red; ball .07 .08,.32,.08 white
reeds: line .03 0,0,0 .1,.9,0 moss pair; line .03 0,0,0 0,1.1,.05 moss; ball .08,.24,.08 .1,.9,0 bark pair; ball .08,.24,.08 0,1.1,.05 bark
tuft: cone .07,.24,.07 0,.11,0 moss; cone .07,.2,.07 .06,.09,0 0,0,-22 moss pair
daisy: line .02 0,0,0 0,.17,0 moss; gem .12,.07,.12 0,.19,0 main
far_house: box 1.8,1.6,1.6 0,.8,0 main; roof 2.2,1,1.9 0,2.1,0 red; box .45,.95,.05 -.35,.475,.8 brown; box .45,.45,.05 .4,.95,.8 sky
cloud: ball 3,1.5,1.6 0,0,0 white; ball 2,1.1,1.3 1.5,-.15,0 white pair
reach: box 4.2,.04,5.2 0,.02,0 sand; box 3.7,.06,5.2 0,.03,0 water; rod 4.2,.04,4.2 0,.02,-2.6 sand; rod 3.7,.06,3.7 0,.03,-2.6 water; box .8,.07,.06 .5,.035,0 ice; box .6,.07,.06 -.7,.035,-2 ice
fan: cone .6,.9,.5 0,.45,0 main; gem .42 0,.85,0 sand
