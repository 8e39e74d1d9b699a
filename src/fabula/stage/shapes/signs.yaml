# What pops up over a figure to show a sound or a feeling. Each faces +z and stands on y = 0.

bubble: ball .62,.42,.08 0,.3,0 white; cone .16,.2,.05 -.1,.07,0 0,0,160 white
speech: use bubble; ball .08 0,.3,.04 ink; ball .08 .15,.3,.04 ink pair
thought: ball .08 -.16,.04,0 white; ball .13 -.08,.16,0 white; ball .5,.36,.14 .08,.44,0 white; ball .3,.26,.12 -.16,.42,0 white; ball .3,.26,.12 .32,.42,0 white; ball .15,.17,.1 .08,.48,.06 yellow; box .07,.07,.06 .08,.37,.06 grey
question: line .07 -.12,.42,0 -.04,.52,0 blue; line .07 -.06,.52,0 .1,.5,0 blue; line .07 .09,.52,0 .13,.37,0 blue; line .07 .14,.39,0 0,.28,0 blue; line .07 0,.3,0 0,.18,0 blue; ball .1 0,.06,0 blue
surprise: line .06,.13 0,.18,0 0,.54,0 red; ball .11 0,.06,0 red
letter_z: {colors: navy, parts: "box .2,.045,.04 0,.2,0 main; box .2,.045,.04 0,.02,0 main; box .25,.045,.04 0,.11,0 0,0,45 main"}
snore: use letter_z .7 -.12,0,0; use letter_z 1 .08,.16,0; use letter_z 1.3 .34,.38,0
heart: ball .22,.22,.1 .085,.3,0 red pair; cone .37,.26,.1 0,.13,0 180,0,0 red
note: ball .15,.11,.06 0,.05,0 main; line .03 .06,.05,0 .06,.34,0 main; line .05,.02 .06,.33,0 .18,.24,0 main
music: use note 1 -.24,0,0 purple; use note 1.2 .12,.14,0 blue
star: roof .24,.21,.04 0,.035,0 main; roof .24,.21,.04 0,-.035,0 0,0,180 main
stars: use star 1 -.28,.1,0 yellow; use star 1.3 0,.26,0 orange; use star 1 .28,.1,0 yellow
sparkle: use star .6 -.26,.06,0 white; use star .9 0,.24,0 yellow; use star .6 .26,.12,0 ice
drop: ball .11 0,.055,0 water; cone .1,.12,.1 0,.14,0 water
tears: use drop 1 -.4,-.45,.2; use drop 1 .4,-.45,.2; use drop .8 -.52,-.68,.2; use drop .8 .52,-.68,.2
splash: use drop 1.4 0,.1,.1; use drop 1.2 -.3,-.08,.1 0,0,30; use drop 1.2 .3,-.08,.1 0,0,-30; use drop 1 -.52,-.32,.1 0,0,55; use drop 1 .52,-.32,.1 0,0,-55
noise: line .02,.07 0,.04,0 0,.36,0 orange; line .02,.07 .12,0,0 .32,.26,0 orange pair; line .02,.07 .2,-.1,0 .48,.02,0 orange pair
smile: ball .44,.44,.1 0,.22,0 yellow; ball .05,.08,.04 .08,.29,.045 ink pair; line .035 0,.1,.05 .08,.12,.05 ink pair; line .035 .07,.115,.05 .13,.18,.04 ink pair
eye: ball .46,.26,.06 0,.16,0 white; ball .2,.2,.07 0,.16,.015 blue; ball .1,.1,.06 0,.16,.035 ink; line .025 .12,.26,0 .18,.36,0 ink pair; line .025 0,.28,0 0,.4,0 ink
scent: line .035 0,0,0 .05,.13,0 white; line .035 .05,.13,0 -.03,.26,0 white; line .035 -.03,.26,0 .03,.4,0 white
steam: use scent 1 -.18,0,0; use scent 1.2; use scent 1 .18,0,0
flame: cone .36,.55,.3 0,.3,0 red; cone .24,.4,.2 0,.22,.08 orange; cone .13,.24,.1 0,.14,.15 yellow; cone .16,.3,.14 .15,.17,0 0,0,-15 orange pair
frost: box .46,.04,.03 0,.24,0 sky; box .46,.04,.03 0,.24,0 0,0,60 sky; box .46,.04,.03 0,.24,0 0,0,120 sky; ball .12 0,.24,0 white
dust: ball .3 -.25,-.05,.1 sand; ball .38 0,.08,.1 cream; ball .28 .27,-.03,.1 sand
