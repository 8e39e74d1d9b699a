# What happens on stage for an action. fabula.stage.steps has a function for each step.
#
# A step is `[PERFORMER] STEP ARGUMENT...`, and the actor performs it unless `other`, `thing` or `place` is named.
# `a|b` takes the first role that the event fills. A step is left out if it fills none, unless a `?` follows.
# A step after `;` waits for all before it, one after `+` starts with the last, and one after `>` at its climax.
#
# `words` are other names for the motion, which also guide the choice of one for an unknown action.
# `needs` supplies a tool, thing or place that the event leaves unsaid.

story:
  walk: {words: [go, go to, move, travel, approach, visit], steps: "travel walk other|place|thing?"}
  run: {words: [hurry, rush, charge, dash], steps: "travel run other|place|thing?"}
  jump: {words: [leap, hop, vault, skip], steps: "jump other|place?"}
  climb: {words: [ascend, descend, clamber], steps: "climb place|thing?"}
  fly: {words: [soar, glide], steps: "travel fly other|place?"}
  swim: {words: [dive, wade], needs: place pond, steps: enter place; paddle}
  crawl: {words: [sneak, creep, tiptoe], steps: "travel sneak other|place?"}
  ride: {words: [mount, sail, row, board], steps: "mount other|thing?; travel run place?"}
  enter: {words: [go inside, come in], steps: "enter place|thing?"}
  leave: {words: [exit, depart, go away, go out, withdraw], steps: "leave walk other|place?"}
  return: {words: [come back, go back, go home], steps: "travel walk other|place?"}
  flee: {words: [escape, run away, retreat], steps: "sign surprise + play flinch; flee other? place?"}
  follow: {words: [escort, accompany, lead], steps: "follow walk other? place?"}
  chase: {words: [pursue, run after], steps: "follow run other? place?"}
  fall: {words: [stumble, collapse, knocked down, faint], steps: "fall place?"}
  hide: {words: [conceal, take cover, duck], steps: "hide thing|other? place?"}
  meet: {words: [greet], steps: go other; other face actor; play wave + other play wave}
  stop: {words: [halt, stand idle], steps: play pause}
  wait: {words: [stay, idle, keep watch], steps: go place; face other; play pause}
  sit: {words: [take a seat, perch, rest], steps: settle place; pose sit}
  stand: {words: [get up, rise, stand up], steps: "rise place?; play pause"}
  lie_down: {words: [recline], steps: settle place; pose lie}
  kneel: {words: [bow, pray, plead], steps: near other; pose kneel; play bow}
  sleep: {words: [nap, doze, go to sleep, fall asleep], steps: settle place; unload; pose sleep; play nod}
  wake: {words: [wake up, rouse], steps: "go other; wake other?"}
  die: {words: [perish, lose life, drown], steps: play flinch; die}
  take: {words: [pick up, grab, get, loot, equip, draw weapon], steps: "take thing|tool|other?"}
  drop: {words: [let fall, discard], steps: "hold thing; drop thing place?"}
  put: {words: [place, put down, store, set down], steps: "hold thing|other; put thing|other place?"}
  give: {words: [hand over, offer, pay, lend], needs: thing parcel, steps: "hold thing; go other; other face actor; play offer + other play reach > give thing other"}
  carry: {words: [hold, bring, lift, haul], steps: "hold thing|other; travel walk place; play nod"}
  throw: {words: [toss, hurl], needs: thing stone, steps: "hold thing; near other|place; play throw > toss thing other|place?; other play flinch"}
  push: {words: [shove, press], steps: go other|thing; play push > shove other|thing}
  pull: {words: [drag, tug], steps: go other|thing; wield tool; play tug; haul other|thing}
  steal: {words: [rob, snatch, disarm], needs: thing coins, steps: take thing sneak; other sign surprise}
  buy: {words: [purchase, trade], needs: tool coins, steps: "go other; wield tool; play offer > give tool other; take thing"}
  sell: {needs: thing parcel, steps: "hold thing; go other; other face actor; play offer > give thing other; sign sparkle"}
  show: {words: [display], steps: hold thing; near other; other face actor; play raise + thing sign sparkle}
  wear: {words: [put on, dress], needs: thing coat, steps: hold thing; play reach_up > wear thing}
  take_off: {words: [undress, remove clothes], steps: "hold thing; play reach_up; drop thing place?"}
  open: {steps: go thing|place; wield tool; play reach > switch thing|place opened on}
  close: {words: [shut], steps: go thing|place; wield tool; play reach > switch thing|place opened off}
  toggle: {words: [switch on, turn on, activate], steps: go thing|place; play reach > switch thing|place lit; play look}
  knock: {words: [ring the bell], needs: thing door, steps: go thing; wield tool; play knock + sign noise}
  tie: {words: [bind, fasten, restrain], needs: tool rope, steps: go other|thing; wield tool; play rub; bind tool other|thing}
  release: {words: [free, untie, let go], steps: go other|thing; play rub > free other|thing; other play cheer}
  cut: {words: [slice, chop], needs: tool knife, steps: go other|thing|place; wield tool; play chop + other|thing|place sign stars; sever thing}
  sharpen: {words: [polish, grind], steps: wield thing|tool; play rub + sign sparkle}
  break: {words: [smash, destroy, tear], steps: go thing|place; wield tool; play strike > ruin thing|place}
  build: {words: [make, craft, construct, forge], needs: tool hammer, steps: go thing|place; wield tool; play chop + sign dust > erect thing|place}
  repair: {words: [mend, fix, sew], needs: tool hammer, steps: go thing|place; wield tool; play chop > thing|place sign sparkle}
  dig: {words: [bury, mine], needs: tool spade, steps: go place; wield tool; play dig + sign dust}
  plant: {words: [sow, tend the garden], needs: thing plant, steps: "go place; hold thing; play dig; drop thing place?"}
  gather: {words: [collect, harvest, forage], needs: thing apple, steps: go thing; play stoop; take thing}
  fill: {words: [load, pack], steps: go thing; play pour + thing sign splash}
  pour: {words: [spill, empty], needs: thing jug, steps: hold thing; go other|place; play pour + sign tears}
  cook: {words: [bake, boil, roast, prepare food], needs: place fire, steps: go place; wield tool; play rub + place sign steam}
  heat: {words: [warm, microwave], needs: place microwave, steps: hold thing; put thing place; switch place opened off; place play shake + place sign flame; take thing; thing sign steam}
  cool: {words: [chill, freeze], needs: place fridge, steps: hold thing; put thing place; switch place opened off; place play shake + place sign frost; take thing; thing sign frost}
  clean: {words: [rinse], needs: place sink, steps: hold thing; put thing place; play rub + place sign splash; take thing; thing sign sparkle}
  burn: {words: [ignite], steps: "go other|thing|place; play reach; other|thing|place|actor sign flame + other play flail"}
  wash: {words: [bathe, scrub, wipe, groom], steps: "go other|thing|place; play rub + other|thing|actor sign splash"}
  work: {words: [toil, do chores, operate], steps: go thing|place; wield tool; play chop}
  practice: {words: [train, exercise, flourish], steps: wield tool|thing; play strike; play strike}
  eat: {words: [consume, devour, swallow], steps: "take thing; go other; devour thing|other?"}
  drink: {words: [sip], steps: take thing; go place; play drink}
  feed: {words: [serve food], needs: thing meal, steps: hold thing; go other; other face actor; play offer > give thing other; other devour thing}
  attack: {words: [assault, ambush, pounce], steps: wield tool; go other run; play pounce > other play flinch + other sign stars}
  hit: {words: [strike, punch, stab, slash, hurt, wound], steps: wield tool; go other|thing; play strike > other|thing play flinch + other|thing sign stars}
  kick: {words: [stamp], steps: go other|thing; play kick > other|thing play flinch + other|thing sign stars}
  bite: {words: [sting, peck, gnaw], steps: go other|thing; play pounce > other|thing play flinch + other|thing sign stars}
  shoot: {words: [aim, fire a weapon], needs: tool bow, steps: wield tool; near other; play aim > launch arrow other; other play flinch + other sign stars}
  cast: {words: [cast spell, enchant, curse, transform, work magic], needs: tool wand, steps: "wield tool; near other|thing; play raise > launch sparkle other|thing; other|thing|actor play shake + other|thing|actor sign sparkle"}
  kill: {words: [slay, murder, finish off], steps: wield tool; go other; play strike > other sign stars + other die}
  catch: {words: [capture, seize, trap, arrest], steps: "wield tool; go other|thing run; play pounce; seize other|thing tool?"}
  hunt: {words: [stalk, fish, track], steps: "wield tool; travel sneak other|place?; play search"}
  fight: {words: [battle, duel, wrestle], steps: wield tool; go other; other face actor; play brawl + other play brawl + other sign stars}
  defend: {words: [block, parry, dodge, shield], steps: face other; wield tool; play guard}
  struggle: {words: [strain, break free, stagger], steps: go other|thing; play flail}
  help: {words: [rescue, heal, save, comfort], steps: go other; play offer > free other; other sign heart + other play nod}
  hug: {words: [embrace, kiss, love, marry], steps: go other; other face actor; play hug + other play hug + sign heart}
  touch: {words: [stroke, pat, feel], steps: go other|thing; play reach}
  look: {words: [see, watch, observe, examine], steps: face other|thing|place; play look + sign eye}
  listen: {words: [hear], steps: face other|thing; play listen + sign noise}
  sniff: {words: [smell], steps: go other|thing; play sniff + sign steam}
  search: {words: [look for, look around, explore, rummage], steps: go place; play search + sign question}
  find: {words: [discover, notice], steps: go other|thing|place; play look + sign surprise}
  think: {words: [decide, remember, plan, wonder], steps: say think thought}
  talk: {words: [say, tell, speak, answer, chat], steps: near other; other face actor; say talk speech}
  ask: {words: [question, request, beg], steps: near other; other face actor; say talk question}
  shout: {words: [call, yell, scold, threaten, warn, order], steps: face other; other face actor; say shout surprise}
  whisper: {steps: go other; say whisper speech}
  thank: {words: [praise, apologize], steps: near other; other face actor; say bow heart}
  agree: {words: [accept, promise], steps: face other; say nod speech}
  sing: {words: [play music], steps: face other; say sing music}
  dance: {words: [spin], steps: go other; unload; play dance + other play dance + sign music}
  play: {words: [have fun], steps: go other|thing; play hop + other play hop + sign smile}
  cheer: {words: [celebrate, clap, win], steps: play cheer + sign stars}
  laugh: {words: [mock], steps: face other; say laugh smile}
  cry: {words: [weep, sob, groan], steps: say cry tears}
  roar: {words: [growl, howl, bark], steps: face other; say roar noise}
  tremble: {words: [shiver, fear], steps: play tremble + sign frost}
  gesture: {words: [signal, emote], steps: face other|thing|place; play gesture}
  drive: {needs: thing car, steps: "other mount thing; mount thing; travel run place?"}
  read: {needs: thing book, steps: hold thing; face other; play read + sign eye}
  write: {needs: thing book, steps: go thing; wield tool; play rub}
  smile: {words: [grin], steps: face other; play smile + sign smile}
  nod: {steps: face other; play nod}
  wave: {steps: hold thing; face other; play wave}
  point: {steps: face other|thing|place; play point}
  turn: {steps: face other|thing|place; play pause}
  use: {steps: go thing|place; wield tool; play reach > switch thing|place lit; play look}
  lock: {words: [bolt], steps: go thing|place; wield tool; play reach > switch thing|place opened off}
  unlock: {steps: go thing|place; wield tool; play reach > switch thing|place opened on}
  imprison: {words: [lock up, jail], needs: tool rope, steps: go other; wield tool; play rub; bind tool other}
  lose: {words: [mislay], steps: "hold thing; drop thing place?"}
  light: {words: [light a fire, kindle], steps: "go thing|place; play reach; thing|place|actor sign flame"}
  phone: {words: [telephone], steps: wield tool; say listen speech}

# What the film does itself. These need no actor.
film:
  change_scene: {words: [cut to, set scene, new scene], steps: ""}
  fade_in: {words: [lights up], steps: ""}
  fade_out: {words: [fade to black, blackout], steps: ""}
  close_up: {words: [zoom in, focus on], steps: play pause}
  sound: {words: [play sound, sound effect], steps: actor|thing|place sign noise}
  voice_over: {words: [narrate], steps: say talk speech}
  beat: {words: [silence], steps: ""}

# A domain whose actions are mostly these is played on a pitch, and `thing` is the ball.
game:
  pass: {words: [cross], steps: "receive thing; face other; play kick > roll thing other?"}
  bad_pass: {words: [interception], steps: "receive thing; play kick > roll thing; other receive thing; sign question + other play nod"}
  turnover: {words: [lose the ball], steps: receive thing; other go actor run; other play kick > roll thing other + play flinch + sign question}
  kick: {words: [shoot, shot], steps: receive thing; play kick > roll thing}
  dribble: {steps: receive thing; advance}
  steal: {words: [tackle, intercept], steps: go thing run; play kick > roll thing actor + sign surprise}
  block: {words: [save], steps: play guard + roll thing actor > sign stars}
  defense: {words: [defend, mark], steps: go thing run; play guard}
  goal: {words: [score], steps: score thing; play cheer + sign stars}
  kick_off: {steps: restart thing + announce}
  whistle: {words: [playmode, play mode, foul], steps: announce}
  ball_stopped: {words: [ballstopped], steps: drop thing; thing sign eye}
