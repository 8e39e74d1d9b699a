"""Types for a world that has none, from the way it guards its parameters."""

from collections import defaultdict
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
    guarded = replace(domain, types={**domain.types, **dict.fromkeys(used, ())}, entities=entities, actions=actions)
    return _with_implied_types(guarded, [kind for kind in used if len(guarded.of_type(kind)) > 1])


def _with_implied_types(domain: Domain, kinds: list[str]) -> Domain:
    """An unguarded ?room in (at ?who ?room) is a location too, if nothing else can ever stand there."""
    reached: defaultdict[tuple[str, int], set[str]] = defaultdict(set)
    for fact in (*domain.relations, *(fact for first in domain.first_states for fact in first.facts)):
        for at, name in enumerate(fact[1:]):
            reached[fact[0], at].add(name)
    ruled = {each.head.name for each in domain.derivations} | {axiom.atom.name for axiom in domain.axioms}

    def possible(action: Action, term: str) -> set[str]:
        if not term.startswith("?"):
            return {term}
        kind = next((slot.type for slot in action.slots if f"?{slot.name}" == term), ANY_TYPE)
        atoms = (part for part in action.preconditions if isinstance(part, Atom) and part.name not in ruled)
        places = (reached[atom.name, at] for atom in atoms for at, each in enumerate(atom.terms) if each == term)
        return set(domain.of_type(kind)).intersection(*places)

    size = -1
    while kinds and size != (size := sum(map(len, reached.values()))):
        for action in domain.actions.values():
            for atom in (effect.atom for effect in action.effects if effect.value):
                for at, term in enumerate(atom.terms):
                    reached[atom.name, at] |= possible(action, term)

    def typed(slot: Slot, action: Action) -> Slot:
        values = possible(action, f"?{slot.name}") if slot.type == ANY_TYPE and kinds else set()
        fitting = [kind for kind in kinds if values and values <= set(domain.of_type(kind))]
        return replace(slot, type=min(fitting, key=lambda kind: len(domain.of_type(kind)), default=slot.type))

    actions = {name: replace(a, slots=tuple(typed(slot, a) for slot in a.slots)) for name, a in domain.actions.items()}
    return replace(domain, actions=actions)
