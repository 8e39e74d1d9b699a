# Blocking clips of a film previsualisation tool.
actions:
  crossing: {description: "an actor walks from one mark to another"}
  hurrying: {}
  entering: {}
  exiting: {description: "an actor leaves the set"}
  backing-away: {}
  trailing: {description: "moving along behind another actor"}
  creeping: {}
  leaping: {}
  clambering: {}
  wire-flying: {description: "travelling through the air"}
  riding: {}
  halting: {}
  collapsing: {description: "a stunt fall"}
  pivoting: {description: "turning the body or the head"}
  leaning: {}
  sitting: {}
  rising: {description: "getting to one's feet"}
  reclining: {}
  bowing: {}
  reaching: {description: "extending an arm"}
  lifting-prop: {description: "picking something up"}
  setting-prop: {description: "putting something down or in place"}
  handing-over: {}
  toting: {description: "carrying something along"}
  tugging: {}
  shoving: {}
  hurling: {}
  stashing: {}
  opening: {}
  closing: {}
  fastening: {}
  dressing: {}
  wiping: {}
  dining: {description: "eating or drinking"}
  tool-business: {description: "generic work with the hands or a tool"}
  striking: {description: "a staged blow"}
  slashing: {}
  firing: {}
  restraining: {description: "grabbing and holding another actor"}
  dying: {}
  eyeline: {description: "looking at or noticing something"}
  listening: {}
  delivering-line: {description: "speaking dialogue"}
  projecting: {description: "speaking or crying out loudly"}
  murmuring: {description: "speaking under the breath"}
  vocalizing: {description: "singing or humming"}
  gesturing: {}
  nodding: {}
  smiling: {}
  laughing: {}
  weeping: {}
  shuddering: {}
  embracing: {}
  slating: {description: "clapping the board before a take"}
  cheating-out: {description: "angling the body toward the camera"}
