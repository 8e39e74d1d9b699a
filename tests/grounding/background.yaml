types: {person: character, animal: character, tool: item}
entities:
  tuk: {type: person, gender: male}
  nanuk: {type: person, gender: male}
  amka: {type: person, gender: male}
  sedna: {type: person, gender: female}
  mira: {type: person, gender: female}
  yura: {type: person, gender: female}
  animals: {type: [animal, item], gender: plural}
  knife: {type: tool, kinds: [hunting tool, cutting tool], owner: nanuk}
  spear: {type: tool, kinds: [hunting tool], owner: nanuk}
  needle: {type: tool, kinds: [sewing thing], owner: sedna}
  thimble: {type: tool, kinds: [sewing thing], owner: sedna}
  shovel: tool
  broom: tool
  hammer: tool
  kayak: {type: item, owner: nanuk, kinds: [boat]}
  umiak: {type: item, owner: amka, kinds: [boat]}
  sled: item
  parka: item
  snow: item
  hut: place
  shed: place
  door_1: {type: item, part_of: hut}
  door_2: {type: item, part_of: shed}
relations:
  - father(nanuk, tuk)
  - father(amka, mira)
  - mother(sedna, tuk)
  - aunt(yura, mira)
  - teacher(amka, tuk)
  - best_friend(mira, tuk)
actions:
  SharpenItem: {params: {subject: character, item: item}, kinds: [take care of]}
  CarryItem: {params: {subject: character, item: item}}
  WashItem: {params: {subject: character, item: item}, kinds: [look after]}
  MendItem: {params: {subject: character, item: item}, kinds: [see to]}
  OpenItem: {params: {subject: character, item: item}}
  Cut: {params: {subject: character, item: item}, optional: {tool: tool}}
  Sew: {params: {subject: character, item: item}, optional: {tool: tool}}
  Dig: {params: {subject: character}, optional: {item: item, tool: tool}}
  Sweep: {params: {subject: character}, optional: {direction: place, tool: tool}}
  Practice: {params: {subject: character}, optional: {tool: tool}}
  Hug: {params: {subject: character, object: character}}
  Walk: {params: {subject: character}, optional: {direction: place}}
  Talk: {params: {subject: character}, optional: {object: character}}
