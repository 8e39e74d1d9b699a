# Scene commands of a dating simulation.
actions:
  goSpot: {description: "walk or travel to a place or person"}
  rushOff: {description: "run or hurry"}
  joinScene: {description: "come in or arrive"}
  quitScene: {description: "go out or go away"}
  escortDate: {description: "lead, accompany or follow someone"}
  takeRide: {description: "go by vehicle, boat or horse"}
  bumpInto: {description: "meet someone"}
  takeSeat: {description: "sit down"}
  leaveSeat: {description: "get to one's feet"}
  goBed: {description: "lie down or sleep"}
  startDay: {description: "wake up"}
  killTime: {description: "wait or linger"}
  sayLine: {description: "say, tell or answer"}
  popQuery: {description: "ask a question"}
  begFavor: {description: "request, invite or plead"}
  raiseVoice: {description: "shout or exclaim"}
  murmurAside: {description: "speak under one's breath"}
  pickQuarrel: {description: "argue, scold or threaten"}
  payCompliment: {description: "praise, flatter or thank"}
  makeVow: {description: "promise or swear"}
  saySorry: {description: "apologize or make up"}
  turnDown: {description: "refuse or snub"}
  confessLove: {description: "declare one's feelings"}
  greetPerson: {description: "say hello, bow, wave or shake hands"}
  innerVoice: {description: "think, remember or decide"}
  gazeAt: {description: "look at, see or notice"}
  avertEyes: {description: "look or turn away"}
  lendEar: {description: "listen or hear"}
  huntFor: {description: "search for something"}
  giveGift: {description: "hand or offer something"}
  getItem: {description: "pick up or receive something"}
  placeItem: {description: "put something down or away"}
  showItem: {description: "display or point out something"}
  shopFor: {description: "buy something"}
  haveMeal: {description: "eat"}
  sipDrink: {description: "drink"}
  makeBento: {description: "cook or prepare food"}
  changeOutfit: {description: "put on or take off clothes"}
  holdClose: {description: "embrace or kiss"}
  softTouch: {description: "stroke, pat or take by the hand"}
  slapFace: {description: "strike someone"}
  flashSmile: {description: "smile or laugh"}
  shedTears: {description: "weep or wail"}
  turnRed: {description: "blush"}
  heaveSigh: {description: "sigh or groan"}
  pullFace: {description: "frown, pout or grimace"}
  singKaraoke: {description: "sing or make music"}
  slowDance: {description: "dance"}
  readText: {description: "read a book or a message"}
  writeNote: {description: "write something"}
  workShift: {description: "do a job or a chore"}
  takeSelfie: {description: "photograph oneself"}
  blockNumber: {description: "bar a caller on the phone"}
