"""Types for a world that has none, from the way it guards its parameters."""

from dataclasses import replace

from fabula.domain.logic import Atom
from fabula.domain.model import ANY_TYPE, NUMBER, TEXT, Action, Domain, Slot


def with_guard_types(domain: Domain) -> Domain:
    """Makes `gun` the type of an untyped ?x that must satisfy (gun ?x), if no action changes who does.

    The preconditions stay, so the same plans are valid. But now a text's "it" can be narrowed to the guns.
    """
    taken = {name.casefold() for name in (*domain.types, ANY_TYPE, NUMBER, TEXT)}
    guards = {fact[0] for fact in domain.relations if len(fact) == 2 and fact[0].casefold() not in taken}

    def typed(slot: Slot, action: Action) -> Slot:
        for condition in action.preconditions if slot.type == ANY_TYPE else ():
            if isinstance(condition, Atom) and condition.name in guards and condition.terms == (f"?{slot.name}",):
                return replace(slot, type=condition.name)
        return slot

    actions = {
        name: replace(action, slots=tuple(typed(slot, action) for slot in action.slots))
        for name, action in domain.actions.items()
    }
    used = sorted(guards & {slot.type for action in actions.values() for slot in action.slots})
    entities = dict(domain.entities)
    for name, entity in entities.items():
        if found := tuple(guard for guard in used if (guard, name) in domain.relations):
            entities[name] = replace(entity, types=tuple(kind for kind in entity.types if kind != ANY_TYPE) + found)
    return replace(domain, types={**domain.types, **dict.fromkeys(used, ())}, entities=entities, actions=actions)
