# Tasks of a crafting and trading simulation. Its characters never speak.
actions:
  Travel: {description: "move from place to place at any speed"}
  StepInside: {}
  StepOutside: {}
  Embark: {description: "board a vehicle or get into the saddle"}
  Alight: {description: "get down from a vehicle or a steed"}
  Rouse: {description: "come or bring out of sleep"}
  Slumber: {}
  Ignite: {description: "start something burning"}
  Quench: {description: "stop something burning"}
  PowerUp: {description: "turn a machine or lamp on"}
  PowerDown: {description: "turn a machine or lamp off"}
  Don: {description: "dress in a garment or armour"}
  Doff: {description: "remove a garment or armour"}
  Wield: {description: "take a weapon or tool in hand for use"}
  Sheathe: {description: "put a weapon or tool away"}
  OpenUp: {description: "open a door, window or container"}
  Shut: {}
  Bolt: {description: "lock or bar"}
  Unbolt: {description: "undo a lock or bar"}
  Purchase: {}
  Vend: {description: "part with goods for money"}
  LoanOut: {}
  TakeLoan: {description: "get money or goods that must go back"}
  Repay: {description: "settle a debt or give back what was lent"}
  HandOver: {}
  Pack: {description: "put goods into a bag, cart or hold"}
  Unpack: {description: "take goods out of a bag, cart or hold"}
  Fasten: {description: "attach with rope, strap or chain"}
  Unfasten: {description: "undo a rope, strap or chain"}
  TopUp: {description: "make a vessel full"}
  Drain: {description: "let or pour out what a vessel holds"}
  Shove: {description: "press something away from oneself"}
  Haul: {description: "drag, tug or hoist"}
  Collect: {description: "pick up or take an item"}
  Deposit: {description: "set an item down"}
  Assault: {description: "use force on a creature"}
  Slay: {}
  Cure: {description: "restore health"}
  Injure: {description: "reduce health"}
  Conceal: {}
  Uncover: {description: "expose what was hidden"}
  Trap: {description: "catch or confine a creature"}
  Liberate: {}
  Assemble: {description: "build or craft from parts"}
  Dismantle: {description: "take apart"}
  Mend: {}
  Wreck: {description: "smash or ruin a thing"}
  Sow: {}
  Harvest: {}
  Heat: {description: "warm, melt or cook"}
  Chill: {description: "cool or freeze"}
  Ingest: {description: "swallow food, drink or medicine"}
  Inspect: {description: "look at or examine"}
