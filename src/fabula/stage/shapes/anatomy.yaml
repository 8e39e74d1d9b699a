# The pieces that creatures are put together from. fabula.stage.rigs explains the notation.
# Every head has the same size in its own joint, so any ears, snout or hat fit any body.

head: |
  on head
  spot above 0,.2,0; spot hat 0,.4,0
  joint hat head 0,0,0
  joint eyes head 0,.25,0
  ball .115,.135,.07 .105,0,.228 0,22,0 white pair; ball .07,.09,.05 .102,0,.255 0,22,0 ink pair
  joint crosses head 0,.25,.2
  box .14,.028,.03 .105,0,.06 0,22,45 ink pair; box .14,.028,.03 .105,0,.06 0,22,-45 ink pair
  on head

person_body: |
  joint body - 0,.62,0
  ball .4,.24,.3 0,0,0 trim
  joint skirt body 0,0,0
  joint torso body 0,0,0
  line .42,.36 0,0,0 0,.42,0 main; ball .44,.24,.34 0,.41,0 main
  spot back 0,.25,-.3; spot arms 0,.05,.42; spot chest 0,.25,0
  joint head torso 0,.56,0
  ball .54 0,.2,0 skin; ball .07 0,.17,.27 skin; ball .07,.12,.08 .27,.19,0 skin pair
  ball .08,.05,.03 .16,.13,.205 0,35,0 blush pair
  use head
  joint mouth head 0,.085,.235
  ball .12,.035,.04 0,0,0 wine
  joint arm_* torso .25,.42,0
  ball .16 0,0,0 main; line .15,.13 0,0,0 .03,-.22,0 main
  joint forearm_* arm_* .03,-.22,0
  ball .125 0,0,0 main; line .12,.1 0,0,0 0,-.17,0 skin; ball .135 0,-.2,0 skin
  on forearm_r; spot hand 0,-.22,.04
  on forearm_l; spot other_hand 0,-.22,.04
  joint leg_* body .105,-.03,0
  line .19,.16 0,0,0 0,-.27,0 trim
  joint shin_* leg_* 0,-.27,0
  ball .16 0,0,0 trim; line .155,.13 0,0,0 0,-.25,0 trim; ball .17,.13,.27 0,-.26,.04 bark
  on body; spot feet 0,-.62,.6

short_hair: on head; ball .57,.42,.55 0,.31,-.05 hair; ball .3,.13,.2 .06,.42,.15 0,0,-12 hair
long_hair: use short_hair; ball .58,.62,.36 0,.1,-.14 hair
pigtails: use short_hair; ball .19,.32,.19 .32,.12,-.06 0,0,18 hair pair; ball .1 .29,.28,-.04 main pair
bun: use short_hair; ball .24 0,.54,-.12 hair
glasses: on head; ring .18,.025,.18 .105,.25,.27 90,0,0 bark pair
beard: on head; ball .36,.3,.24 0,-.05,.14 hair
dress: on skirt; line .68,.41 0,-.32,0 0,.06,0 main
robe: on skirt; line .66,.41 0,-.52,0 0,.06,0 main
apron: on torso; box .26,.32,.04 0,.17,.195 white; on skirt; box .3,.3,.03 0,-.13,.28 -20,0,0 white
cape: on skirt; box .5,.85,.04 0,.05,-.29 12,0,0 wine
crown_worn: on hat; use crown 1.05 0,.43,0
straw_hat: on hat; rod .8,.03,.8 0,.42,0 straw; line .46,.36 0,.42,0 0,.6,0 straw; rod .47,.05,.47 0,.46,0 red
pointed_hat: on hat; rod .76,.03,.76 0,.42,0 main; cone .46,.6,.46 0,.72,-.03 -6,0,0 main; ball .08 0,.6,.16 gold
feathered_cap: on hat; cone .6,.3,.66 0,.55,0 main; line .07,.01 .17,.48,0 .3,.8,-.15 red
helmet: on hat; ball .6,.42,.6 0,.38,-.03 steel; ball .08,.24,.34 0,.63,-.05 red
chef_hat: on hat; rod .42,.2,.42 0,.52,0 white; ball .56,.28,.56 0,.68,0 white
bandit_mask: on head; rod .535,.13,.52 0,.25,0 ink; on hat; ball .58,.32,.58 0,.43,-.02 ink
hood: on hat; ball .66,.66,.58 0,.25,-.11 main; on torso; line .66,.3 0,.25,-.03 0,.56,-.03 main
fairy_wings: joint wing_* torso .05,.3,-.2; ball .5,.3,.03 .25,.15,0 0,15,35 ice; ball .34,.2,.03 .18,-.1,0 0,15,-25 ice

beast_head: |
  ball .54,.5,.54 0,.2,0 main
  use head
  spot hand 0,.0,.42
  joint jaw head 0,.07,.12
  ball .2,.09,.3 0,-.02,.12 trim; ball .13,.04,.2 0,.015,.13 blush
  on head
beast_legs: |
  joint arm_* body .13,-.08,.25
  line .17,.12 0,.05,0 0,-.19,0 main
  joint forearm_* arm_* 0,-.19,0
  line .12,.1 0,.02,0 0,-.18,0 paw; ball .14,.1,.18 0,-.18,.02 paw
  joint leg_* body .13,-.08,-.25
  line .22,.12 0,.08,0 0,-.19,0 main
  joint shin_* leg_* 0,-.19,0
  line .12,.1 0,.02,0 0,-.18,0 paw; ball .14,.1,.18 0,-.18,.02 paw
slim_body: |
  joint body - 0,.5,0
  joint torso body 0,0,0
  ball .44,.42,.92 0,0,0 main; ball .32,.36,.34 0,0,.29 trim
  spot back 0,.19,-.05; spot chest 0,0,0
  joint tail torso 0,.08,-.4
  use beast_legs
  joint head torso 0,.12,.42 .9
  use beast_head
stout_body: |
  joint body - 0,.5,0
  joint torso body 0,0,0
  ball .66,.62,1 0,.06,0 main
  spot back 0,.35,-.05; spot chest 0,0,0
  joint tail torso 0,.14,-.46
  use beast_legs
  joint head torso 0,.08,.52 .95
  use beast_head
tall_body: |
  joint body - 0,.8,0
  joint torso body 0,0,0
  ball .48,.5,1.06 0,0,0 main; line .32,.22 0,.02,.32 0,.42,.53 main
  spot back 0,.23,-.05; spot chest 0,0,0
  joint tail torso 0,.12,-.48
  joint arm_* body .13,-.1,.3
  line .18,.11 0,.05,0 0,-.34,0 main
  joint forearm_* arm_* 0,-.34,0
  line .11,.08 0,.02,0 0,-.3,0 main; line .1,.13 0,-.28,0 0,-.36,0 ink
  joint leg_* body .13,-.1,-.3
  line .24,.11 0,.1,0 0,-.34,0 main
  joint shin_* leg_* 0,-.34,0
  line .11,.08 0,.02,0 0,-.3,0 main; line .1,.13 0,-.28,0 0,-.36,0 ink
  joint head torso 0,.36,.55 .75
  use beast_head

pointed_snout: on head; line .28,.1 0,.13,.14 0,.12,.46 trim; ball .09 0,.135,.47 ink; ball .2,.16,.2 .17,.1,.08 trim pair
round_snout: on head; ball .28,.19,.26 0,.13,.24 trim; ball .11,.08,.08 0,.18,.36 ink
long_snout: on head; line .34,.27 0,.14,.1 0,.07,.42 main; ball .3,.25,.22 0,.07,.44 trim; ball .05 .07,.12,.53 ink pair
flat_snout: on head; line .23,.22 0,.13,.2 0,.13,.37 trim; ball .05,.07,.03 .05,.13,.37 wine pair
crocodile_snout: on head; box .3,.12,.62 0,.13,.42 main; cone .05,.1,.05 .13,.04,.45 180,0,0 white pair; cone .05,.1,.05 .13,.04,.65 180,0,0 white pair; on jaw; box .26,.07,.58 0,-.05,.3 trim
trunk: on head; line .2,.15 0,.16,.2 0,0,.44 main; line .15,.11 0,.02,.43 0,-.34,.48 main; ball .46,.52,.07 .38,.2,-.06 0,25,0 main pair
whiskers: on head; line .012 .08,.13,.32 .34,.18,.33 ink pair; line .012 .08,.12,.32 .34,.07,.33 ink pair
tusks: on head; line .06,.01 .12,.05,.26 .2,.22,.42 white pair
pointed_ears: on hat; cone .21,.28,.12 .16,.51,-.02 0,0,-16 main pair; cone .12,.17,.06 .155,.49,.025 0,0,-16 blush pair
round_ears: on hat; ball .18,.18,.09 .19,.43,0 main pair; ball .1,.1,.05 .19,.43,.035 trim pair
big_ears: on hat; ball .34,.34,.07 .25,.48,-.02 main pair; ball .24,.24,.04 .25,.48,.01 blush pair
long_ears: on hat; ball .15,.58,.08 .13,.66,-.04 -8,0,-10 main pair; ball .08,.42,.04 .13,.66,-.005 -8,0,-10 blush pair
floppy_ears: on hat; ball .1,.36,.2 .28,.2,-.02 0,0,14 bark pair
side_ears: on hat; ball .26,.11,.08 .32,.32,-.02 0,0,15 main pair
horns: on hat; line .09,.07 .14,.4,0 .3,.48,0 cream pair; line .07,.01 .29,.47,0 .33,.68,.03 cream pair
goat_horns: on hat; line .09,.07 .1,.4,0 .13,.62,-.08 bark pair; line .07,.01 .13,.61,-.07 .17,.7,-.3 bark pair; cone .12,.24,.12 0,-.14,.3 180,0,0 grey
antlers: on hat; line .06,.03 .1,.4,0 .36,.98,-.08 cream pair; line .05,.02 .19,.6,-.03 .46,.68,.06 cream pair; line .05,.02 .26,.76,-.05 .14,1,.04 cream pair
lion_mane: on hat; ball .92,.92,.42 0,.18,-.12 rust; ball .5,.5,.4 0,-.16,-.04 rust
horse_mane: on torso; line .14,.16 0,.2,.2 0,.62,.42 bark; on hat; ball .14,.14,.26 0,.45,.06 bark
wool: on torso; ball .42 .17,.18,.22 white pair; ball .44 .17,.18,-.2 white pair; ball .44 0,.24,0 white; ball .38 .22,0,0 white pair; on hat; ball .36,.22,.34 0,.44,0 white
patches: on torso; ball .2,.28,.3 .15,.06,.12 ink pair; ball .2,.22,.22 .12,.04,-.26 ink pair
stripes: on torso; ring .45,.05,.43 0,0,0 90,0,0 ink; ring .42,.05,.4 0,0,-.18 90,0,0 ink; ring .42,.05,.4 0,0,.16 90,0,0 ink
hump: on torso; ball .34,.5,.42 0,.24,-.05 main
spines: on torso; cone .1,.24,.18 0,.42,.15 trim; cone .1,.26,.18 0,.44,-.05 trim; cone .1,.22,.18 0,.38,-.25 trim
shell: on torso; ball .86,.66,1 0,.1,-.02 moss; rod .92,.08,1.06 0,-.03,-.02 straw; ball .3,.1,.34 0,.41,0 bark; ball .26,.1,.3 .29,.3,.16 0,0,-45 bark pair; ball .26,.1,.3 .28,.29,-.2 0,0,-45 bark pair
bat_wings: joint wing_* torso .2,.25,.05; cone .05,.9,.7 .3,.35,0 0,0,-40 trim
bushy_tail: on tail; ball .26,.26,.62 0,.08,-.26 22,0,0 main; ball .18,.18,.26 0,.19,-.53 22,0,0 trim
curled_tail: on tail; ball .3,.7,.3 0,.3,-.15 -12,0,0 main; ball .3,.28,.36 0,.62,-.3 main
thin_tail: on tail; line .07,.06 0,0,.03 0,.1,-.25 main; line .06,.05 0,.09,-.24 0,.38,-.34 main; ball .1 0,.39,-.34 paw
bare_tail: on tail; line .05,.035 0,0,.03 0,-.1,-.35 blush; line .035,.015 0,-.1,-.34 0,.08,-.7 blush
hanging_tail: on tail; line .08,.14 0,.02,.02 0,-.15,-.16 bark; line .14,.05 0,-.14,-.15 0,-.55,-.2 bark
stub_tail: on tail; ball .17 0,0,-.04 trim
thick_tail: on tail; line .3,.02 0,-.06,.1 0,-.2,-.85 main

bird_trunk: |
  joint torso body 0,0,0
  ball .54,.56,.74 0,0,0 -20,0,0 main; ball .4,.42,.36 0,0,.19 trim
  spot back 0,.24,-.08; spot chest 0,0,0
  joint tail torso 0,-.04,-.28
  ball .3,.07,.5 0,.03,-.18 12,0,0 main
  joint wing_* torso .24,.15,.02
  ball .1,.46,.56 .04,-.17,-.08 20,0,0 main; ball .06,.44,.24 .05,-.26,-.22 45,0,0 main
bird_head: |
  ball .54 0,.2,0 main
  use head
  spot hand 0,.06,.46
  joint jaw head 0,.13,.2
  line .13,.01 0,-.01,0 0,-.02,.26 paw
  on head; line .17,.01 0,.18,.2 0,.14,.52 paw
bird_body: |
  joint body - 0,.48,0
  use bird_trunk
  joint leg_* body .1,-.2,0
  line .045 0,0,0 0,-.27,0 paw; cone .16,.2,.04 0,-.26,.03 -90,0,0 paw
  joint head torso 0,.22,.2 .8
  use bird_head
long_neck_body: |
  joint body - 0,.48,0
  use bird_trunk
  on torso; line .22,.14 0,.08,.22 0,.62,.3 main
  joint leg_* body .1,-.2,0
  line .05 0,0,0 0,-.27,0 paw; cone .2,.22,.04 0,-.26,.03 -90,0,0 paw
  joint head torso 0,.56,.3 .6
  use bird_head
wader_body: |
  joint body - 0,.95,0
  use bird_trunk
  on torso; line .2,.11 0,.08,.22 0,.62,.3 main
  joint leg_* body .1,-.2,0
  line .04 0,0,0 0,-.74,0 paw; cone .16,.2,.04 0,-.73,.03 -90,0,0 paw
  joint head torso 0,.56,.3 .55
  use bird_head
  line .15,.01 0,.16,.25 0,.08,1 paw
comb: on hat; ball .07,.22,.16 0,.52,.08 red; ball .07,.24,.16 0,.52,-.06 red; ball .08,.18,.08 0,0,.22 red; on tail; ball .1,.5,.3 0,.25,-.2 -25,0,0 trim
owl_face: on head; ball .24,.26,.06 .11,.25,.205 0,22,0 cream pair; cone .13,.2,.1 .18,.48,0 0,0,-25 main pair
