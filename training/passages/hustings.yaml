# What a candidate can do in one turn of the election game.
actions:
  travel_to: {description: Move the campaign to a district., params: {pol: politician, district: district}}
  give_speech: {description: Speak to a crowd., params: {pol: politician}, optional: {district: district, topic: issue}}
  canvass: {description: Go door to door asking for votes., params: {pol: politician, district: district}}
  endorse: {description: Publicly back a candidate., params: {backer: npc, pol: politician}}
  donate: {description: Give money to a campaign., params: {donor: npc, pol: politician}, optional: {usd: number}}
  smear: {description: Attack a rival's reputation., params: {pol: politician, rival: politician}}
  debate: {description: Argue with a rival in public., params: {pol: politician, rival: politician}, optional: {topic: issue}}
  hire_staff: {description: Add someone to the team., params: {pol: politician, staffer: npc}}
  fire_staff: {description: Remove someone from the team., params: {pol: politician, staffer: npc}}
  post_msg: {description: Publish a message on social media., params: {author: npc, body: text}}
  apologize: {description: Say sorry., params: {pol: politician}, optional: {to: npc}}
  drop_out: {description: Quit the race., params: {pol: politician}}
types: {politician: npc}
