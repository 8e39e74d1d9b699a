types: {}
actions:
  Navigation: {description: travel to a place at any speed, optional: {destination: object, metres: number}, params: {agent: agent}}
  Entering: {params: {area: area, agent: agent}}
  Exiting: {params: {agent: agent}, optional: {area: area}}
  Following: {params: {leader: agent, agent: agent}}
  Reversing: {description: back away, params: {agent: agent}, optional: {from: object}}
  Stopping: {params: {agent: agent}}
  Rotation: {description: turn on the spot, params: {agent: agent}, optional: {toward: object}}
  Climbing: {params: {agent: agent}, optional: {surface: object}}
  Docking: {params: {agent: agent}}
  Standby: {description: wait, params: {agent: agent}, optional: {seconds: number}}
  Sleeping: {params: {agent: agent}, optional: {hours: number}}
  Sitting: {params: {agent: agent}, optional: {seat: object}}
  Standing: {description: get up, params: {agent: agent}}
  Bending: {params: {agent: agent}}
  Falling: {params: {agent: agent}}
  Speech: {params: {speaker: agent}, optional: {listener: agent}}
  Query: {description: ask a question, params: {speaker: agent}, optional: {listener: agent}}
  Calling: {description: raise the voice, params: {speaker: agent}, optional: {listener: agent}}
  Greeting: {params: {listener: agent, speaker: agent}}
  Listening: {params: {agent: agent}, optional: {source: object}}
  Gazing: {params: {target: object, agent: agent}}
  Scanning: {description: look around or search, params: {agent: agent}, optional: {for: object, in: object}}
  Reading: {params: {agent: agent}, optional: {article: article}}
  Writing: {params: {agent: agent}, optional: {article: article}}
  Grasping: {params: {article: article, agent: agent}, optional: {from: object, count: number}}
  Placement: {params: {article: article, agent: agent}, optional: {surface: object}}
  Carrying: {params: {load: object, agent: agent}, optional: {destination: object}}
  Handover: {params: {article: article, giver: agent, recipient: agent}, optional: {count: number}}
  Tossing: {params: {article: article, agent: agent}, optional: {target: object}}
  Opening: {params: {article: article, agent: agent}}
  Closing: {params: {article: article, agent: agent}}
  Pushing: {params: {target: object, agent: agent}}
  Pulling: {params: {target: object, agent: agent}}
  Knocking: {description: tap or strike something, params: {agent: agent}, optional: {target: object, times: number}}
  Switching: {description: operate a device, params: {device: article, agent: agent}}
  Pouring: {params: {article: article, agent: agent}, optional: {into: object}}
  Cutting: {params: {article: article, agent: agent}}
  Cleaning: {params: {agent: agent}, optional: {target: object}}
  Cooking: {params: {agent: agent}, optional: {dish: article}}
  Repair: {params: {agent: agent}, optional: {article: article}}
  Dressing: {params: {agent: agent}, optional: {garment: article}}
  Ingestion: {description: eat or drink, params: {agent: agent}, optional: {food: article}}
  Nodding: {params: {agent: agent}, optional: {times: number}}
  Headshake: {params: {agent: agent}}
  Shrugging: {params: {agent: agent}}
  Waving: {params: {agent: agent}, optional: {toward: object}}
  Pointing: {params: {agent: agent}, optional: {target: object}}
  Smiling: {params: {agent: agent}}
  Frowning: {params: {agent: agent}}
  Laughter: {params: {agent: agent}}
  Patting: {params: {other: agent, agent: agent}}
  Hugging: {params: {other: agent, agent: agent}}
