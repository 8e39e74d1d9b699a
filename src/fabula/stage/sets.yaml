# The sets that a place can become. `words` name it, also through their kinds in WordNet. `within` are words that mean
# it only in a story that has one of its `words` or `signs` (shapes), as "bridge" does aboard a starship. `shapes` are
# the buildings that have it inside. A piece of decor is `SHAPE [COLOR]`.

# Rooms. `colors` are the floor, the wall and its lower band. `row` stands along the wall and `hung` hangs on it.
home:
  words: [home, room, bedroom, living room, parlor, parlour, lounge, nursery, apartment, flat, attic, bathroom, hotel]
  shapes: [house, hut, barn]
  colors: "#d9b382 #efdcc0 #b9d4cf"
  row: [sofa, lamp, fireplace, shelf, dresser]
  hung: [pane, picture]
kitchen:
  words: [kitchen, galley, pantry, scullery, bakery, canteen, cafeteria, laundry, laundromat, launderette]
  colors: "#e6e2d6 #fdf1c4 #cfe6ee"
  row: [counter, stove, sink, fridge, microwave]
  hung: [wall_cupboard, pane, pans]
office:
  words: [office, study, library, laboratory, lab, studio, clinic, hospital, surgery, newsroom, police station, workshop, factory]
  colors: "#8f9bb0 #e4e8ec #c3ccd6"
  row: [workstation, filing_cabinet, potted_plant, workstation, shelf]
  hung: [pane, wall_clock, chart]
school:
  words: [school, classroom, class, schoolroom, kindergarten, college, university]
  colors: "#d8c39a #f6efc9 #9fd0b4"
  row: [school_desk, school_desk, school_desk, globe]
  hung: [chalkboard, alphabet, pane]
shop:
  words: [shop, store, supermarket, grocery, pharmacy, drugstore, mall, boutique]
  colors: "#dfe3e6 #fbe9d7 #f0a9a0"
  row: [goods, till, goods, crates]
  hung: [awning]
tavern:
  words: [tavern, inn, bar, pub, saloon, cafe, restaurant, diner, club, dining room]
  colors: "#8a6240 #c9a273 #6d4a30"
  row: [bar_counter, keg, bar_counter, laid_table]
  hung: [bottles, torch]
hall:
  words: [hall, throne room, ballroom, lobby, hallway, corridor, court, courtroom, chapel, museum, theater, theatre, station, terminal]
  shapes: [castle]
  colors: "#cfc8bd #d9d4cc #8a2b3d"
  row: [pillar, high_window, pillar, banner]
cell:
  words: [cell, prison, jail, dungeon, cellar, basement, crypt, vault, warehouse, garage]
  colors: "#6f737b #8b8f96 #767a82"
  row: [bars, bunk, bars, keg]
  hung: [torch, grating]
  door: slate
ship:
  words: [ship, boat, ferry, submarine, wheelhouse, forecastle]
  within: [cabin, deck, hold, bridge]
  signs: [boat]
  colors: "#a87c4f #c79b68 #2f4382"
  row: [helm, keg, bunk, crates]
  hung: [porthole, lifebuoy, porthole]
station:
  words: [space station, spaceship, starship, spacecraft, airlock, hangar, cockpit, cargo bay, control room, engine room, reactor]
  within: [station, ship, freighter, bridge, deck, bay, cabin, corridor, hold, galley, lab, laboratory, quarters, base, room]
  signs: [spaceship, rocket, blaster, astronaut]
  colors: "#56607a #aab6c8 #39425a"
  row: [console, conduit, console, cargo]
  hung: [viewport]
  door: slate

# Outdoors. `colors` are the ground and the hills, if any. `far`, `near` and `small` are scattered, and `strips` are
# bands across the set: `COLOR FROM TO` in z.
field:
  words: [field, meadow, pasture, park, countryside, playground, plain, farmland]
  colors: "grass #7db86a"
  far: [round_tree, pine, pine]
  small: [tuft, tuft, daisy white, daisy yellow, daisy pink]
forest:
  words: [forest, wood, woods, jungle, grove, orchard, clearing]
  colors: "#6ba552 #3f7d4e"
  far: [pine, pine, round_tree]
  near: [pine, round_tree, pine, bush]
  small: [tuft, tuft, mushroom, stone]
street:
  words: [street, town, city, village, avenue, alley, square, sidewalk, pavement, highway, parking lot, car park]
  signs: [car, taxi, bus, truck, bus_stop]
  colors: "#c4c2bd"
  strips: [slate 2.6 9, white 5.7 5.85, silver 2.45 2.6]
  row: [town_house cream, street_lamp, town_house rust, town_house sky, street_lamp, town_house yellow]
shore:
  words: [shore, beach, coast, seaside, sea, ocean, harbor, harbour, port, dock, jetty, pier, quay, wharf, island]
  colors: "#ecd9a6"
  strips: [water -70 -4, white -4 -3.7]
  far: [boat, swell, swell, swell]
  small: [stone, stone cream, swell_mark]
desert:
  words: [desert, dune, wasteland, canyon, prairie, badlands, salt flat]
  colors: "#e8c684 #d9a760"
  far: [cactus, mesa, cactus]
  near: [cactus, boulder rust, stone]
  small: [stone rust]
planet:
  words: [planet, moon, asteroid, mars, crater]
  colors: "#b9806e #8b5f7a"
  far: [mesa purple, crystal, mesa]
  near: [crater, crystal, crater]
  small: [stone wine]
snow:
  words: [snowfield, glacier, tundra, arctic, north pole, ice, snowdrift]
  colors: "#f3f7fb #dfeaf5"
  far: [snowy_pine]
  near: [snowy_pine, drift, drift]
cave:
  words: [cave, cavern, grotto, mine, tunnel]
  colors: "#6b6470"
  row: [rock_face, "rock_face #57515f"]
  near: [stalagmite, crystal, stalagmite]
  small: [stone slate]
  roofed: true
