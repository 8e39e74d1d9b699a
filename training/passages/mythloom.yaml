# The broad beats of an invented story engine.
types:
  soul: aught
  relic: aught
  realm: aught
actions:
  fare:
    description: Any going, coming or leaving, by land, air or water.
    params: {doer: soul}
    optional: {realm: realm, toward: soul}
  escape:
    description: Get away from a foe or a prison.
    params: {doer: soul}
    optional: {toward: soul, realm: realm}
  pursue:
    description: Follow or chase.
    params: {doer: soul, toward: soul}
  utter:
    description: Tell, ask or answer.
    params: {doer: soul}
    optional: {toward: soul}
  entreat:
    description: Beg, pray or ask a favour.
    params: {doer: soul}
    optional: {toward: soul}
  decree:
    description: Order, summon or forbid.
    params: {doer: soul}
    optional: {toward: soul}
  pledge:
    description: Promise or agree to a bargain.
    params: {doer: soul}
    optional: {toward: soul}
  behold:
    description: See, watch, examine or discover.
    params: {doer: soul}
    optional: {sight: aught}
  gain:
    description: Take, gather, buy or steal a thing.
    params: {doer: soul, matter: relic}
    optional: {toward: soul, realm: realm}
  bestow:
    description: Give, lend or pay.
    params: {doer: soul, matter: relic}
    optional: {toward: soul}
  lay:
    description: Put, drop, pour or throw a thing somewhere.
    params: {doer: soul, matter: relic}
    optional: {realm: realm}
  fashion:
    description: Make, cook, build or mend.
    params: {doer: soul, matter: relic}
    optional: {means: relic}
  ruin:
    description: Break, burn or spoil.
    params: {doer: soul, matter: relic}
    optional: {means: relic}
  harm:
    description: Strike, wound or kill.
    params: {doer: soul, toward: soul}
    optional: {means: relic}
  bind:
    description: Catch, tie or imprison someone.
    params: {doer: soul, toward: soul}
    optional: {means: relic, realm: realm}
  succour:
    description: Free, heal or rescue someone.
    params: {doer: soul, toward: soul}
    optional: {means: relic}
  partake:
    description: Eat or drink.
    params: {doer: soul}
    optional: {matter: relic}
  repose:
    description: Sit, lie down or sleep.
    params: {doer: soul}
    optional: {realm: realm}
  toil:
    description: Dig, plough, sweep or do other labour.
    params: {doer: soul}
    optional: {realm: realm, means: relic}
  lament:
    description: Weep, sigh or groan.
    params: {doer: soul}
  revel:
    description: Laugh, sing, dance or play music.
    params: {doer: soul}
  wed:
    description: Marry.
    params: {doer: soul, toward: soul}
  perish:
    description: Die.
    params: {doer: soul}
