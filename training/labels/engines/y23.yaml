types: {chest: goods, door: goods, wolf: mob}
actions:
  do_travel: {description: Goes to a place, params: {hero: mob}, optional: {region: region}}
  do_loot: {description: Picks something up, params: {hero: mob, goods: goods}, optional: {from: object}}
  do_ditch: {description: Lets go of something or leaves it behind, params: {hero: mob, goods: goods}}
  do_gift: {description: Gives to somebody, params: {hero: mob, goods: goods}, optional: {npc: mob}}
  do_fight: {description: Attacks, params: {hero: mob, enemy: mob}, optional: {weapon: goods}}
  do_unlock: {description: Undoes a lock, params: {hero: mob, goods: goods}, optional: {key: goods}}
  do_open: {description: Opens, params: {hero: mob, goods: goods}}
  do_light: {description: Sets burning, params: {hero: mob, goods: goods}, optional: {with: goods}}
  do_dig: {description: Digs, params: {hero: mob}, optional: {spot: region, tool: goods}}
  do_drink: {description: Drinks, params: {hero: mob}, optional: {goods: goods}}
  do_chat: {description: Talks, params: {hero: mob}, optional: {npc: mob}}
  do_read: {description: Reads, params: {hero: mob, goods: goods}}
  do_kneel: {description: Kneels, params: {hero: mob}}
  do_climb: {description: Climbs, params: {hero: mob}, optional: {what: object, aid: goods}}
