# Whoever can act. `plan` chooses the variant of each gesture. `colors` are main, trim and paw.
# A name that is not here takes the shape of its nearest ancestor in WordNet: a sparrow is a bird.

man: {plan: person, words: [person, human, character], parts: use person_body; use short_hair}
woman: {plan: person, words: [lady, mother, wife, aunt, maid, maiden, widow], parts: use person_body; use long_hair; use dress}
boy: {plan: person, size: .8, words: [child, son, lad, pupil, schoolboy, class], parts: use person_body; use short_hair}
girl: {plan: person, size: .82, words: [daughter, lass, schoolgirl], parts: use person_body; use pigtails; use dress}
baby: {plan: person, size: .5, colors: cream cream, words: [infant, toddler], parts: use person_body}
hooded: {plan: person, size: .82, words: [hood, cap], parts: use person_body; use pigtails; use dress; use hood}
grandfather: {plan: person, hair: silver, words: [old man, hermit], parts: use person_body; use short_hair; use beard; use glasses}
grandmother: {plan: person, size: .94, hair: silver, words: [old woman, granny], parts: use person_body; use bun; use robe; use glasses}
king: {plan: person, colors: purple wine, words: [emperor, sultan, ruler], parts: use person_body; use short_hair; use beard; use cape; use crown_worn}
prince: {plan: person, colors: blue white, words: [god, deity], parts: use person_body; use short_hair; use cape; use crown_worn}
queen: {plan: person, colors: pink white, words: [princess, goddess], parts: use person_body; use long_hair; use robe; use crown_worn}
wizard: {plan: person, colors: navy navy, hair: silver, words: [magician, sorcerer, shaman, astrologer], parts: use person_body; use short_hair; use beard; use robe; use pointed_hat}
witch: {plan: person, colors: ink ink, parts: use person_body; use long_hair; use robe; use pointed_hat}
fairy: {plan: person, size: .75, colors: mint white, words: [angel], parts: use person_body; use bun; use dress; use fairy_wings}
dwarf: {plan: person, size: .62, colors: red bark, words: [elf, gnome, goblin], parts: use person_body; use beard; use pointed_hat}
giant: {plan: person, size: 1.7, colors: brown bark, words: [ogre, troll], parts: use person_body; use short_hair; use beard}
monster: {plan: person, size: 1.2, colors: wine ink, skin: moss, words: [demon, devil, zombie], parts: use person_body; use horns; use tusks}
knight: {plan: person, colors: steel grey, words: [soldier, guard, warrior], parts: use person_body; use helmet}
farmer: {plan: person, words: [peasant, shepherd, herder, gardener, fisherman, scarecrow], parts: use person_body; use short_hair; use straw_hat}
hunter: {plan: person, colors: moss bark, words: [huntsman, archer, woodcutter, woodman, forester], parts: use person_body; use short_hair; use beard; use feathered_cap}
cook: {plan: person, words: [baker, chef, miller], parts: use person_body; use short_hair; use apron; use chef_hat}
thief: {plan: person, colors: grey ink, words: [robber, bandit, criminal, pirate], parts: use person_body; use bandit_mask}
referee: {plan: person, colors: ink ink, words: [umpire], parts: use person_body; use short_hair}
alien: {plan: person, size: .85, colors: purple purple, skin: lime, words: [martian, extraterrestrial], parts: "use person_body; on hat; line .03 .1,.4,0 .2,.7,0 lime pair; ball .1 .2,.72,0 yellow pair"}
astronaut: {plan: person, colors: white silver, words: [spaceman, cosmonaut], parts: "use person_body; on hat; ball .68,.68,.58 0,.23,-.1 white; on torso; box .36,.4,.18 0,.25,-.25 steel"}
police: {plan: person, colors: navy navy, words: [policeman, officer, constable, sheriff, cop], parts: "use person_body; use short_hair; on hat; rod .56,.14,.56 0,.47,0 main; box .36,.03,.2 0,.41,.3 ink; ball .08 0,.48,.28 gold"}
doctor: {plan: person, colors: white sky, words: [nurse, scientist, medic], parts: "use person_body; use short_hair; use dress; on torso; box .12,.04,.03 .08,.3,.19 red; box .04,.12,.03 .08,.3,.19 red"}
robot: {plan: person, colors: teal slate, skin: silver, words: [android], parts: "use person_body; on hat; line .03 0,.4,0 0,.66,0 grey; ball .1 0,.68,0 red"}
monkey: {plan: person, size: .7, colors: brown brown, skin: sand, hair: brown, words: [ape, primate], parts: "use person_body; use short_hair; use round_ears; joint tail body 0,0,-.12; use thin_tail"}

animal: {plan: beast, size: .9, colors: sand cream, words: [beast, creature, mammal], parts: use slim_body; use round_snout; use round_ears; use thin_tail}
dog: {plan: beast, size: .85, colors: straw cream, words: [canine], parts: use slim_body; use round_snout; use floppy_ears; use thin_tail}
fox: {plan: beast, size: .9, colors: orange white ink, parts: use slim_body; use pointed_snout; use pointed_ears; use bushy_tail}
wolf: {plan: beast, size: 1.15, colors: slate silver, words: [jackal, hyena], parts: use slim_body; use pointed_snout; use pointed_ears; use bushy_tail}
cat: {plan: beast, size: .7, colors: grey white white, words: [kitten], parts: use slim_body; use round_snout; use whiskers; use pointed_ears; use thin_tail}
lion: {plan: beast, size: 1.35, colors: gold cream, parts: use slim_body; use round_snout; use whiskers; use round_ears; use lion_mane; use thin_tail}
tiger: {plan: beast, size: 1.3, colors: orange white, words: [big cat, panther], parts: use slim_body; use round_snout; use whiskers; use round_ears; use stripes; use thin_tail}
bear: {plan: beast, size: 1.55, colors: brown sand, parts: use stout_body; use round_snout; use round_ears; use stub_tail}
pig: {plan: beast, size: .85, colors: pink blush, words: [swine], parts: use stout_body; use flat_snout; use pointed_ears; use stub_tail}
boar: {plan: beast, size: 1, colors: bark brown, parts: use stout_body; use flat_snout; use tusks; use pointed_ears; use stub_tail}
sheep: {plan: beast, size: .9, colors: slate silver, words: [lamb, ram], parts: use stout_body; use round_snout; use side_ears; use wool; use stub_tail}
goat: {plan: beast, size: .9, colors: cream white, words: [kid], parts: use tall_body; use long_snout; use side_ears; use goat_horns; use stub_tail}
cow: {plan: beast, size: 1.3, colors: white blush, words: [cattle, bovine, ox], parts: use tall_body; use long_snout; use side_ears; use horns; use patches; use hanging_tail}
horse: {plan: beast, size: 1.35, colors: rust sand, words: [equine, ungulate], parts: use tall_body; use long_snout; use pointed_ears; use horse_mane; use hanging_tail}
donkey: {plan: beast, size: 1.1, colors: grey silver, words: [ass, mule], parts: use tall_body; use long_snout; use long_ears; use horse_mane; use hanging_tail}
deer: {plan: beast, size: 1.15, colors: rust cream, words: [antelope], parts: use tall_body; use pointed_snout; use side_ears; use antlers; use stub_tail}
camel: {plan: beast, size: 1.45, colors: sand cream, parts: use tall_body; use long_snout; use round_ears; use hump; use hanging_tail}
elephant: {plan: beast, size: 2.3, colors: grey silver, parts: use stout_body; use trunk; use tusks; use hanging_tail}
rabbit: {plan: beast, size: .65, colors: sand white, words: [hare, leporid], parts: use stout_body; use round_snout; use whiskers; use long_ears; use stub_tail}
mouse: {plan: beast, size: .4, colors: silver white blush, words: [rodent], parts: use stout_body; use pointed_snout; use whiskers; use big_ears; use bare_tail}
rat: {plan: beast, size: .5, colors: slate grey blush, parts: use slim_body; use pointed_snout; use whiskers; use big_ears; use bare_tail}
squirrel: {plan: beast, size: .5, colors: rust cream, parts: use slim_body; use round_snout; use pointed_ears; use curled_tail}
weasel: {plan: beast, size: .6, colors: brown cream, words: [mustelid, badger, otter], parts: use slim_body; use pointed_snout; use round_ears; use bushy_tail}
hedgehog: {plan: beast, size: .45, colors: sand bark, words: [porcupine], parts: use stout_body; use pointed_snout; use round_ears; use spines}
tortoise: {plan: beast, size: .62, colors: lime cream, words: [turtle], parts: use stout_body; use shell; use stub_tail}
crocodile: {plan: beast, size: 1, colors: moss lime, words: [lizard, reptile], parts: use slim_body; use crocodile_snout; use thick_tail}
dragon: {plan: beast, size: 2, colors: green gold, parts: use stout_body; use long_snout; use horns; use spines; use bat_wings; use thick_tail}
frog:
  plan: beast
  size: .5
  colors: green lime
  words: [toad, amphibian]
  parts: |
    joint body - 0,.3,0; joint torso body 0,0,0; ball .66,.5,.76 0,0,0 -20,0,0 main; spot back 0,.24,-.1
    joint leg_* body .3,-.1,-.15; ball .24,.34,.46 0,0,0 main; ball .22,.07,.36 .05,-.17,.16 trim
    joint arm_* body .2,-.05,.26; line .1 0,0,0 .04,-.23,.05 main; ball .17,.06,.18 .05,-.22,.1 trim
    joint head torso 0,.12,.24; ball .62,.34,.5 0,.06,0 main; ball .24 .12,.24,.14 main pair; use head; spot hand 0,0,.32
    joint jaw head 0,0,0; ball .54,.18,.46 0,-.03,.04 trim

bird: {plan: bird, size: .55, colors: sky cream gold, parts: use bird_body}
crow: {plan: bird, size: .72, colors: ink slate gold, words: [raven, jackdaw, rook, magpie, blackbird], parts: use bird_body}
dove: {plan: bird, size: .6, colors: white silver orange, words: [pigeon, gull], parts: use bird_body}
parrot: {plan: bird, size: .65, colors: red gold cream, parts: use bird_body}
eagle: {plan: bird, size: 1.05, colors: bark white gold, words: [bird of prey], parts: use bird_body}
owl: {plan: bird, size: .75, colors: brown sand gold, parts: use bird_body; use owl_face}
hen: {plan: bird, size: .7, colors: cream rust gold, words: [chicken, cock, rooster, fowl, partridge], parts: use bird_body; use comb}
duck: {plan: bird, size: .65, colors: yellow cream orange, parts: use bird_body}
goose: {plan: bird, size: .85, colors: white white orange, words: [swan], parts: use long_neck_body}
stork: {plan: bird, size: .9, colors: white white red, words: [wading bird], parts: use wader_body}

fish:
  plan: critter
  size: .6
  colors: orange gold
  parts: |
    joint body - 0,.3,0; joint torso body 0,0,0; ball .36,.56,.9 0,0,0 main; cone .05,.26,.4 0,.34,-.08 trim; spot back 0,.28,0
    joint tail torso 0,0,-.36; cone .06,.4,.56 0,0,-.14 90,0,0 trim
    joint head torso 0,-.14,.2 .85; ball .44,.5,.54 0,.18,0 main; use head; spot hand 0,.1,.34
whale: {plan: critter, size: 2.2, colors: slate steel, words: [dolphin, shark, aquatic mammal], parts: use fish}
snake:
  plan: critter
  size: .8
  colors: green yellow
  words: [serpent, worm, centipede]
  parts: |
    joint body - 0,.1,0; joint torso body 0,0,0; line .2,.17 0,0,.1 0,.4,.28 main; ball .21 0,0,.1 main; line .2 0,0,.1 .18,0,-.2 main; ball .21 .18,0,-.2 trim
    joint tail torso .18,0,-.2; line .2,.16 0,0,0 -.36,0,-.3 main; ball .17 -.36,0,-.3 trim; line .16,.02 -.36,0,-.3 -.05,-.03,-.75 main
    joint head torso 0,.34,.3 .62; ball .54,.42,.66 0,.18,0 main; line .04,.02 0,.1,.3 0,.06,.56 red; use head; spot hand 0,.1,.4
insect:
  plan: critter
  size: .4
  colors: wine ink
  words: [ant, spider, arthropod]
  parts: |
    joint body - 0,.34,0; joint torso body 0,0,0; ball .3 0,0,.05 main; ball .44,.42,.58 0,.04,-.34 main
    joint leg_* body .1,-.04,0; line .04 0,0,.1 .26,-.3,.3 trim; line .04 0,0,0 .32,-.3,0 trim; line .04 0,0,-.1 .26,-.3,-.3 trim
    joint head torso 0,0,.3 .8; ball .54 0,.2,0 main; line .03 .1,.4,0 .22,.75,.12 trim pair; ball .08 .22,.75,.12 trim pair; use head; spot hand 0,.05,.36
grasshopper: {plan: critter, size: .45, colors: lime moss, words: [cricket], parts: use insect}
bee: {plan: bird, size: .38, colors: yellow ink, words: [wasp, fly, gnat, butterfly], parts: "use insect; on torso; ring .46,.1,.44 0,.04,-.34 90,0,0 ink; joint wing_* torso .08,.14,0; ball .5,.04,.26 .24,.1,-.06 0,15,25 ice"}
crab:
  plan: critter
  size: .5
  colors: red orange
  words: [crustacean]
  parts: |
    joint body - 0,.28,0; joint torso body 0,0,0; ball .8,.34,.6 0,0,0 main
    joint leg_* body .3,0,0; line .06 0,0,.1 .28,-.28,.14 trim; line .06 0,0,-.1 .28,-.28,-.2 trim
    joint arm_* torso .3,.03,.2; line .08 0,0,0 .14,.12,.2 trim; ball .2,.26,.28 .15,.18,.3 main
    joint head torso 0,-.04,0; use head; spot hand 0,.05,.4
snail:
  plan: critter
  size: .45
  colors: sand rust
  words: [mollusk]
  parts: |
    joint body - 0,.1,0; joint torso body 0,0,0; ball .3,.2,1 0,0,0 main; ball .4,.62,.62 0,.34,-.1 trim; ball .5,.3,.3 0,.34,-.1 cream
    joint head torso 0,.05,.38 .65; ball .54 0,.2,0 main; line .04 .1,.4,0 .2,.7,.05 main pair; use head; spot hand 0,.05,.36

# These hover: `spot lift` says how high.
sun:
  plan: critter
  size: 1.9
  colors: yellow orange
  words: [sunshine]
  parts: |
    spot lift 0,1.1,0; joint torso body 0,0,0; joint head torso 0,.25,0; ball .56,.56,.52 0,.2,0 main; ball .16,.04,.04 0,.08,.23 wine; use head
    cone .14,.2,.06 0,.56,0 trim; cone .14,.2,.06 0,-.16,0 180,0,0 trim; cone .14,.2,.06 .36,.2,0 0,0,-90 trim pair
    cone .14,.2,.06 .26,.46,0 0,0,-45 trim pair; cone .14,.2,.06 .26,-.06,0 0,0,-135 trim pair
wind:
  plan: critter
  size: 1.8
  colors: ice silver
  words: [breeze, storm, cloud, ghost, moon]
  parts: |
    spot lift 0,1.1,0; joint torso body 0,0,0; joint head torso 0,.1,0; ball .54 0,.2,0 main; ball .4 .3,.12,-.05 main pair; ball .3 .5,.08,-.08 trim pair
    ball .09 0,.09,.23 slate; use head
