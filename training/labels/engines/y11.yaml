types: {}
actions:
  STAGE_SET: {params: {area: area}}
  FADE_UP: {}
  FADE_DOWN: {}
  SHOT_TIGHT: {params: {subject: object}}
  SHOT_LONG: {optional: {subject: object}}
  FOLEY: {optional: {description: text}}
  SOUNDTRACK: {}
  DELAY: {}
  TALK: {params: {agent: agent}, optional: {to: agent}}
  TALK_VO: {params: {agent: agent}}
  TALK_WHISPER: {params: {agent: agent}, optional: {to: agent}}
  TALK_SHOUT: {params: {agent: agent}, optional: {to: agent}}
  REACT: {params: {agent: agent, emotion: [pleased, annoyed, worried, upset, amazed]}}
  WALK_IN: {params: {agent: agent}, optional: {area: area}}
  WALK_OUT: {params: {agent: agent}, optional: {area: area}}
  WALK_TO: {params: {agent: agent, subject: object}}
  STAND_UP: {params: {agent: agent}}
  PICKUP: {params: {agent: agent, entity: entity}}
  PUTDOWN: {params: {agent: agent, entity: entity}, optional: {onto: object}}
  SHUT: {params: {agent: agent, entity: entity}}
  WEAR: {params: {agent: agent, entity: entity}}
  INSPECT: {params: {agent: agent, subject: object}}
