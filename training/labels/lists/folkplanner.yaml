# Planner operators of a village folk-tale simulation.
actions:
  betake-self: {description: "go or travel to a place by any means"}
  set-forth: {description: "depart from a place"}
  come-home: {description: "return"}
  cross-threshold: {description: "enter a building or room"}
  make-escape: {}
  give-pursuit: {description: "follow or chase someone"}
  encounter: {description: "meet someone"}
  tarry: {description: "wait or stop somewhere"}
  conceal: {}
  take-seat: {}
  rise: {}
  slumber: {}
  awaken: {}
  perish: {}
  acquire: {description: "take a thing into one's hands"}
  bestow: {description: "give a thing to someone"}
  deposit: {description: "put a thing somewhere"}
  convey: {description: "carry a thing or person"}
  purloin: {}
  barter: {description: "buy, sell or pay"}
  don-garb: {description: "put on clothes or a disguise"}
  unbar: {description: "open something"}
  bar: {description: "shut or lock something"}
  inform: {description: "tell or say something"}
  inquire: {description: "ask a question"}
  entreat: {description: "beg or request"}
  command: {description: "order or forbid"}
  vow: {description: "promise or swear"}
  deceive: {}
  give-thanks: {}
  mock: {description: "jeer at or insult"}
  lament: {description: "weep or complain aloud"}
  make-merry: {description: "laugh, dance, sing or play"}
  pay-homage: {description: "bow or kneel to someone"}
  embrace: {}
  observe: {description: "see or watch"}
  overhear: {description: "hear or listen"}
  seek: {}
  discover: {}
  deliberate: {description: "think over or decide"}
  smite: {description: "hit or attack someone"}
  slay: {}
  capture: {description: "catch, bind or imprison"}
  liberate: {description: "set free or rescue"}
  destroy: {description: "break or ruin a thing"}
  fashion: {description: "make or mend a thing"}
  till-field: {description: "plough, sow or reap"}
  do-chores: {description: "clean, cook or do other work"}
  kindle: {description: "light a fire or a lamp"}
  sup: {description: "eat or drink"}
  wed: {}
  enchant: {}
  inherit-title: {}
