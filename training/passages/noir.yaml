# Scene beats of a detective adventure. The slot for who acts is not always the first.
types:
  evidence: article
  document: article
  firearm: article
  drink: article
  fixture: article
actions:
  inv.visit:
    description: go to an address, or over to somebody
    params: {by: figure}
    optional: {where: address, person: figure}
  inv.depart:
    description: leave a place
    params: {by: figure}
    optional: {from: address}
  inv.drive:
    params: {by: figure}
    optional: {where: address}
  inv.tail:
    description: follow somebody unseen
    params: {suspect: figure, by: figure}
    optional: {where: address}
  inv.stakeout:
    description: watch and wait for a long time
    params: {by: figure}
    optional: {where: address, suspect: figure}
  inv.search:
    description: go through a room, furniture or somebody's pockets
    params: {by: figure}
    optional: {where: address, person: figure, article: article}
  inv.discover:
    description: come upon something hidden
    params: {by: figure}
    optional: {clue: article, person: figure, where: address}
  inv.examine:
    description: look closely
    params: {by: figure}
    optional: {clue: article, person: figure}
  inv.collect:
    description: pick up or pocket
    params: {clue: article, by: figure}
    optional: {from: address}
  inv.photograph:
    params: {by: figure}
    optional: {person: figure, clue: article}
  inv.read:
    params: {paper: document, by: figure}
  inv.jot:
    description: write something down
    params: {by: figure}
    optional: {note: text, paper: document}
  inv.present:
    description: show a piece of evidence
    params: {by: figure, clue: article}
    optional: {to_whom: figure}
  inv.destroy:
    description: burn or tear up
    params: {by: figure, clue: article}
  inv.conceal:
    params: {by: figure, clue: article}
    optional: {where: address}
  dlg.say:
    description: any remark or answer
    params: {by: figure}
    optional: {to_whom: figure}
  dlg.question:
    params: {by: figure}
    optional: {witness: figure}
  dlg.accuse:
    params: {by: figure, suspect: figure}
  dlg.deny:
    params: {by: figure}
    optional: {to_whom: figure}
  dlg.confess:
    params: {by: figure}
    optional: {to_whom: figure}
  dlg.threaten:
    params: {by: figure}
    optional: {to_whom: figure, gun: firearm}
  dlg.introduce:
    description: give a name for oneself, true or false
    params: {by: figure, alias: text}
    optional: {to_whom: figure}
  dlg.phone:
    params: {by: figure}
    optional: {to_whom: figure}
  act.pay:
    params: {by: figure, to_whom: figure}
    optional: {dollars: number}
  act.hand:
    params: {by: figure, article: article, to_whom: figure}
  act.smoke:
    params: {by: figure}
  act.pour:
    params: {by: figure}
    optional: {beverage: drink, to_whom: figure}
  act.drink:
    params: {by: figure}
    optional: {beverage: drink}
  act.sit:
    params: {by: figure}
    optional: {where: address}
  act.stand:
    params: {by: figure}
  act.open:
    params: {by: figure, article: article}
  act.punch:
    params: {by: figure, person: figure}
  act.draw:
    params: {by: figure, gun: firearm}
  act.shoot:
    params: {by: figure}
    optional: {person: figure, gun: firearm}
  act.fall:
    params: {by: figure}
    optional: {where: address}
  act.cuff:
    description: take into custody
    params: {suspect: figure, by: figure}
  emo.shrug:
    params: {by: figure}
  emo.nod:
    params: {by: figure}
  emo.weep:
    params: {by: figure}
  emo.laugh:
    params: {by: figure}
