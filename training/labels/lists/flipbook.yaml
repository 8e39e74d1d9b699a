# The motion presets of a 2-D cartoon maker (invented, model-written).
types: {person: character, animal: character, character: toon, tool: item, item: sticker, place: backdrop, toon: layer, sticker: layer, backdrop: layer}
actions:
  Walk_Cycle:
    params: {Star: toon}
    optional: {Toward: layer}
  Run_Cycle:
    params: {Star: toon}
    optional: {Toward: layer}
  Tiptoe:
    params: {Star: toon}
    optional: {Toward: layer}
  Stage_Entrance:
    params: {Star: toon}
    optional: {Scene: backdrop}
  Stage_Exit:
    params: {Star: toon}
    optional: {Scene: backdrop}
  Zip_Away:
    description: bolts off screen in a puff of dust
    params: {Star: toon}
    optional: {Away_From: layer}
  Chase:
    params: {Star: toon}
    optional: {Costar: toon}
  Hop:
    params: {Star: toon}
    optional: {Toward: layer}
  Flight_Loop:
    params: {Star: toon}
    optional: {Toward: layer}
  Paddle:
    params: {Star: toon}
    optional: {Scene: backdrop}
  Skid_Stop:
    params: {Star: toon}
  Turnaround:
    params: {Star: toon}
  Pratfall:
    params: {Star: toon}
    optional: {Onto: layer}
  Sit_Pose:
    params: {Star: toon}
    optional: {Onto: layer}
  Lying_Pose:
    params: {Star: toon}
    optional: {Onto: layer}
  Stand_Up:
    params: {Star: toon}
  Moonwalk:
    params: {Star: toon}
  Cartwheel:
    params: {Star: toon}
  Grab:
    params: {Star: toon}
    optional: {Held: layer, Away_From: layer}
  Set_Down:
    params: {Star: toon}
    optional: {Held: layer, Onto: layer}
  Carry_Walk:
    params: {Star: toon}
    optional: {Held: layer, Toward: layer}
  Handoff:
    params: {Star: toon}
    optional: {Held: sticker, Costar: toon}
  Toss:
    params: {Star: toon}
    optional: {Held: layer, Toward: layer}
  Tug:
    params: {Star: toon}
    optional: {Held: layer}
  Shove:
    params: {Star: toon}
    optional: {Mark: layer}
  Door_Swing:
    params: {Star: toon}
    optional: {Mark: layer}
  Knock_Knock:
    params: {Star: toon}
    optional: {Mark: layer}
  Shovel_Loop:
    params: {Star: toon}
    optional: {Scene: layer, Held: tool}
  Stash:
    description: tucks something out of sight
    params: {Star: toon}
    optional: {Held: layer, Onto: layer}
  Juggle:
    params: {Star: toon}
    optional: {Held: sticker}
  Lip_Sync:
    description: mouth shapes for any line of dialogue
    params: {Star: toon}
    optional: {Costar: toon}
  Yell:
    params: {Star: toon}
    optional: {Costar: toon}
  Whisper:
    params: {Star: toon}
    optional: {Costar: toon}
  Song:
    params: {Star: toon}
  Critter_Noise:
    params: {Star: toon}
  Thought_Bubble:
    params: {Star: toon}
  Head_Nod:
    params: {Star: toon}
  Head_Shake:
    params: {Star: toon}
  Hand_Wave:
    params: {Star: toon}
    optional: {Costar: toon}
  Finger_Point:
    params: {Star: toon}
    optional: {Mark: layer}
  Glance:
    params: {Star: toon}
    optional: {Mark: layer}
  Stare:
    params: {Star: toon}
    optional: {Mark: layer}
  Double_Take:
    description: spots something and starts in surprise
    params: {Star: toon}
    optional: {Mark: layer}
  Look_Around:
    params: {Star: toon}
    optional: {Mark: layer}
  Ear_Cup:
    params: {Star: toon}
    optional: {Mark: layer}
  Bonk:
    params: {Star: toon}
    optional: {Mark: layer, Held: sticker}
  Dust_Cloud_Brawl:
    params: {Star: toon}
    optional: {Costar: toon}
  Pounce:
    params: {Star: toon}
    optional: {Costar: toon}
  Chomp:
    params: {Star: toon}
    optional: {Mark: layer}
  Bow_Shot:
    params: {Star: toon}
    optional: {Mark: layer, Held: sticker}
  Munch:
    params: {Star: toon}
    optional: {Food: layer}
  Gulp:
    params: {Star: toon}
    optional: {Food: layer}
  Snooze:
    params: {Star: toon}
    optional: {Onto: layer}
  Wake_Stretch:
    params: {Star: toon}
  X_Eyes:
    description: dies or is knocked out cold
    params: {Star: toon}
  Shiver:
    params: {Star: toon}
  Belly_Laugh:
    params: {Star: toon}
  Grin:
    params: {Star: toon}
  Waterworks:
    description: bursts into tears
    params: {Star: toon}
  Tantrum:
    params: {Star: toon}
  Sigh:
    params: {Star: toon}
  Hug:
    params: {Star: toon}
    optional: {Costar: toon}
  Smooch:
    params: {Star: toon}
    optional: {Costar: toon}
  Happy_Dance:
    params: {Star: toon}
