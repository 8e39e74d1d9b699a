"""Backward chaining from a condition to the few acts that could begin to bring it about."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import product
from math import prod

from fabula.domain.logic import (
    And,
    Atom,
    Effect,
    Equals,
    Exists,
    ForAll,
    Formula,
    Not,
    Or,
    Variables,
    conjuncts,
    free_variables,
)
from fabula.domain.model import NUMBER, TEXT, Action, Domain, Fact
from fabula.world.store import Terms

_MOST_INSTANCES = 64  # beyond this, variables are left open rather than tried one value at a time

Binding = Mapping[str, str | None]  # None leaves a variable open
Pattern = tuple[str, tuple[tuple[str, str | None], ...]]  # an action, and the slots that it must fill
Support = frozenset[Pattern] | None  # None where nothing can help; empty where nothing needs to
_MET: Support = frozenset()


@dataclass(frozen=True)
class _Way:
    """An action, partly bound, with all that must hold for it to have the effect that is wanted."""

    action: Action
    pattern: Pattern
    conditions: And
    binding: Binding


class Achievers:
    """The ways to make each fact true or false. They do not depend on the state."""

    def __init__(self, domain: Domain, only_gaps: bool = False) -> None:
        self.domain = domain
        self.derived = {each.head.name for each in domain.derivations}
        self.ways = cache(self._ways)
        self._effects: dict[tuple[str, bool | None], list[tuple[Action, Effect]]] = {}
        for action in domain.actions.values():
            for effect in () if only_gaps and action.gap == "never" else action.effects:
                if effect.value is not False or not _is_needed_already(action, effect):
                    self._effects.setdefault((effect.atom.name, effect.value), []).append((action, effect))

    def unify(self, atom: Atom, variables: Variables, terms: Terms) -> dict[str, str | None] | None:
        types = dict(variables)
        binding: dict[str, str | None] = dict.fromkeys(types)
        for term, wanted in zip(atom.terms, terms, strict=True):
            if wanted is None:
                continue
            if term in types and binding[term] is None and self.domain.admits(types[term], wanted):
                binding[term] = wanted
            elif binding.get(term, term) != wanted:
                return None
        return binding

    def _ways(self, name: str, terms: Terms, value: bool) -> list[_Way]:
        effects = [(action, effect, terms) for action, effect in self._effects.get((name, value), ())]
        fluent = self.domain.fluents[name]
        if not value and fluent.single:
            # To be somewhere else is a way not to be here.
            others = tuple(
                None if slot.name == fluent.single else term for slot, term in zip(fluent.slots, terms, strict=True)
            )
            effects += [(action, effect, others) for action, effect in self._effects.get((name, True), ())]
        ways = []
        for action, effect, wanted in effects:
            named = free_variables(And((effect.atom, effect.condition)))
            slots = [slot for slot in action.slots if slot.required or f"?{slot.name}" in named]
            variables = tuple((f"?{slot.name}", slot.type) for slot in slots) + effect.variables
            if (binding := self.unify(effect.atom, variables, wanted)) is None:
                continue
            conditions = And((*action.preconditions_within({f"?{slot.name}" for slot in slots}), effect.condition))
            for instance in self._instances(conditions, variables, binding, _MOST_INSTANCES):
                pattern = (action.name, tuple((slot.name, instance[f"?{slot.name}"]) for slot in slots))
                ways.append(_Way(action, pattern, conditions, instance))
        return ways

    def _instances(self, conditions: And, variables: Variables, binding: Binding, room: int) -> Iterator[Binding]:
        """Tries each value for the variables that have few, given what never changes."""
        tested = free_variables(conditions)
        choices = [
            (name, [value for value in self.domain.of_type(kind) if self._allows(conditions, {**binding, name: value})])
            for name, kind in variables
            if binding[name] is None and name in tested and kind not in (NUMBER, TEXT)
        ]
        name, values = min(choices, key=lambda choice: len(choice[1]), default=("", None))
        if values is None or len(values) > room:
            yield binding
            return
        for value in values:
            yield from self._instances(conditions, variables, {**binding, name: value}, room // len(values))

    def _allows(self, conditions: And, binding: Binding) -> bool:
        for condition in conditions.operands:
            if isinstance(condition, Atom) and self.domain.fluents[condition.name].static:
                fact = (condition.name, *(binding.get(term, term) for term in condition.terms))
                if None not in fact and fact not in self.domain.relations:
                    return False
        return True


class Relevance:
    """What could help in one state. Harmful effects are overlooked, so what it finds out of reach really is.

    A fact that holds needs no help, unless `wary`: then the ways to restore it count too, since a later step
    may undo it when they are no longer open. `narrowed` gives the part of a pattern that may be used, if any.
    """

    def __init__(
        self,
        achievers: Achievers,
        truth: Callable[[Fact], bool | None],
        wary: bool,
        spend: Callable[[], None],
        narrowed: Callable[[Pattern], Pattern | None] | None = None,
    ) -> None:
        self._achievers, self._domain, self._narrowed = achievers, achievers.domain, narrowed
        self._truth, self._wary, self._spend = truth, wary, spend
        self._known: dict[tuple[str, Terms, bool, int], Support] = {}
        self._deriving: set[tuple[str, Terms, bool, int]] = set()

    def support(self, formula: Formula, binding: Binding, steps: int, value: bool = True) -> Support:
        """The patterns of every act on a chain of at most `steps` that ends with `formula` having `value`."""
        match formula:
            case Atom(name, terms):
                return self._literal(name, tuple(binding.get(term, term) for term in terms), value, steps)
            case Equals(left, right):
                first, second = binding.get(left, left), binding.get(right, right)
                return _MET if None in (first, second) or (first == second) == value else None
            case Not(operand):
                return self.support(operand, binding, steps, not value)
            case And(operands) | Or(operands):
                parts = (self.support(operand, binding, steps, value) for operand in operands)
                return _every(parts) if isinstance(formula, And) == value else _some(parts)
            case Exists(variables, body) | ForAll(variables, body):
                parts = (self.support(body, each, steps, value) for each in self._quantify(variables, binding))
                return _every(parts) if isinstance(formula, ForAll) == value else _some(parts)

    def _quantify(self, variables: Variables, binding: Binding) -> Iterator[Binding]:
        names = [name for name, _ in variables]
        values = [self._domain.of_type(kind) for _, kind in variables]
        # Numbers and texts cannot be listed.
        if prod(map(len, values)) > _MOST_INSTANCES or any(kind in (NUMBER, TEXT) for _, kind in variables):
            yield {**binding, **dict.fromkeys(names)}
        else:
            yield from ({**binding, **dict(zip(names, each, strict=True))} for each in product(*values))

    def _literal(self, name: str, terms: Terms, value: bool, steps: int) -> Support:
        # A recursive definition is followed once more with its arguments open, not through every object.
        if any(other[0] == name and other[2:] == (value, steps) for other in self._deriving):
            terms = (None,) * len(terms)
        key = (name, terms, value, steps)
        if key not in self._known:
            ground = tuple(term for term in terms if term is not None)
            is_open = len(ground) < len(terms)
            is_false = not is_open and self._truth((name, *ground)) is (not value)
            if key in self._deriving:
                return _MET
            self._deriving.add(key)
            if is_false:
                found = _some((self._by_acts(*key), self._by_rules(*key)))
            elif is_open:
                found = _some((_MET, self._by_acts(*key), self._by_rules(*key)))
            elif self._wary:
                found = _some((_MET, self._by_acts(name, terms, value, steps - 1), self._by_rules(*key)))
            else:
                found = _MET
            self._deriving.remove(key)
            self._known[key] = found
        return self._known[key]

    def _by_acts(self, name: str, terms: Terms, value: bool, steps: int) -> Support:
        if steps <= 0:
            return None
        return _some(self._by_way(way, steps) for way in self._achievers.ways(name, terms, value))

    def _by_way(self, way: _Way, steps: int) -> Support:
        self._spend()
        if (pattern := self._narrowed(way.pattern) if self._narrowed else way.pattern) is None:
            return None
        bound = {**way.binding, **{f"?{slot}": value for slot, value in pattern[1]}}
        before = self.support(way.conditions, bound, steps - 1)
        if before is None:
            return None
        # A conditional effect that would do harm can be disarmed first.
        for effect in way.action.effects if self._wary else ():
            binding = {
                **dict.fromkeys(free_variables(effect.condition)),
                **bound,
                **dict.fromkeys(dict(effect.variables)),
            }
            before |= self.support(effect.condition, binding, steps - 1, False) or frozenset()
        return before | {pattern}

    def _by_rules(self, name: str, terms: Terms, value: bool, steps: int) -> Support:
        """Through the axioms that set the fact and the derivations that define it, neither of which takes a step."""
        if value and self._domain.fluents[name].default is False and name in self._achievers.derived:
            return None  # it asks what is known, and a gap is a guess
        rules = [(each.head, each.variables, each.body, value) for each in self._domain.derivations]
        rules += [
            (each.atom, each.variables, each.condition, True) for each in self._domain.axioms if each.value == value
        ]
        found: list[Support] = []
        for head, variables, body, wanted in rules:
            if head.name == name and (binding := self._achievers.unify(head, variables, terms)) is not None:
                found.append(self.support(body, binding, steps, wanted))
        return _some(found)


def _is_needed_already(action: Action, effect: Effect) -> bool:
    """Whoever must be awake to walk does not wake by walking."""
    required = {f"?{slot.name}" for slot in action.slots if slot.required}
    return any(Not(effect.atom) in conjuncts(formula) for formula in action.preconditions_within(required))


def _every(parts: Iterable[Support]) -> Support:
    found: set[Pattern] = set()
    for part in parts:
        if part is None:
            return None
        found |= part
    return frozenset(found)


def _some(parts: Iterable[Support]) -> Support:
    possible = [part for part in parts if part is not None]
    return frozenset().union(*possible) if possible else None
