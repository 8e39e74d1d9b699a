# Interactions of an office comedy game.
types:
  employee: human
  client: human
  paperwork: stuff
  gadget: stuff
  refreshment: stuff
actions:
  clockIn:
    description: arrive for work, or leave for the day
    params: {emp: human}
  clockOut:
    description: arrive for work, or leave for the day
    params: {emp: human}
  goOver:
    params: {emp: human}
    optional: {area: space, colleague: human}
  takeSeat:
    params: {emp: human}
    optional: {area: space}
  standUp:
    params: {emp: human}
  typeUp:
    params: {emp: human}
    optional: {doc: paperwork}
  printOut:
    params: {emp: human, doc: paperwork}
    optional: {copies: number}
  photocopy:
    params: {emp: human, doc: paperwork}
    optional: {copies: number}
  fileAway:
    params: {emp: human, doc: paperwork}
    optional: {area: space}
  shred:
    params: {emp: human, doc: paperwork}
  signOff:
    params: {emp: human, doc: paperwork}
  proofread:
    params: {emp: human, doc: paperwork}
  staple:
    params: {emp: human, doc: paperwork}
  email:
    params: {sender: human, recipient: human}
    optional: {subject: text, doc: paperwork}
  phone:
    params: {emp: human}
    optional: {colleague: human, mins: number}
  hangUp:
    params: {emp: human}
  passTo:
    params: {sender: human, recipient: human, obj: stuff}
  pickUp:
    params: {emp: human, obj: stuff}
    optional: {area: space}
  putDown:
    params: {emp: human, obj: stuff}
    optional: {area: space}
  present:
    description: give a talk
    params: {emp: human}
    optional: {colleague: human, subject: text}
  chat:
    params: {emp: human}
    optional: {colleague: human}
  complain:
    params: {emp: human}
    optional: {colleague: human}
  reprimand:
    params: {emp: human, colleague: human}
  thank:
    params: {emp: human, colleague: human}
  interview:
    params: {emp: human, colleague: human}
  hire:
    params: {emp: human, colleague: human}
  fire:
    params: {emp: human, colleague: human}
  promote:
    params: {emp: human, colleague: human}
  shakeHands:
    params: {emp: human, colleague: human}
  giveRaise:
    params: {emp: human, colleague: human}
    optional: {amount: number}
  resign:
    params: {emp: human}
  makeCoffee:
    params: {emp: human}
    optional: {colleague: human}
  consume:
    params: {emp: human, obj: stuff}
  spill:
    params: {emp: human, obj: stuff}
    optional: {colleague: human}
  reboot:
    params: {emp: human, machine: gadget}
  thump:
    params: {emp: human, machine: gadget}
  fix:
    params: {emp: human, machine: gadget}
  nap:
    params: {emp: human}
    optional: {area: space, mins: number}
  hideFrom:
    params: {emp: human}
    optional: {colleague: human, area: space}
  eavesdrop:
    params: {emp: human}
    optional: {colleague: human}
  sigh:
    params: {emp: human}
  yawn:
    params: {emp: human}
  laugh:
    params: {emp: human}
  nod:
    params: {emp: human}
  fireAlarm: {}
