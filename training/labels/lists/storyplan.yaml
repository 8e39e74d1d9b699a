# Operators of a partial-order narrative planner.
types: {person: character, animal: character, character: persona, tool: item, item: artifact, place: locale, persona: existent, artifact: existent, locale: existent}
actions:
  translocate:
    description: The agent travels from one locale to another by any means.
    params: {agent: persona}
    optional: {origin: locale, destination: locale}
  approximate:
    description: The agent comes close to someone or something.
    params: {agent: persona}
    optional: {referent: existent}
  effect_ingress:
    description: The agent passes into an enclosed space.
    params: {agent: persona}
    optional: {destination: locale}
  effect_egress:
    description: The agent goes out of a locale or takes leave of it.
    params: {agent: persona}
    optional: {origin: locale}
  revert_to_origin:
    description: The agent goes back to where it was before.
    params: {agent: persona}
    optional: {destination: locale}
  ascend:
    description: The agent climbs or flies upward.
    params: {agent: persona}
    optional: {destination: locale}
  descend:
    description: The agent goes down, by choice or by falling.
    params: {agent: persona}
    optional: {origin: locale, destination: locale}
  abscond:
    description: The agent flees or escapes.
    params: {agent: persona}
    optional: {adversary: persona, origin: locale}
  pursue:
    description: The agent follows or chases another.
    params: {agent: persona}
    optional: {patient: persona}
  accompany:
    description: The agent goes along with another or leads the way.
    params: {agent: persona}
    optional: {associate: persona, destination: locale}
  suspend_motion:
    description: The agent halts, or stays waiting.
    params: {agent: persona}
    optional: {location: locale}
  assume_repose:
    description: The agent sits, lies down or sleeps.
    params: {agent: persona}
    optional: {location: locale}
  terminate_repose:
    description: The agent wakes or gets up.
    params: {agent: persona}
  acquire:
    description: The agent takes an object into its hands or possession.
    params: {agent: persona}
    optional: {theme: artifact, origin: locale}
  expropriate:
    description: The agent takes what is another's by theft or force.
    params: {agent: persona}
    optional: {theme: artifact, possessor: persona}
  deposit:
    description: The agent puts something down or lets it drop.
    params: {agent: persona}
    optional: {theme: existent, destination: locale}
  confer:
    description: The agent gives or offers something to another.
    params: {agent: persona}
    optional: {theme: artifact, recipient: persona}
  transport:
    description: The agent carries or brings something along.
    params: {agent: persona}
    optional: {theme: existent, destination: locale}
  propel:
    description: The agent throws or shoots something at a target.
    params: {agent: persona}
    optional: {theme: existent, referent: existent, instrument: artifact}
  exert_traction:
    description: The agent pulls, drags or pushes something.
    params: {agent: persona}
    optional: {theme: existent}
  conceal:
    description: The agent hides itself or something else.
    params: {agent: persona}
    optional: {theme: existent, location: locale}
  render_accessible:
    description: The agent opens or uncovers something.
    params: {agent: persona}
    optional: {theme: existent}
  occlude:
    description: The agent shuts, locks or covers something.
    params: {agent: persona}
    optional: {theme: existent}
  affix:
    description: The agent ties or attaches one thing to another.
    params: {agent: persona}
    optional: {theme: existent, referent: existent}
  fabricate:
    description: The agent makes, prepares or repairs something.
    params: {agent: persona}
    optional: {theme: artifact, instrument: artifact}
  excavate:
    description: The agent digs.
    params: {agent: persona}
    optional: {location: locale, instrument: artifact}
  disintegrate:
    description: The agent breaks, cuts or tears something apart.
    params: {agent: persona}
    optional: {theme: existent, instrument: artifact}
  ignite:
    description: The agent lights a fire or a lamp.
    params: {agent: persona}
    optional: {theme: existent}
  assume_attire:
    description: The agent puts on clothing or equipment.
    params: {agent: persona}
    optional: {theme: artifact}
  ingest:
    description: The agent eats or drinks.
    params: {agent: persona}
    optional: {theme: existent}
  assert_proposition:
    description: The agent states or tells something.
    params: {agent: persona}
    optional: {interlocutor: persona}
  interrogate:
    description: The agent asks a question.
    params: {agent: persona}
    optional: {interlocutor: persona}
  respond:
    description: The agent answers what was said.
    params: {agent: persona}
    optional: {interlocutor: persona}
  exclaim:
    description: The agent cries out in words.
    params: {agent: persona}
    optional: {interlocutor: persona}
  vocalize:
    description: The agent makes a wordless sound such as a roar, groan or song.
    params: {agent: persona}
  petition:
    description: The agent asks or begs for something.
    params: {agent: persona}
    optional: {interlocutor: persona}
  issue_directive:
    description: The agent gives an order or a summons.
    params: {agent: persona}
    optional: {interlocutor: persona}
  commit_to_obligation:
    description: The agent promises or consents.
    params: {agent: persona}
    optional: {interlocutor: persona}
  intimidate:
    description: The agent threatens or challenges another.
    params: {agent: persona}
    optional: {interlocutor: persona}
  denigrate:
    description: The agent insults, mocks or rebukes another.
    params: {agent: persona}
    optional: {interlocutor: persona}
  express_gratitude:
    description: The agent thanks another.
    params: {agent: persona}
    optional: {interlocutor: persona}
  salute:
    description: The agent greets, bows or bids farewell.
    params: {agent: persona}
    optional: {interlocutor: persona}
  prevaricate:
    description: The agent lies or puts on a pretence.
    params: {agent: persona}
    optional: {interlocutor: persona}
  perceive_visually:
    description: The agent sees or catches sight of something.
    params: {agent: persona}
    optional: {referent: existent}
  scrutinize:
    description: The agent looks at, watches or examines something on purpose.
    params: {agent: persona}
    optional: {referent: existent}
  perceive_aurally:
    description: The agent hears or listens.
    params: {agent: persona}
    optional: {referent: existent}
  investigate:
    description: The agent searches for something.
    params: {agent: persona}
    optional: {referent: existent, location: locale}
  discover:
    description: The agent finds something.
    params: {agent: persona}
    optional: {referent: existent, location: locale}
  deliberate:
    description: The agent thinks a matter over or reaches a decision.
    params: {agent: persona}
  assail:
    description: The agent attacks with a blow, bite or weapon.
    params: {agent: persona}
    optional: {patient: existent, instrument: artifact}
  apprehend:
    description: The agent catches or seizes another.
    params: {agent: persona}
    optional: {patient: persona, instrument: artifact}
  resist:
    description: The agent struggles or defends itself.
    params: {agent: persona}
    optional: {adversary: persona}
  liberate:
    description: The agent frees or rescues another.
    params: {agent: persona}
    optional: {patient: persona}
  exterminate:
    description: The agent kills another.
    params: {agent: persona}
    optional: {patient: persona, instrument: artifact}
  expire:
    description: The agent dies.
    params: {agent: persona}
  manifest_elation:
    description: The agent laughs, smiles or rejoices.
    params: {agent: persona}
  lament:
    description: The agent weeps, sighs or grieves.
    params: {agent: persona}
  manifest_trepidation:
    description: The agent trembles or starts with fear.
    params: {agent: persona}
  manifest_indignation:
    description: The agent shows rage.
    params: {agent: persona}
  demonstrate_affection:
    description: The agent embraces, kisses or caresses another.
    params: {agent: persona}
    optional: {patient: persona}
  metamorphose:
    description: The agent takes another shape.
    params: {agent: persona}
  contract_matrimony:
    description: The agent marries.
    params: {agent: persona}
    optional: {associate: persona}
  abdicate:
    description: The agent gives up an office or a title.
    params: {agent: persona}
    optional: {recipient: persona}
  adjudicate:
    description: The agent passes a formal sentence on another.
    params: {agent: persona}
    optional: {patient: persona}
