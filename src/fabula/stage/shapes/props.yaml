# Things that can be picked up, larger than life so that they can be seen. Each stands on y = 0.
# One with a `spot grip` is wielded, and lies flat when put down. `spot in` is the rim of a container.

balloon: {colors: red, parts: "line .012 0,0,0 0,.7,0 white; ball .42,.5,.42 0,.94,0 main; spot handle 0,.05,0"}
blaster: {colors: silver, words: [laser, ray gun, phaser], parts: "line .11,.07 0,0,0 0,.42,0 main; box .07,.09,.2 0,.05,.1 ink; ring .17,.04,.17 0,.3,0 teal; ball .09 0,.45,0 glow:red; spot grip 0,.05,.1"}
card: {colors: sky, words: [keycard, ticket, badge, passport], parts: "box .3,.2,.02 0,.1,0 main; box .3,.04,.03 0,.15,0 ink; box .06,.05,.03 -.08,.06,0 gold"}
tablet: {colors: ink, words: [datapad, scanner, remote], parts: "box .28,.36,.03 0,.18,0 main; box .23,.29,.04 0,.18,0 glow:teal"}
radio: {colors: rust, words: [transmitter, walkie talkie], parts: "box .38,.24,.14 0,.12,0 main; rod .16,.15,.16 -.08,.12,0 90,0,0 ink; line .015 .14,.24,0 .2,.55,0 silver"}
camera: {colors: ink, parts: "box .32,.2,.12 0,.1,0 main; rod .14,.14,.14 0,.1,.1 90,0,0 steel"}
flashlight: {colors: slate, parts: "line .07 0,0,0 0,.25,0 main; line .08,.15 0,.25,0 0,.35,0 main; ball .12 0,.35,0 glow:yellow; spot grip 0,.1,0"}
wrench: {colors: steel, words: [spanner, screwdriver, crowbar], parts: "box .06,.42,.03 0,.21,0 main; box .16,.06,.03 0,.43,0 main; box .05,.1,.03 .06,.5,0 main pair; spot grip 0,.08,0"}
suitcase: {colors: brown, words: [briefcase, luggage, valise], parts: "box .5,.36,.16 0,.18,0 main; ring .18,.03,.18 0,.37,0 90,0,0 ink; spot handle 0,.44,0"}
umbrella: {colors: purple, words: [parasol], parts: "line .025 0,0,0 0,.8,0 ink; cone .8,.22,.8 0,.82,0 main; spot handle 0,.05,0"}
cookie: {colors: straw, words: [biscuit], parts: "rod .24,.05,.24 0,.12,0 90,0,0 main; ball .045 .05,.15,.025 bark pair; ball .045 0,.07,.025 bark"}
parcel: {colors: sand red, parts: "box .3,.26,.3 0,.13,0 main; box .31,.27,.05 0,.13,0 trim; box .05,.27,.31 0,.13,0 trim"}
apple: {colors: red, words: [fruit, edible fruit, tomato], parts: "ball .27,.25,.27 0,.125,0 main; line .02 0,.22,0 .01,.31,0 bark; ball .11,.03,.06 .06,.29,0 0,0,25 green"}
pear: {colors: lime, parts: "ball .24 0,.12,0 main; ball .15,.2,.15 0,.24,0 main; line .02 0,.3,0 .02,.4,0 bark"}
grapes: {colors: purple, words: [grape, berry], parts: "ball .12 0,.06,0 main; ball .12 .06,.15,.02 main pair; ball .12 .1,.24,0 main pair; ball .13 0,.24,.05 main; ball .16,.04,.1 .03,.33,0 green"}
carrot: {colors: orange, words: [turnip], parts: "line .02,.12 0,0,0 0,.32,0 main; cone .14,.16,.1 0,.39,0 180,0,0 green; spot grip 0,.3,0"}
cabbage: {colors: lime, words: [lettuce, vegetable], parts: "ball .28 0,.15,0 main; ball .14,.24,.28 .11,.12,0 0,0,-18 green pair"}
potato: {colors: brown, words: [nut, seed, bean, acorn, chestnut], parts: "ball .27,.18,.19 0,.09,0 main; ball .03 .05,.15,.06 bark"}
egg: {colors: cream, parts: "ball .18,.24,.18 0,.12,0 main"}
bread: {colors: straw, words: [loaf, baked goods], parts: "ball .46,.22,.25 0,.1,0 main; box .03,.03,.17 .09,.19,0 cream pair; box .03,.03,.18 0,.2,0 cream"}
cake: {colors: pink, words: [pie, pudding, dessert], parts: "rod .42,.02,.42 0,.01,0 white; rod .34,.15,.34 0,.09,0 straw; rod .35,.06,.35 0,.18,0 main; ball .08 0,.24,0 red"}
cheese: {colors: yellow, parts: "roof .38,.26,.2 0,.13,0 0,45,0 main; rod .07,.21,.07 .05,.06,-.05 90,45,0 orange; rod .05,.21,.05 -.05,.05,.05 90,45,0 orange; rod .06,.21,.06 0,.15,0 90,45,0 orange"}
meat: {colors: rust, words: [ham, bacon, sausage], parts: "ball .34,.22,.22 -.04,.11,0 main; line .05 .1,.11,0 .26,.11,0 cream; ball .09 .27,.11,0 cream"}
meal: {colors: orange, words: [food, cereal, soup, porridge, nutriment], parts: "use bowl 1 0,0,0 white; ball .3,.14,.3 0,.15,0 main"}
bone: {colors: cream, parts: "line .07 0,.04,0 0,.4,0 main; ball .1 .04,.04,0 main pair; ball .1 .04,.4,0 main pair; spot grip 0,.22,0"}
flowers: {colors: pink, words: [flower, nosegay, rose], parts: "line .02 0,0,0 .1,.34,0 green pair; line .02 0,0,0 0,.42,.03 green; ball .15,.12,.15 .11,.36,0 main pair; ball .15,.12,.15 0,.44,.03 yellow"}
plant: {colors: green, words: [houseplant, herb, sapling], parts: "line .18,.25 0,0,0 0,.2,0 rust; ball .12,.36,.08 .09,.36,0 0,0,-25 main pair; ball .1,.42,.12 0,.4,0 main"}
straw: {colors: straw, words: [hay, wheat, corn, grain, grass, fodder], parts: "line .3,.14 0,0,0 0,.26,0 main; line .14,.34 0,.26,0 0,.55,0 main; rod .17,.05,.17 0,.26,0 bark"}
firewood: {colors: brown, words: [log, wood, sticks, fagot, timber, furze, lumber], parts: "line .13 -.3,.065,.07 .3,.065,.07 main; line .13 -.28,.065,-.07 .32,.065,-.07 bark; line .13 -.32,.18,0 .28,.18,0 main"}
bricks: {colors: rust, words: [brick], parts: "box .24,.12,.16 .13,.06,0 main pair; box .24,.12,.16 0,.19,0 red"}
stone: {colors: grey, words: [rock, pebble, flint], parts: "gem .32,.22,.27 0,.1,0 main"}
feather: {colors: white, words: [quill, leaf], parts: "ball .12,.4,.02 0,.26,0 main; line .015 0,0,0 0,.4,0 grey; spot grip 0,.04,0"}
coins: {colors: gold, words: [coin, money, gold, treasure, silver], parts: "rod .18,.16,.18 -.07,.08,0 main; rod .18,.08,.18 .11,.04,.04 main; rod .2,.03,.2 -.02,.26,0 80,0,0 main"}
jewel: {colors: sky, words: [gem, diamond, pearl, crystal], parts: "gem .22,.26,.22 0,.13,0 main"}
ring: {colors: gold, words: [jewelry, necklace, collar], parts: "ring .22,.04,.22 0,.11,0 90,0,0 main; gem .09 0,.24,0 red"}
crown: {colors: gold, worn: hat, parts: "rod .36,.1,.36 0,.05,0 gold; cone .11,.16,.08 .14,.17,0 gold pair; cone .11,.16,.08 0,.17,.14 gold; cone .11,.16,.08 0,.17,-.14 gold; ball .06 0,.06,.18 red"}
hat: {colors: red, worn: hat, words: [cap, bonnet, hood, headdress], parts: "rod .62,.03,.62 0,.015,0 main; ball .48,.36,.48 0,.1,0 main; rod .49,.05,.49 0,.06,0 white"}
coat: {colors: blue, worn: chest, words: [clothing, clothes, garment, cloak, armor], parts: "line .62,.46 0,0,0 0,.52,0 main; line .15 .22,.46,0 .38,.16,0 main pair; ball .06 0,.36,.255 gold; ball .06 0,.2,.28 gold"}
boots: {colors: brown, words: [boot, shoe, footwear, footgear, slipper], parts: "rod .12,.26,.13 .09,.13,0 main pair; ball .14,.12,.26 .09,.06,.06 main pair"}
cloth: {colors: sky, words: [towel, fabric, blanket, rag, skin, curtain, sponge], parts: "box .38,.06,.28 0,.03,0 main; box .36,.05,.26 0,.085,0 main; box .05,.115,.285 .1,.058,0 white"}
pillow: {colors: cream, words: [cushion], parts: "ball .5,.18,.36 0,.09,0 main"}
basket: {colors: straw, words: [hamper], parts: "cup .46,.26,.4 0,.13,0 main; ring .48,.05,.42 0,.26,0 brown; ring .44,.035,.56 0,.27,0 90,0,0 brown; spot in 0,.26,0; spot handle 0,.53,0"}
bucket: {colors: steel, words: [pail, can], parts: "cup .34,.32,.34 0,.16,0 main; ring .33,.02,.4 0,.31,0 90,0,0 ink; spot in 0,.32,0; spot handle 0,.5,0"}
bag: {colors: sand, words: [sack, purse, pouch, pocket], parts: "ball .4,.38,.36 0,.18,0 main; line .1,.2 0,.34,0 0,.48,0 main; rod .13,.04,.13 0,.37,0 red; spot in 0,.4,0; spot handle 0,.42,0"}
box: {colors: brown, words: [crate, case, container], parts: "use open_box"}
chest: {colors: brown, words: [trunk, coffer, casket, ark], parts: "box .62,.32,.4 0,.16,0 main; box .05,.33,.41 .2,.16,0 gold pair; spot in 0,.34,0; joint lid body 0,.32,-.2; box .62,.12,.4 0,.06,.2 main; box .09,.12,.03 0,.02,.41 gold"}
cage: {colors: gold, words: [trap, snare, mousetrap], parts: "rod .6,.04,.6 0,.02,0 main; cone .62,.2,.62 0,.7,0 main; line .02 .28,0,0 .28,.6,0 main pair; line .02 .14,0,.24 .14,.6,.24 main pair; line .02 .14,0,-.24 .14,.6,-.24 main pair; spot top 0,.04,0"}
net: {colors: sand, words: [web, mesh], parts: "ring .9,.015,.9 0,.01,0 main; ring .86,.012,.86 0,.25,0 main; ring .66,.012,.66 0,.5,0 main; use mesh_strand; use mesh_strand 1 0,0,0 0,36,0; use mesh_strand 1 0,0,0 0,72,0; use mesh_strand 1 0,0,0 0,108,0; use mesh_strand 1 0,0,0 0,144,0"}
bowl: {colors: sky, words: [dish, basin], parts: "cup .38,.16,.38 0,.08,0 main; spot in 0,.16,0"}
plate: {colors: white, words: [tray, platter, cd, disk], parts: "line .26,.42 0,0,0 0,.04,0 main; rod .26,.01,.26 0,.042,0 sky; spot top 0,.045,0"}
cup: {colors: red, words: [mug, glass, goblet, beverage, water, milk], parts: "cup .2,.22,.2 0,.11,0 main; ring .14,.03,.14 .12,.12,0 90,0,0 main; spot in 0,.22,0"}
pot: {colors: slate, words: [cauldron, vessel], parts: "cup .44,.3,.44 0,.15,0 main; ring .12,.03,.12 .24,.25,0 ink pair; spot in 0,.3,0"}
pan: {colors: ink, words: [skillet], parts: "cup .38,.08,.38 0,.04,0 main; line .04 .18,.06,0 .45,.1,0 bark; spot in 0,.09,0"}
kettle: {colors: steel, words: [teapot, watering can], parts: "ball .32,.28,.32 0,.14,0 main; line .07,.04 .12,.12,0 .26,.26,0 main; ring .24,.03,.26 0,.27,0 90,0,0 ink"}
jug: {colors: rust, words: [pitcher, jar, vase, honey], parts: "ball .3,.32,.3 0,.16,0 main; line .14,.19 0,.28,0 0,.43,0 main; ring .18,.03,.22 .14,.27,0 90,0,0 main; spot in 0,.43,0"}
bottle: {colors: moss, words: [wine, flask, potion, oil, shaker], parts: "rod .16,.26,.16 0,.13,0 main; line .16,.06 0,.26,0 0,.34,0 main; rod .06,.1,.06 0,.38,0 main; rod .165,.1,.165 0,.14,0 cream; rod .065,.04,.065 0,.44,0 red"}
barrel: {colors: brown, words: [cask, keg], parts: "line .44,.54 0,0,0 0,.33,0 main; line .54,.44 0,.33,0 0,.66,0 main; rod .52,.04,.52 0,.18,0 ink; rod .52,.04,.52 0,.48,0 ink; spot in 0,.66,0"}
book: {colors: red, words: [publication], parts: "box .3,.38,.09 0,.19,0 main; box .29,.35,.07 .015,.19,0 cream; box .16,.06,.095 0,.27,0 gold"}
paper: {colors: white, words: [letter, map, newspaper, card, document, note, scroll], parts: "box .3,.36,.02 0,.18,0 -12,0,0 main; box .2,.02,.03 0,.27,-.02 slate; box .2,.02,.03 0,.2,0 slate; box .2,.02,.03 0,.13,.015 slate"}
picture: {colors: gold, words: [painting, mirror, poster], parts: "box .4,.48,.04 0,.24,0 main; box .32,.4,.05 0,.24,0 ice"}
ball: {colors: white, words: [football, basketball], parts: "ball .36 0,.18,0 main; ball .13,.13,.05 0,.2,.162 ink; ball .13,.13,.05 0,.16,-.162 ink; ball .05,.13,.13 .162,.18,0 ink pair; ball .13,.05,.13 0,.342,0 ink"}
doll: {colors: brown, words: [teddy bear, toy, statue, puppet], parts: "ball .22,.26,.18 0,.14,0 main; ball .2 0,.34,0 main; ball .08 .08,.43,0 main pair; ball .1 .13,.2,.03 main pair; ball .11 .09,.05,.08 main pair; ball .03 .04,.36,.09 ink pair"}
clock: {colors: red, words: [watch, timepiece], parts: "rod .3,.1,.3 0,.18,0 90,0,0 main; rod .24,.11,.24 0,.18,0 90,0,0 white; box .02,.1,.12 0,.22,0 ink; box .08,.02,.12 .03,.18,0 ink; ball .1 .1,.33,0 gold pair; ball .06 .09,.03,0 ink pair"}
phone: {colors: ink, words: [telephone, remote control, remote], parts: "box .16,.3,.04 0,.15,0 main; box .13,.22,.045 0,.17,0 sky"}
laptop: {colors: slate, words: [computer], parts: "box .44,.03,.3 0,.015,0 main; box .44,.3,.02 0,.16,-.18 -12,0,0 main; box .39,.25,.02 0,.16,-.172 -12,0,0 sky"}
soap: {colors: pink, words: [soap bar], parts: "box .24,.09,.15 0,.045,0 main; ball .08 .05,.13,0 white; ball .05 -.04,.12,0 white"}
roll: {colors: white, words: [toilet paper, paper towel, tissue], parts: "rod .22,.24,.22 0,.12,0 main; rod .08,.245,.08 0,.12,0 brown"}
candle: {colors: cream, words: [torch, match], parts: "rod .2,.03,.2 0,.015,0 gold; rod .08,.26,.08 0,.15,0 main; ball .07,.13,.07 0,.35,0 orange"}
lantern: {colors: ink, words: [lamp], parts: "rod .22,.04,.22 0,.02,0 main; rod .18,.22,.18 0,.15,0 yellow; cone .26,.12,.26 0,.32,0 main; ring .12,.02,.12 0,.42,0 90,0,0 main; spot handle 0,.46,0"}
bell: {colors: gold, parts: "line .28,.14 0,.03,0 0,.22,0 main; ball .15 0,.22,0 main; ball .07 0,.03,0 ink"}
rope: {colors: sand, words: [cord, string, thread, chain, bond], parts: "ring .42,.06,.42 0,.03,0 main; ring .38,.06,.38 .01,.09,0 main; ring .34,.06,.34 0,.15,0 main"}
key: {colors: gold, words: [keychain], parts: "ring .15,.035,.15 0,.07,0 90,0,0 main; line .035 0,.13,0 0,.4,0 main; box .09,.04,.03 .04,.37,0 main; box .07,.03,.03 .035,.3,0 main; spot grip 0,.07,0"}
stick: {colors: brown, words: [staff, pole, rod, cane, twig, branch, oar], parts: "line .06,.045 0,0,0 .02,1.2,0 main; line .035,.02 .01,.8,0 .14,1,0 main; spot grip 0,.2,0"}
club: {colors: brown, words: [cudgel, bat, racket], parts: "line .06,.16 0,0,0 0,.66,0 main; ball .16 0,.66,0 main; spot grip 0,.1,0"}
wand: {colors: ink, parts: "line .03 0,0,0 0,.45,0 main; gem .13 0,.5,0 yellow; spot grip 0,.08,0"}
pen: {colors: blue, words: [pencil, needle], parts: "line .045 0,0,0 0,.3,0 main; cone .045,.08,.045 0,.34,0 sand; spot grip 0,.12,0"}
knife: {colors: silver, words: [dagger, blade, razor], parts: "box .045,.16,.06 0,.08,0 bark; box .02,.22,.1 0,.27,.015 main; cone .02,.13,.1 0,.445,.015 main; spot grip 0,.08,0"}
sword: {colors: silver, words: [weapon, sabre], parts: "line .05 0,0,0 0,.18,0 bark; box .05,.04,.26 0,.19,0 gold; box .025,.62,.09 0,.52,0 main; cone .025,.12,.09 0,.89,0 main; spot grip 0,.09,0"}
axe: {colors: silver, words: [ax, hatchet, pickaxe], parts: "line .055 0,0,0 0,.8,0 brown; box .06,.14,.16 0,.7,.03 main; roof .3,.2,.04 0,.7,.13 -90,0,90 main; spot grip 0,.15,0"}
hammer: {colors: slate, words: [tool, mallet], parts: "line .05 0,0,0 0,.46,0 brown; box .11,.11,.26 0,.46,0 main; spot grip 0,.1,0"}
spade: {colors: steel, words: [shovel, hoe, spatula], parts: "line .05 0,0,0 0,.8,0 brown; ball .24,.34,.04 0,.92,0 main; spot grip 0,.25,0"}
broom: {colors: straw, words: [brush, mop, plunger], parts: "line .045 0,0,0 0,.8,0 brown; line .1,.28 0,.78,0 0,1.1,0 main; spot grip 0,.25,0"}
spear: {colors: silver, words: [harpoon, lance], parts: "line .04 0,0,0 0,1.4,0 brown; cone .04,.26,.12 0,1.52,0 main; spot grip 0,.5,0"}
arrow: {colors: red, parts: "line .025 0,0,0 0,.7,0 brown; cone .08,.12,.08 0,.75,0 steel; box .12,.12,.01 0,.07,0 main; spot grip 0,.35,0"}
bow: {colors: brown, words: [longbow], parts: "line .05 0,.3,-.1 0,.7,-.1 main; line .05,.03 0,.7,-.1 0,1,.1 main; line .05,.03 0,.3,-.1 0,0,.1 main; line .012 0,0,.1 0,1,.1 white; spot grip 0,.5,-.1"}
gun: {colors: slate, words: [firearm], parts: "box .06,.32,.12 0,.16,.02 brown; line .05 0,.3,0 0,.9,0 main; spot grip 0,.25,0"}
shield: {colors: red, parts: "rod .54,.05,.54 0,.27,0 90,0,0 main; ring .55,.06,.55 0,.27,0 90,0,0 steel; ball .14 0,.27,.02 gold"}
scissors: {colors: silver, words: [shears], parts: "ring .11,.025,.11 .06,.05,0 90,0,0 red pair; line .04,.01 .05,.1,0 -.07,.42,0 main pair; spot grip 0,.06,0"}
spoon: {colors: silver, words: [ladle, cutlery], parts: "line .03 0,0,0 0,.28,0 main; ball .12,.16,.04 0,.34,0 main; spot grip 0,.08,0"}
fork: {colors: silver, words: [pitchfork], parts: "line .03 0,0,0 0,.28,0 main; box .11,.03,.02 0,.28,0 main; line .02 .045,.28,0 .045,.42,0 main pair; line .02 0,.28,0 0,.42,0 main; spot grip 0,.08,0"}
horn: {colors: gold, words: [trumpet, flute, pipe, musical instrument], parts: "line .03,.07 0,0,0 0,.36,0 main; line .07,.22 0,.36,0 0,.5,0 main; spot grip 0,.14,0"}

mesh_strand: line .012 .44,0,0 .42,.25,0 main pair; line .012 .42,.25,0 .32,.5,0 main pair; line .012 .32,.5,0 0,.68,0 main pair
