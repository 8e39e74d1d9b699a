# Behaviours of a frontier town game.
types:
  Gunslinger: Folk
  Townsfolk: Folk
  Folk: Being
  Mount: Being
  Livestock: Being
  Iron: Goods
  Liquor: Goods
  Tack: Goods
actions:
  Mosey:
    description: go on foot
    params: {Who: Being}
    optional: {Place: Landmark, Pal: Being, Paces: number}
  Skedaddle:
    description: run off
    params: {Who: Being}
    optional: {Start: Landmark, Place: Landmark}
  MountUp:
    params: {Who: Being}
    optional: {Horse: Mount}
  Dismount:
    params: {Who: Being}
    optional: {Horse: Mount}
  Ride:
    params: {Who: Being}
    optional: {Horse: Mount, Start: Landmark, Place: Landmark}
  Hitch:
    description: tie an animal up
    params: {Who: Being, Horse: Mount}
    optional: {Place: Landmark}
  Saddle:
    params: {Who: Being, Horse: Mount}
  WaterAnimal:
    params: {Who: Being, Beast: Being}
    optional: {Place: Landmark}
  DriveHerd:
    params: {Who: Being, Herd: Livestock}
    optional: {Start: Landmark, Place: Landmark}
  Lasso:
    params: {Who: Being, Mark: Being}
    optional: {Rope: Tack}
  Brand:
    params: {Who: Being, Herd: Livestock}
  BuckOff:
    description: a horse throws its rider
    params: {Horse: Mount, Rider: Folk}
  QuickDraw:
    params: {Who: Being}
    optional: {Gun: Iron}
  Holster:
    params: {Who: Being}
    optional: {Gun: Iron}
  Reload:
    params: {Who: Being}
    optional: {Gun: Iron}
  TakeAim:
    params: {Who: Being}
    optional: {Mark: Being, Gun: Iron}
  Shoot:
    params: {Who: Being}
    optional: {Mark: Being, Thing: Goods, Gun: Iron, Shots: number}
  HandsUp:
    params: {Who: Being}
  Brawl:
    description: hit with fists or furniture
    params: {Who: Being, Mark: Being}
  BiteTheDust:
    description: fall dead or wounded
    params: {Who: Being}
    optional: {Place: Landmark}
  DuckBehind:
    params: {Who: Being, Place: Landmark}
  StareDown:
    params: {Who: Being, Mark: Being}
  TipHat:
    description: greet politely
    params: {Who: Being}
    optional: {Pal: Being}
  Spit:
    params: {Who: Being}
  Drawl:
    description: say something
    params: {Who: Being}
    optional: {Pal: Being}
  Holler:
    params: {Who: Being}
    optional: {Pal: Being}
  Swig:
    params: {Who: Being}
    optional: {Drink: Liquor}
  ServeDrink:
    params: {Who: Being}
    optional: {Drink: Liquor, Pal: Being}
  DealCards:
    params: {Who: Being}
    optional: {Pal: Being}
  Bet:
    params: {Who: Being}
    optional: {Dollars: number, Thing: Goods}
  PayUp:
    params: {Who: Being}
    optional: {Pal: Being, Dollars: number}
  Rob:
    params: {Who: Being}
    optional: {Mark: Being, Place: Landmark, Thing: Goods, Dollars: number}
  Grab:
    params: {Who: Being, Thing: Goods}
    optional: {Start: Landmark}
  Toss:
    params: {Who: Being, Thing: Goods}
    optional: {Pal: Being, Place: Landmark}
  NailUp:
    description: post a notice
    params: {Who: Being, Thing: Goods}
    optional: {Place: Landmark}
  LockUp:
    params: {Who: Being, Prisoner: Folk}
    optional: {Place: Landmark}
  SetFree:
    params: {Who: Being, Prisoner: Being}
  MakeCamp:
    params: {Who: Being}
    optional: {Place: Landmark}
  BedDown:
    params: {Who: Being}
    optional: {Place: Landmark}
  PanForGold:
    params: {Who: Being}
    optional: {Place: Landmark}
  Spy:
    description: see or watch
    params: {Who: Being}
    optional: {Mark: Being, Thing: Goods, Place: Landmark}
  PlayTune:
    params: {Who: Being}
    optional: {Thing: Goods}
