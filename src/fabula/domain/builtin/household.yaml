# A robot's chores in a home, with the actions and things of ALFRED (Shridhar and others, 2020).
# An entity stands for every thing of its kind: there may be several shelves, and two apples.
types:
  receptacle: thing
  portable: thing
  toggleable: thing
  sliceable: portable
  heatable: portable
  coolable: portable
  cleanable: portable
entities:
  alarmclock: {type: portable, aliases: [alarm clock, clock]}
  apple: {type: [sliceable, heatable, coolable, cleanable]}
  armchair: {type: receptacle, aliases: [arm chair, easy chair]}
  baseballbat: {type: portable, aliases: [baseball bat, bat]}
  basketball: {type: portable, aliases: [ball]}
  bathtub: {type: thing, aliases: [bath]}
  bathtubbasin: {type: receptacle, aliases: [bathtub basin, bathtub, bath tub, tub]}
  bed: {type: receptacle}
  blinds: {type: thing}
  book: {type: portable}
  boots: {type: portable}
  bowl: {type: [receptacle, coolable, cleanable]}
  box: {type: [receptacle, portable]}
  bread: {type: [sliceable, heatable, coolable], aliases: [loaf, loaf of bread]}
  butterknife: {type: cleanable, aliases: [butter knife, table knife]}
  cabinet: {type: receptacle, aliases: [cupboard]}
  candle: {type: portable}
  cart: {type: receptacle, aliases: [trolley]}
  cd: {type: portable, aliases: [disc, disk]}
  cellphone: {type: portable, aliases: [cell phone, phone, mobile phone]}
  chair: {type: thing}
  cloth: {type: cleanable, aliases: [rag, washcloth]}
  coffeemachine: {type: receptacle, aliases: [coffee machine, coffee maker]}
  coffeetable: {type: receptacle, aliases: [coffee table, table]}
  countertop: {type: receptacle, aliases: [counter top, counter, worktop, kitchen island]}
  creditcard: {type: portable, aliases: [credit card, card]}
  cup: {type: [receptacle, heatable, coolable, cleanable], aliases: [glass]}
  curtains: {type: thing}
  desk: {type: receptacle}
  desklamp: {type: toggleable, aliases: [desk lamp, lamp, table lamp, light]}
  diningtable: {type: receptacle, aliases: [dining table, table, kitchen table]}
  dishsponge: {type: cleanable, aliases: [dish sponge, sponge]}
  drawer: {type: receptacle}
  dresser: {type: receptacle, aliases: [chest of drawers, bureau]}
  egg: {type: [sliceable, heatable, coolable, cleanable]}
  floorlamp: {type: toggleable, aliases: [floor lamp, lamp, standing lamp, light]}
  footstool: {type: thing, aliases: [stool]}
  fork: {type: cleanable}
  fridge: {type: receptacle, aliases: [refrigerator]}
  garbagecan: {type: receptacle, aliases: [garbage can, trash can, bin, waste basket]}
  glassbottle: {type: portable, aliases: [glass bottle, bottle]}
  handtowel: {type: portable, aliases: [hand towel, towel]}
  handtowelholder: {type: receptacle, aliases: [hand towel holder, towel ring]}
  houseplant: {type: thing, aliases: [house plant, plant]}
  kettle: {type: cleanable, aliases: [teapot, tea kettle]}
  keychain: {type: portable, aliases: [key chain, keys]}
  knife: {type: cleanable}
  ladle: {type: cleanable, aliases: [scoop]}
  laptop: {type: portable, aliases: [computer]}
  laundryhamper: {type: receptacle, aliases: [laundry hamper, hamper, laundry basket]}
  laundryhamperlid: {type: thing, aliases: [laundry hamper lid]}
  lettuce: {type: [sliceable, coolable, cleanable], aliases: [head of lettuce]}
  lightswitch: {type: thing, aliases: [light switch]}
  microwave: {type: receptacle, aliases: [microwave oven]}
  mirror: {type: thing}
  mug: {type: [receptacle, heatable, coolable, cleanable], aliases: [coffee cup, coffee mug]}
  newspaper: {type: portable, aliases: [paper]}
  ottoman: {type: receptacle}
  painting: {type: thing, aliases: [picture]}
  pan: {type: [receptacle, coolable, cleanable], aliases: [frying pan, skillet]}
  papertowel: {type: portable, aliases: [paper towel]}
  papertowelroll: {type: portable, aliases: [paper towel roll]}
  pen: {type: portable}
  pencil: {type: portable}
  peppershaker: {type: portable, aliases: [pepper shaker, pepper]}
  pillow: {type: portable, aliases: [cushion]}
  plate: {type: [receptacle, heatable, coolable, cleanable], aliases: [dish]}
  plunger: {type: portable}
  poster: {type: thing}
  pot: {type: [receptacle, coolable, cleanable], aliases: [saucepan]}
  potato: {type: [sliceable, heatable, coolable, cleanable]}
  remotecontrol: {type: portable, aliases: [remote control, remote]}
  safe: {type: receptacle}
  saltshaker: {type: portable, aliases: [salt shaker, salt]}
  scrubbrush: {type: portable, aliases: [scrub brush]}
  shelf: {type: receptacle, aliases: [shelves, bookshelf]}
  showerdoor: {type: thing, aliases: [shower door]}
  showerglass: {type: thing, aliases: [shower glass]}
  sidetable: {type: receptacle, aliases: [side table, table, end table, nightstand]}
  sink: {type: thing}
  sinkbasin: {type: receptacle, aliases: [sink basin, sink, basin]}
  soapbar: {type: cleanable, aliases: [soap bar, soap, bar of soap]}
  soapbottle: {type: portable, aliases: [soap bottle, liquid soap, soap dispenser]}
  sofa: {type: receptacle, aliases: [couch]}
  spatula: {type: cleanable}
  spoon: {type: cleanable}
  spraybottle: {type: portable, aliases: [spray bottle, spray]}
  statue: {type: portable, aliases: [figurine, sculpture]}
  stoveburner: {type: receptacle, aliases: [stove burner, stove, burner, hob]}
  stoveknob: {type: thing, aliases: [stove knob]}
  teddybear: {type: portable, aliases: [teddy bear]}
  television: {type: thing, aliases: [tv]}
  tennisracket: {type: portable, aliases: [tennis racket, racket]}
  tissuebox: {type: portable, aliases: [tissue box, tissues, box of tissues]}
  toaster: {type: receptacle}
  toilet: {type: receptacle}
  toiletpaper: {type: portable, aliases: [toilet paper, roll of toilet paper]}
  toiletpaperhanger: {type: receptacle, aliases: [toilet paper hanger, toilet paper holder]}
  toiletpaperroll: {type: portable, aliases: [toilet paper roll]}
  tomato: {type: [sliceable, heatable, coolable, cleanable]}
  towel: {type: portable}
  towelholder: {type: receptacle, aliases: [towel holder, towel rack, towel rail]}
  tvstand: {type: receptacle, aliases: [tv stand, television stand]}
  vase: {type: portable}
  watch: {type: portable, aliases: [wristwatch]}
  wateringcan: {type: portable, aliases: [watering can]}
  window: {type: thing}
  winebottle: {type: coolable, aliases: [wine bottle, wine, bottle of wine, bottle]}
fluents:
  standing_at:
    description: the robot stands at the place
    params: {place: thing}
    single: place
  holding:
    description: the robot holds the object
    params: {object: portable}
    single: object
    default: false
    phrases: [is held, is carried]
  at:
    description: the object is in or on the place
    params: {object: portable, place: receptacle}
    single: place
    phrases: [is in, is on, is inside]
  movable: {params: {object: thing}, static: true}
  sliced: {params: {object: sliceable}, default: false, phrases: [is sliced, is cut]}
  hot: {params: {object: heatable}, phrases: [is hot, is warm, is cooked]}
  cold: {params: {object: coolable}, phrases: [is cold, is chilled]}
  clean: {params: {object: cleanable}, phrases: [is clean, is washed]}
  lit: {params: {object: toggleable}, default: false, phrases: [is lit, is switched on]}
relations:
  - movable(o) for o in portable
actions:
  GotoLocation:
    description: go, walk, move or turn to a place, face it, or carry something there
    params: {place: thing}
    roles: {place: destination}
    effects: [standing_at(place)]
  PickupObject:
    description: pick up, take or grab an object
    params: {object: portable}
    roles: {object: patient}
    preconditions: [not holding(_)]
    effects:
      - holding(object)
      - not at(object, _)
  PutObject:
    description: put, place or set an object down in or on something
    params: {object: portable, receptacle: receptacle}
    roles: {object: patient, receptacle: destination}
    preconditions:
      - holding(object)
      # A pot or a bowl is also within reach from where it stands.
      - standing_at(receptacle) or movable(receptacle) and any(standing_at(p) and at(receptacle, p) for p in receptacle)
    effects:
      - not holding(_)
      - at(object, receptacle)
  SliceObject:
    description: slice or cut an object with a knife
    params: {object: sliceable}
    roles: {object: patient}
    preconditions: [holding(knife) or holding(butterknife)]
    effects: [sliced(object)]
  HeatObject:
    description: heat, warm or cook an object in the microwave
    params: {object: heatable}
    roles: {object: patient}
    preconditions: [holding(object), standing_at(microwave)]
    effects: [hot(object), not cold(object)]
  CoolObject:
    description: cool or chill an object in the fridge
    params: {object: coolable}
    roles: {object: patient}
    preconditions: [holding(object), standing_at(fridge)]
    effects: [cold(object), not hot(object)]
  CleanObject:
    description: clean, wash or rinse an object in the sink
    params: {object: cleanable}
    roles: {object: patient}
    preconditions: [holding(object), standing_at(sinkbasin)]
    effects: [clean(object)]
  ToggleObject:
    description: turn on, switch on or turn off a lamp
    params: {object: toggleable}
    roles: {object: patient}
    preconditions: [standing_at(object)]
    effects:
      - lit(object) if not lit(object)
      - not lit(object) if lit(object)
