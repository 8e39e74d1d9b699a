"""What holds in a state, and what an act makes of it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from types import MappingProxyType
from typing import Any, NamedTuple

from fabula.domain.logic import TRUE, And, Atom, Effect, Exists, Formula, Not, Variables, conjuncts, free_variables
from fabula.domain.model import NUMBER, TEXT, Domain, Fact, Slot, Value
from fabula.domain.syntax import show
from fabula.world.act import Act
from fabula.world.completion import Completion
from fabula.world.evaluation import Binding, Evaluator, Search, Test, ground
from fabula.world.exchanges import exchanges
from fabula.world.state import State
from fabula.world.store import Store

MAX_AXIOM_ROUNDS = 100  # axioms that undo each other never settle
_REMEMBERED = 4096
_UNBOUND: Mapping[str, Value] = MappingProxyType({})
_EFFECT_ORDER = (None, False, True)


class Check(NamedTuple):
    """How an act's preconditions stand."""

    met: int
    unknown: int
    broken: tuple[str, ...]  # each one ground and readable, such as "alive(wolf)"


class _Change(NamedTuple):
    name: str
    terms: tuple[str | None, ...]
    value: bool | None
    search: Search | None  # None for an effect with no condition and no variables of its own


@dataclass(frozen=True, eq=False)
class _Operator:
    """What is left of an action when only certain slots are filled. Actions that leave the same share one."""

    preconditions: list[tuple[Formula, Test]]
    assumptions: list[tuple[Atom, bool]]
    effects: list[_Change]
    variables: frozenset[str]


class _Bound(NamedTuple):
    """All that the world sees of an act. Rival readings of a clause often differ in nothing else."""

    operator: _Operator
    values: tuple[tuple[str, str], ...]


class World:
    """A domain's states and how they change. A precondition or an effect that mentions an empty slot is skipped."""

    def __init__(self, domain: Domain) -> None:
        self.domain = domain
        self._store = Store(domain)
        self._evaluator = Evaluator(domain, self._store)
        self._axioms = [self._compile(axiom) for axiom in domain.axioms]
        self._exchanges = cache(lambda: exchanges(domain))
        self._operator, self._compiled = cache(self._operator_for), cache(self._compile_operator)
        self._completion = cache(self._compile_completion)
        self._test = lru_cache(_REMEMBERED)(lambda formula: (self._evaluator.test(formula), free_variables(formula)))
        self._search = lru_cache(_REMEMBERED)(self._evaluator.search)
        self._bound = lru_cache(_REMEMBERED)(self._bind)
        self._checked = lru_cache(_REMEMBERED)(self._check)
        self._progressed = lru_cache(_REMEMBERED)(self._progress)

    def __reduce__(self) -> tuple[Any, ...]:
        return World, (self.domain,)

    def first_states(self) -> tuple[tuple[State, float], ...]:
        """The distinct first states, with probabilities that sum to 1."""
        weights: dict[State, float] = {}
        for state, first in zip(map(self._settled, self._store.first_states), self.domain.first_states, strict=True):
            weights[state] = weights.get(state, 0.0) + first.weight
        return tuple((state, weight / sum(weights.values())) for state, weight in weights.items())

    def value(self, state: State, fact: Fact) -> bool | None:
        return self._evaluator.value(state, fact)

    def holds(self, state: State, formula: Formula, binding: Mapping[str, Value] = _UNBOUND) -> bool | None:
        """`binding` names variables with or without their `?`. A formula that mentions an unbound one is unknown."""
        test, needed = self._test(formula)
        values = bound_variables(binding.items())
        return test(state, values) if needed <= values.keys() else None

    def solutions(
        self, state: State, variables: Variables, formula: Formula, binding: Mapping[str, Value] = _UNBOUND
    ) -> Iterator[Binding]:
        """`binding`, extended by each choice of the variables that is known to make the formula true."""
        return self._search(variables, formula)(state, bound_variables(binding.items()))

    def true_facts(self, state: State, fluent: str, terms: Sequence[str | None] | None = None) -> tuple[Fact, ...]:
        """The fluent's true facts, sorted. `terms` narrows them: ("ann", None) gives those that start with ann."""
        if fluent not in self.domain.fluents:
            return ()
        terms = [None] * len(self.domain.fluents[fluent].slots) if terms is None else terms
        return tuple(sorted(self._evaluator.matches(state, fluent, tuple(terms))))

    def check(self, state: State, act: Act) -> Check:
        return self._checked(state, self._bound(act))

    def progress(self, state: State, act: Act, left: str | None = None) -> State:
        """The state after the act, whose effects hold even if a precondition failed.

        A precondition that is a fact or its negation, and was unknown, is taken to have held. An effect fires only
        where its condition is known to hold. A fact that is both added and deleted is added, as in PDDL.
        `left` is a place that the act leads out of. Unless it names where to, what it moves is then somewhere else.
        """
        for slot in destinations(self.domain, act.action) if left else ():
            if left and slot.name not in dict(act.args) and self.domain.admits(slot.type, left):
                act = act._replace(args=(*act.args, (slot.name, left)))
        return self._progressed(state, self._bound(act), left)

    def tell(self, state: State, fact: Fact, value: bool | None) -> State:
        """The state once the text has stated a fact. Derived facts and static relations cannot be told.

        To deny the one true value ("she is no longer in the office") leaves the others open. A true fact ends
        those that the actions give up for it, so that nobody is in two places.
        """
        if not self._is_stored(name := fact[0]):
            return state
        changes = [(name, fact[1:], None), (name, fact[1:], value)]
        for at, entity in enumerate(fact[1:]) if value else ():
            for other, slot in sorted(self._exchanges().get((name, at), ())):
                terms = [entity if each == slot else None for each in range(len(self.domain.fluents[other].slots))]
                changes[:0] = [(other, ended[1:], False) for ended in self.true_facts(state, other, terms)]
        return self._settled(self._store.changed(state, changes))

    def changes(self, before: State, after: State) -> dict[Fact, bool | None]:
        """The new value of each stored fact that changed.

        Of a single-valued fluent it gives the old value, the new one and those denied by name, not all the rest.
        """
        return self._store.differences(before, after)

    def completions(self, state: State, act: Act, slots: Iterable[str], limit: int = 8) -> list[Act]:
        """Up to `limit` ways to fill the named empty slots so that the preconditions that mention them are true.

        A slot of which the state says nothing stays empty, and if that goes for all there are no completions.
        If no filling satisfies all those preconditions, but the changing facts among them point to just one
        (where the traveller is, though no road leads on from there), that one is given.
        """
        action = self.domain.actions[act.action]
        if not action.preconditions:
            return []
        binding = bound_variables(act.args)
        wanted = frozenset(f"?{slot}" for slot in slots).difference(binding)
        acts = []
        for filling in self._completion(act.action, frozenset(binding), wanted).fillings(state, binding, limit):
            given, args = dict(act.args), []
            for slot in action.slots:
                if slot.name in given:
                    args.append((slot.name, given[slot.name]))
                elif (value := filling.get(f"?{slot.name}")) is not None:
                    args.append((slot.name, as_number(value) if slot.type == NUMBER else value))
            acts.append(Act(act.action, tuple(args)))
        return acts

    def _check(self, state: State, bound: _Bound) -> Check:
        operator, binding = bound.operator, dict(bound.values)
        met, unknown, broken = 0, 0, []
        for formula, test in operator.preconditions:
            if (value := test(state, binding)) is None:
                unknown += 1
            elif value:
                met += 1
            else:
                broken.append(show(formula, binding))
        return Check(met, unknown, tuple(broken))

    def _progress(self, state: State, bound: _Bound, left: str | None) -> State:
        operator, binding = bound.operator, dict(bound.values)
        for atom, value in operator.assumptions:
            if self._store.value(state, fact := ground(atom, binding)) is None:
                state = self._store.changed(state, [(atom.name, fact[1:], value)])
        return self._settled(self._applied(state, operator.effects, binding, left))

    def _applied(self, state: State, effects: Sequence[_Change], binding: Binding, left: str | None = None) -> State:
        changes = [
            (name, tuple([term and found.get(term, term) for term in terms]), value)
            for name, terms, value, search in effects
            for found in (search(state, binding) if search else (binding,))
        ]
        for name, terms, value in list(changes) if left else ():
            if value and (at := self._store.single_at.get(name)) is not None and terms[at] == left:
                changes += [(name, terms, None), (name, terms, False)]
        return self._store.changed(state, changes)

    def _settled(self, state: State) -> State:
        for _ in range(MAX_AXIOM_ROUNDS):
            before = state
            for axiom in self._axioms:
                state = self._applied(state, [axiom], {})
            if state is before:
                break
        return state

    def _is_stored(self, name: str) -> bool:
        fluent = self.domain.fluents.get(name)
        return fluent is not None and not fluent.static and name not in self._evaluator.derived

    def _bind(self, act: Act) -> _Bound:
        binding = bound_variables(act.args)
        operator = self._operator(act.action, frozenset(binding))
        return _Bound(operator, tuple(pair for pair in binding.items() if pair[0] in operator.variables))

    def _operator_for(self, name: str, filled: frozenset[str]) -> _Operator:
        action = self.domain.actions[name]
        effects = (each for each in action.effects if _needs(each) <= filled and filled.isdisjoint(each.without))
        return self._compiled(tuple(action.preconditions_within(filled)), tuple(effects))

    def _compile_operator(self, preconditions: tuple[Formula, ...], effects: tuple[Effect, ...]) -> _Operator:
        assumptions = []
        for part in (part for formula in preconditions for part in conjuncts(formula)):
            atom = part.operand if isinstance(part, Not) else part
            if isinstance(atom, Atom) and self._is_stored(atom.name):
                assumptions.append((atom, atom is part))
        return _Operator(
            [(formula, self._evaluator.test(formula)) for formula in preconditions],
            assumptions,
            [self._compile(effect) for effect in sorted(effects, key=lambda each: _EFFECT_ORDER.index(each.value))],
            frozenset().union(*map(free_variables, preconditions), *map(_needs, effects)),
        )

    def _compile(self, effect: Effect) -> _Change:
        name, terms, variables = effect.atom.name, list[str | None](effect.atom.terms), dict(effect.variables)
        if not effect.value and (at := self._store.single_at.get(name)) is not None:
            term = effect.atom.terms[at]
            whole = variables.get(term) == self.domain.fluents[name].slots[at].type
            if whole and terms.count(term) == 1 and term not in free_variables(effect.condition):
                # `not at(ann, _)` clears one cell, however many places there are.
                terms[at] = None
                del variables[term]
        condition = effect.condition
        if (
            not effect.value
            and None not in terms
            and any(variables.get(term) in (NUMBER, TEXT) for term in effect.atom.terms)
        ):
            condition = And(
                (condition, effect.atom)
            )  # numbers and texts are endless, so `not f(_)` ends the true facts
        plain = not variables and condition == TRUE
        search = None if plain else self._evaluator.search(tuple(variables.items()), condition)
        return _Change(name, tuple(terms), effect.value, search)

    def _compile_completion(self, name: str, given: frozenset[str], wanted: frozenset[str]) -> Completion:
        return Completion(self.domain, self._evaluator, self.domain.actions[name], given, wanted)


def _needs(effect: Effect) -> frozenset[str]:
    """The variables of the slots that it mentions."""
    return free_variables(Exists(effect.variables, And((effect.atom, effect.condition))))


def destinations(domain: Domain, action: str) -> list[Slot]:
    """The slots that give a single-valued fluent its new value, as `to` does in at(who, to)."""
    reached = {
        term
        for atom in (effect.atom for effect in domain.actions[action].effects if effect.value)
        for term, slot in zip(atom.terms, domain.fluents[atom.name].slots, strict=True)
        if slot.name == domain.fluents[atom.name].single
    }
    return [slot for slot in domain.actions[action].slots[1:] if f"?{slot.name}" in reached]


def bound_variables(args: Iterable[tuple[str, Value]]) -> dict[str, str]:
    """Facts hold only strings, and 3.0 is the same number as 3."""
    return {
        "?" + name.removeprefix("?"): value if isinstance(value, str) else str(value).removesuffix(".0")
        for name, value in args
    }


def as_number(text: str) -> int | float:
    return int(number) if (number := float(text)).is_integer() else number
