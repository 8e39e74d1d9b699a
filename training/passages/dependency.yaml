# A dozen primitives of a story-understanding system. Every event is reduced to one of them.
actions:
  MOVE_SELF:
    description: the actor changes location, in any manner
    params: {actor: animate}
    optional: {origin: locale, goal: locale}
  MOVE_OBJECT:
    description: the actor puts, carries or throws a thing somewhere
    params: {actor: animate, object: physical}
    optional: {origin: locale, goal: locale}
  TRANSFER_POSSESSION:
    description: a thing changes owner by giving, selling, buying or stealing
    params: {actor: animate, object: physical}
    optional: {donor: animate, recipient: animate}
  GRASP:
    description: take hold of
    params: {actor: animate}
    optional: {object: physical, victim: animate}
  APPLY_FORCE:
    description: hit, push, pull, cut or break
    params: {actor: animate}
    optional: {object: physical, victim: animate, instrument: physical}
  INGEST:
    description: eat, drink or swallow
    params: {actor: animate}
    optional: {object: physical}
  COMMUNICATE:
    description: pass on information in words
    params: {actor: animate}
    optional: {addressee: animate}
  MAKE_SOUND:
    description: produce a noise that is not speech
    params: {actor: animate}
    optional: {instrument: physical}
  ATTEND:
    description: direct the eyes, ears or nose
    params: {actor: animate}
    optional: {object: physical, person: animate}
  DELIBERATE:
    description: think, reckon or decide
    params: {actor: animate}
  CHANGE_POSTURE:
    description: sit, lie, stand up, kneel or bow
    params: {actor: animate}
    optional: {place: locale}
  CREATE:
    params: {actor: animate, object: physical}
    optional: {instrument: physical}
