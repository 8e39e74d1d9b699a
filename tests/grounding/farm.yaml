include: [storybook]
entities:
  ola: {type: person, gender: female}
  imre: {type: person, gender: male, aliases: [miller]}
  piet: {type: person, gender: male}
  rené: {type: person, gender: male}
  ada: {type: person, gender: female}
  eva: {type: person, gender: female}
  twins: {type: person, gender: plural, members: [ada, eva]}
  goat: {type: animal}
  bear: {type: animal}
  owl: {type: animal}
  sickle: {type: tool}
  hammer: {type: tool}
  silver_key: {type: tool}
  copper_key: {type: tool}
  loaf: {type: item}
  candle: {type: item}
  cloak: {type: item}
  gate: {type: [item, place]}
  hill: {type: place}
  barn: {type: place}
  pond: {type: place}
  orchard: {type: place}
