"""Which facts exclude each other, as far as the actions show it. PDDL has no way to say that one is in one place."""

from collections import Counter

from fabula.domain.logic import Atom, conjuncts
from fabula.domain.model import Domain

Position = tuple[str, int]  # a fluent, and one of its slots


def exchanges(domain: Domain) -> dict[Position, set[Position]]:
    """For an entity in each position, the positions that it gives up.

    An action shows such a pair when it uses up a fact about an entity to make another: at(?who, ?from) for
    at(?who, ?to), or at(?key, ?room) for has(?who, ?key). A first state that has both refutes it.
    """
    pairs: set[tuple[Position, Position]] = set()
    for action in domain.actions.values():
        needed = {part for formula in action.preconditions for part in conjuncts(formula)}
        used_up = [effect.atom for effect in action.effects if effect.value is False and effect.atom in needed]
        for made in (effect.atom for effect in action.effects if effect.value and not effect.variables):
            pairs.update(pair for spent in used_up for pair in _shared(made, spent))
    for first in domain.first_states:
        counts = Counter(
            (fact[0], at, name) for fact, value in first.facts.items() if value for at, name in enumerate(fact[1:])
        )
        pairs = {
            (one, other)
            for one, other in pairs
            if not any(counts[*other, key[2]] > (one == other) for key in counts if key[:2] == one)
        }
    found: dict[Position, set[Position]] = {}
    for one, other in pairs:
        found.setdefault(one, set()).add(other)
        found.setdefault(other, set()).add(one)
    return found


def _shared(made: Atom, spent: Atom) -> list[tuple[Position, Position]]:
    """Only if the two have just one variable in common is it plain what the exchange is about."""
    common = [term for term in made.terms if term in spent.terms and term.startswith("?")]
    if len(common) != 1 or (len(made.terms) > 1) != (len(spent.terms) > 1):
        return []
    return [((made.name, made.terms.index(common[0])), (spent.name, spent.terms.index(common[0])))]
