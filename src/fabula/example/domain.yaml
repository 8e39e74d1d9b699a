include: [storybook]
entities:
  mina: {type: person, gender: female, aliases: [girl]}
  fox: {type: animal, gender: male, aliases: [thief]}
  crow: {type: animal, gender: female}
  apple: {type: item}
  basket: {type: [item, place]}
  stick: {type: tool}
  knife: {type: tool}
  tree: {type: place, aliases: [apple tree]}
  bushes: {type: place}
  river: {type: place, aliases: [water]}
  rock: {type: place}
  cottage: {type: place}
