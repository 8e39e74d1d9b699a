# Skills of our hotel delivery robot.
actions:
  nav_to: {description: Drive to a named location., params: {bot: robot, goal: loc}}
  ride_elev: {description: Take the elevator to a floor., params: {bot: robot}, optional: {floor: number}}
  pick_obj: {description: Pick something up., params: {bot: robot, obj: payload}, optional: {src: loc}}
  place_obj: {description: Put something down., params: {bot: robot, obj: payload}, optional: {dst: loc}}
  handover: {description: Give an item to a person., params: {bot: robot, obj: payload, rcpt: human}}
  knock: {description: Knock at a door., params: {bot: robot}, optional: {door: loc, times: number}}
  tts: {description: Say something through the speaker., params: {bot: robot, utterance: text}, optional: {listener: human}}
  escort: {description: Lead a person somewhere., params: {bot: robot, guest: human}, optional: {goal: loc}}
  wait: {description: Stay idle for a while., params: {bot: robot}, optional: {minutes: number}}
  vacuum: {description: Clean a floor., params: {bot: robot, area: loc}}
  dock: {description: Plug in at the charger., params: {bot: robot}}
