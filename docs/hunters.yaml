# The world of "Tuk helped his father take care of his hunting tools." See knowledge.md.
types: {person: character, animal: character, tool: item}
entities:
  tuk: {type: person, gender: male}
  nanuk: {type: person, gender: male}
  animals: {type: [animal, item], gender: plural}
  knife: {type: tool, kinds: [hunting tool, cutting tool], owner: nanuk}
  spear: {type: tool, kinds: [hunting tool], owner: nanuk}
relations: ["father(nanuk, tuk)"]
actions:
  SharpenItem: {params: {subject: character, item: item}, kinds: [take care of]}
  CarryItem: {params: {subject: character, item: item}}
  Cut: {params: {subject: character, item: item}, optional: {tool: tool}}
  Talk: {params: {subject: character}, optional: {object: character}}
  Listen: {params: {subject: character}, optional: {object: character}}
exclusions:
  animals do not talk: {subject: animal, action: Talk}
  animals use no tools: {subject: animal, tool: tool}
rules:
  whoever is heard talks: {if: "Listen(subject=X, object=Y)", then: "Talk(subject=Y, object=X)", when: with}
