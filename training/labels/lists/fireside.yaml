# Cues of a shadow-puppet player for bedtime tales.
actions:
  wend: {description: "go or come somewhere on foot"}
  scamper: {description: "run or hurry"}
  bound: {description: "leap or hop"}
  clamber: {}
  take_wing: {}
  paddle: {description: "swim, wade or dive"}
  slink: {description: "creep along unseen"}
  voyage: {description: "go by horse, cart or boat"}
  come_in: {}
  set_off: {description: "depart"}
  come_home: {description: "go back to where one was"}
  run_away: {}
  go_after: {description: "follow or chase someone"}
  tumble: {}
  conceal: {description: "hide oneself or a thing"}
  come_upon: {description: "meet someone or find something"}
  tarry: {description: "halt, stay or wait"}
  settle: {description: "sit, perch or lie down"}
  get_up: {}
  bow_low: {}
  slumber: {}
  rouse: {description: "wake from sleep, or wake another"}
  perish: {}
  lay_hold: {description: "pick up, seize or catch"}
  set_down: {description: "put a thing somewhere or let it drop"}
  bestow: {description: "give a gift, wages or food"}
  bear_load: {description: "carry a thing or someone"}
  heave: {description: "push, pull or strain at something"}
  fling: {}
  thieve: {}
  bargain: {description: "buy or sell"}
  change_clothes: {description: "put a garment on or take it off"}
  work_door: {description: "open or shut a door, window or lid"}
  make_fast: {description: "tie up"}
  set_free: {}
  sunder: {description: "cut, tear or break"}
  handiwork: {description: "make, mend, spin or sharpen"}
  till: {description: "dig, plough, sow or reap"}
  keep_house: {description: "cook, wash or sweep"}
  kindle: {}
  sup: {description: "eat or drink"}
  set_upon: {description: "attack, strike, bite or fight"}
  slay: {}
  caress: {description: "kiss, embrace or stroke"}
  espy: {description: "see or look at"}
  hearken: {}
  seek: {description: "search or hunt for something"}
  ponder: {}
  say: {description: "speak, tell, answer or ask"}
  entreat: {description: "beg someone for something"}
  call_out: {}
  make_merry: {description: "sing, dance or play"}
  chuckle: {}
  lament: {description: "weep, sigh or groan"}
  beast_call: {description: "bark, bray, crow or roar"}
  quake: {description: "shiver or tremble"}
