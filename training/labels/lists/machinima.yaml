# Actor clips of a machinima film tool.
actions:
  Walking: {description: "the actor moves to a mark on foot"}
  Sprinting: {description: "runs, towards or away from something"}
  Sneaking: {}
  Entering: {description: "comes into a room or onto the set"}
  Exiting: {description: "goes out or away"}
  Leaping: {}
  Clambering: {description: "climbs up, down or over"}
  Soaring: {}
  Driving: {description: "rides in a vehicle, in a boat or on a mount"}
  Halting: {description: "stops or pauses"}
  Turning: {}
  Sitting: {}
  Rising: {description: "gets to their feet"}
  Reclining: {description: "lies down, leans back or sleeps"}
  Leaning: {}
  Crouching: {description: "stoops, kneels or cowers"}
  Collapsing: {description: "falls, faints or dies"}
  Reaching: {description: "stretches out a hand, or touches"}
  Grasping: {description: "picks up or seizes a thing or a person"}
  SettingDown: {description: "puts or drops a prop"}
  Offering: {description: "hands over or shows a prop"}
  Lugging: {description: "carries or pulls"}
  Flinging: {}
  DoorWorking: {description: "opens, shuts or locks"}
  Dressing: {description: "puts clothes on or takes them off"}
  Dining: {description: "eats or drinks"}
  Smoking: {}
  Scribbling: {description: "writes or draws"}
  Reading: {}
  Labouring: {description: "loop of manual work: digging, chopping, cooking, building, cleaning"}
  Striking: {description: "lands a blow, armed or not"}
  Scuffling: {description: "wrestles, shoves or fights"}
  Firing: {description: "shoots a weapon"}
  Gazing: {description: "looks at, sees or watches"}
  Listening: {}
  Rummaging: {description: "searches"}
  Pondering: {description: "thinks, remembers or decides"}
  Conversing: {description: "says, asks or answers"}
  Yelling: {}
  Murmuring: {description: "speaks under the breath"}
  Singing: {}
  Gesturing: {description: "waves, points, shrugs or beckons"}
  Nodding: {}
  Smiling: {}
  Laughing: {}
  Scowling: {description: "frowns or glares"}
  Sobbing: {description: "weeps or moans"}
  Sighing: {description: "breathes out, gasps or pants"}
  Shuddering: {description: "trembles or gives a start"}
  Embracing: {description: "hugs or kisses"}
  Applauding: {}
  Dancing: {}
  TPosing: {description: "rig calibration pose"}
