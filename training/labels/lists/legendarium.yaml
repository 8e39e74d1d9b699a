# The deeds of a myth and saga adventure engine.
actions:
  wend: {description: "make one's way on foot"}
  hasten: {description: "go at great speed"}
  vault: {description: "leap up, over or down"}
  clamber: {description: "scale a height or let oneself down it"}
  soar: {description: "travel on wings or through the sky"}
  skulk: {description: "move by stealth or keep out of sight"}
  voyage: {description: "travel by steed, wagon or ship"}
  pass_within: {description: "go into a hall, cave or city"}
  depart: {description: "go away or escape"}
  come_home: {description: "go back where one was before"}
  pursue: {description: "go after a person or a quarry"}
  encounter: {description: "come face to face with someone"}
  tarry: {description: "halt, or stay in one place"}
  repose: {description: "sit, lie or sleep"}
  arise: {description: "get up from a seat or from sleep"}
  do_homage: {description: "bow, kneel or offer thanks"}
  perish: {description: "meet one's death"}
  claim: {description: "take up or collect a thing"}
  bestow: {description: "give a gift, food or payment"}
  lay_down: {description: "place a thing or let it fall"}
  bear: {description: "carry or drag a burden"}
  cast: {description: "hurl a thing"}
  plunder: {description: "rob or thieve"}
  barter: {description: "buy, sell or exchange"}
  reveal: {description: "display a thing to others"}
  array: {description: "dress in garments or armour"}
  unbar: {description: "open a gate, door or chest"}
  bar: {description: "shut or lock"}
  fetter: {description: "bind or capture"}
  deliver: {description: "free, rescue or aid someone"}
  sunder: {description: "cut, tear or break apart"}
  forge: {description: "make, mend or whet a thing"}
  till: {description: "dig, sow or reap"}
  kindle: {description: "set alight"}
  cleanse: {description: "wash or bathe"}
  toil: {description: "labour, drill or strain"}
  dress_meat: {description: "cook a meal"}
  feast: {description: "eat or drink"}
  assail: {description: "attack or do battle"}
  smite: {description: "land a blow or a bite"}
  let_fly: {description: "shoot a bow or other weapon"}
  slay: {description: "put to death"}
  caress: {description: "embrace, kiss or stroke"}
  behold: {description: "see or watch"}
  hearken: {description: "hear or listen"}
  seek: {description: "search for someone or something"}
  discover: {description: "find what was lost or unknown"}
  ponder: {description: "take thought or resolve"}
  speak: {description: "say something, aloud or softly"}
  beseech: {description: "beg or question"}
  give_cry: {description: "shout, or call as a beast does"}
  make_music: {description: "sing or sound an instrument"}
  revel: {description: "dance, sport or laugh"}
  lament: {description: "weep or wail"}
  quail: {description: "shake or cower"}
