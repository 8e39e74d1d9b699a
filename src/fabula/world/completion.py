"""Fills an act's empty slots from what the state knows."""

from collections.abc import Iterable, Iterator
from itertools import islice, product

from fabula.domain.logic import And, Atom, Equals, Formula, Not, conjuncts, free_variables, literals
from fabula.domain.model import NUMBER, TEXT, Action, Domain
from fabula.world.evaluation import Binding, Evaluator
from fabula.world.state import State


class Completion:
    """The plan for one action, with certain variables `given` and others `wanted`."""

    def __init__(
        self, domain: Domain, evaluator: Evaluator, action: Action, given: frozenset[str], wanted: frozenset[str]
    ) -> None:
        def parts_within(variables: frozenset[str]) -> list[Formula]:
            usable = action.preconditions_within(variables)
            return [part for formula in usable for part in conjuncts(formula) if free_variables(part) - given]

        supported = wanted & {term for part in parts_within(given | wanted) for term in _supported(part, domain)}
        types = {f"?{slot.name}": slot.type for slot in action.slots}
        self._groups = [
            _Group(domain, evaluator, {name: kind for name, kind in types.items() if name in variables}, parts)
            for variables, parts in _linked(parts_within(given | supported), given)
        ]

    def fillings(self, state: State, binding: Binding, limit: int) -> Iterator[Binding]:
        found = [options for group in self._groups if (options := group.fillings(state, binding, limit))]
        for choice in islice(product(*found), limit if found else 0):
            yield {name: value for filling in choice for name, value in filling.items()}


class _Group:
    """Variables that preconditions tie to each other."""

    def __init__(self, domain: Domain, evaluator: Evaluator, types: dict[str, str], parts: list[Formula]) -> None:
        self._exact = evaluator.search(tuple(types.items()), And(tuple(parts)))
        changing = [part for part in parts if isinstance(part, Atom) and _is_news(part, domain)]
        pinned = {name: kind for name, kind in types.items() if any(name in atom.terms for atom in changing)}
        comparisons = [
            part
            for part in parts
            if isinstance(part.operand if isinstance(part, Not) else part, Equals)
            and free_variables(part) & types.keys() <= pinned.keys()
        ]
        self._loose = []
        # When nothing satisfies all, try the changing facts together, then each alone.
        for atoms in [changing, *([atom] for atom in changing if changing[1:])] if pinned else []:
            if pinned.keys() <= free_variables(And(tuple(atoms))):
                self._loose.append(evaluator.search(tuple(pinned.items()), And((*atoms, *comparisons))))

    def fillings(self, state: State, binding: Binding, limit: int) -> list[Binding]:
        if exact := list(islice(self._exact(state, binding), limit)):
            return exact
        for search in self._loose:
            if len(found := list(islice(search(state, binding), 2))) == 1:
                return found
        return []


def suppliable(action: Action, domain: Domain) -> frozenset[str]:
    """The required slots for entities that the state can vouch for."""
    terms = {term for formula in action.preconditions for term in _supported(formula, domain)}
    slots = (slot for slot in action.slots if slot.required and not slot.values and slot.type not in (NUMBER, TEXT))
    return frozenset(slot.name for slot in slots if f"?{slot.name}" in terms)


def _is_news(atom: Atom, domain: Domain) -> bool:
    fluent = domain.fluents[atom.name]
    return not fluent.static and not fluent.default


def _supported(part: Formula, domain: Domain) -> Iterable[str]:
    """The terms that a true fact could vouch for. A fact that is true by default vouches for nothing."""
    if isinstance(part, Equals):
        return part.left, part.right
    atoms = (atom for atom, positive in literals(part) if positive and not domain.fluents[atom.name].default)
    return (term for atom in atoms for term in atom.terms)


def _linked(parts: list[Formula], given: frozenset[str]) -> list[tuple[frozenset[str], list[Formula]]]:
    groups: list[frozenset[str]] = []
    for part in parts:
        variables = free_variables(part) - given
        touched = [group for group in groups if group & variables]
        groups = [group for group in groups if group not in touched] + [variables.union(*touched)]
    return [(group, [part for part in parts if free_variables(part) & group]) for group in groups]
