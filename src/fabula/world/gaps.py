"""Finds the acts that a story skipped: iterative deepening over only those that bear on what is missing."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache, partial
from itertools import combinations, count, product
from math import inf
from typing import NamedTuple

from fabula.domain.logic import And, Atom, Formula, Not, conjuncts
from fabula.domain.model import NUMBER, Fact
from fabula.world.act import Act
from fabula.world.evaluation import ground
from fabula.world.leeway import Leeway
from fabula.world.relevance import Achievers, Pattern, Relevance
from fabula.world.state import State
from fabula.world.world import World, as_number, bound_variables


class Bound(NamedTuple):
    """How far a search goes. When its nodes run out, it gives the best that it has found."""

    depth: int = 6  # acts in one mend
    nodes: int = 20_000  # acts considered, wholly or partly filled in


DEFAULT_BOUND = Bound()
Mend = tuple[Act, ...]


class Mends(NamedTuple):
    best: list[Mend]  # all that are equally cheap and short, the most natural first
    cut_short: bool = False  # whether the nodes ran out


def mends(world: World, state: State, act: Act, bound: Bound = DEFAULT_BOUND, leeway: Leeway | None = None) -> Mends:
    """The cheapest acts after which the act's false preconditions are true, and no other has become false or unknown.

    The same acts in another order count once. If none is false the mend is empty, since an unknown fact is no gap.
    Without `leeway`, anyone may have done anything.
    """
    if not world.check(state, act).broken:
        return Mends([()])
    if leeway and leeway.rules_out(state, needed_facts(world, act)):
        return Mends([])
    search = _Search(world, state, act, bound, leeway)
    # The narrow search finds nearly every mend at a fraction of the cost, and its price then prunes the complete one.
    with suppress(_OutOfNodesError):
        search.deepen(wary=False)
        if leeway is None or not leeway.is_strict:
            search.deepen(wary=True)
    found = [acts for acts in search.found.values() if not (leeway and leeway.is_errand(state, acts))]
    return Mends(sorted(found, key=search.strangeness), cut_short=search.nodes_left < 0)


def is_out_of_reach(world: World, state: State, fact: Fact, value: bool, bound: Bound = DEFAULT_BOUND) -> bool:
    """Whether actions change this fluent, yet none that a text may skip could give the fact this value."""
    achievers, nodes = _achievers(world, True), count()

    def spend() -> None:
        if next(nodes) > bound.nodes:
            raise _OutOfNodesError

    if not any(effect.atom.name == fact[0] for action in world.domain.actions.values() for effect in action.effects):
        return False
    relevance, goal = Relevance(achievers, partial(world.value, state), False, spend), Atom(fact[0], fact[1:])
    with suppress(_OutOfNodesError):
        return all(relevance.support(goal, {}, steps, value) is None for steps in range(1, bound.depth + 1))
    return False


def preconditions(world: World, act: Act) -> list[Formula]:
    """The parts of the preconditions that apply, given which slots are filled."""
    usable = world.domain.actions[act.action].preconditions_within({f"?{slot}" for slot, _ in act.args})
    return [part for formula in usable for part in conjuncts(formula)]


def needed_facts(world: World, act: Act) -> Iterator[tuple[Fact, bool]]:
    """The preconditions that are a plain fact or its negation."""
    for part in preconditions(world, act):
        if isinstance(atom := part.operand if isinstance(part, Not) else part, Atom):
            yield ground(atom, bound_variables(act.args)), atom is part


class _OutOfNodesError(Exception):
    pass


@lru_cache(maxsize=8)
def _achievers(world: World, only_gaps: bool) -> Achievers:
    return Achievers(world.domain, only_gaps)


class _Search:
    def __init__(self, world: World, start: State, act: Act, bound: Bound, leeway: Leeway | None) -> None:
        self._leeway, self._achievers = leeway, _achievers(world, leeway is not None)
        self._narrowed = cache(leeway.narrowed) if leeway else None
        self._world, self._start, self._depth = world, start, bound.depth
        self._actions = world.domain.actions
        self._binding = bound_variables(act.args)
        self._present = {value for _, value in act.args}
        # Each precondition, and whether it may stay unknown.
        self._goals = {part: world.holds(start, part, self._binding) is None for part in preconditions(world, act)}
        self._goal = And(tuple(self._goals))
        self._cheapest_step = min(action.cost for action in self._actions.values())
        self._order = {name: at for names in (world.domain.entities, self._actions) for at, name in enumerate(names)}
        self._fillings: dict[tuple[State, Pattern], list[Act]] = {}
        self._price: tuple[float, int] = (inf, 0)  # of the best mends: their cost, then their length
        self.found: dict[Mend, Mend] = {}  # by their acts in sorted order
        self.nodes_left = bound.nodes

    def deepen(self, wary: bool) -> None:
        relevance: dict[State, Relevance] = {}
        for length in range(1, self._depth + 1):
            if not self._affordable(0, length, length):
                return
            # The cheapest ways to each state, one layer of acts at a time.
            layer: dict[State, tuple[float, dict[Mend, Mend]]] = {self._start: (0, {(): ()})}
            seen: dict[State, float] = {}
            for left in range(length, 0, -1):
                seen |= {state: cost for state, (cost, _) in layer.items()}
                previous, layer = layer, {}
                for state, (spent, paths) in previous.items():
                    if state not in relevance:
                        truth = partial(self._world.value, state)
                        relevance[state] = Relevance(self._achievers, truth, wary, self._spend, self._narrowed)
                    patterns = relevance[state].support(self._goal, self._binding, left)
                    for act, cost in self._acts(state, patterns or frozenset(), spent, left, length):
                        after = self._world.progress(state, act)
                        if seen.get(after, inf) <= cost or (after in layer and layer[after][0] < cost):
                            continue
                        longer = self._extended(paths, act)
                        if self._is_mended(after):
                            self._keep((cost, length - left + 1), longer)
                        elif after in layer and layer[after][0] == cost:
                            layer[after] = (cost, longer | layer[after][1])
                        else:
                            layer[after] = (cost, longer)

    def strangeness(self, acts: Mend) -> tuple[int, int, int, int, list[list[int]]]:
        """Fewest other entities, guesses about unknown facts, filled slots and effects, and then as declared."""
        values = [value for act in acts for _, value in act.args]
        state, guesses = self._start, 0
        for act in acts:
            guesses += self._world.check(state, act).unknown
            state = self._world.progress(state, act)
        names = ([act.action, *(str(value) for _, value in act.args)] for act in acts)
        declared = [[self._order.get(name, 0) for name in each] for each in names]
        effects = sum(len(self._actions[act.action].effects) for act in acts)
        return len(set(values) - self._present), guesses, len(values), effects, declared

    def _acts(
        self, state: State, patterns: frozenset[Pattern], spent: float, left: int, length: int
    ) -> Iterator[tuple[Act, float]]:
        """The acts that fit a pattern, can happen, and might still lead to a mend as cheap as the best."""
        done: set[Act] = set()
        for pattern in sorted(patterns | self._joined(patterns), key=_openness):
            cost = round(spent + self._actions[pattern[0]].cost, 9)  # so that 0.1 + 0.2 ties with 0.3
            if not self._affordable(cost, left - 1, length):
                continue
            if (state, pattern) not in self._fillings:
                self._fillings[state, pattern] = self._allowed(state, pattern)
            for act in self._fillings[state, pattern]:
                if act not in done:
                    done.add(act)
                    yield act, cost

    def _allowed(self, state: State, pattern: Pattern) -> list[Act]:
        acts = self._filled(state, pattern, {})
        return [act for act in acts if self._leeway is None or self._leeway.allows(state, act)]

    def _joined(self, patterns: frozenset[Pattern]) -> set[Pattern]:
        """One act may do two jobs by filling two optional slots."""
        joined = set()
        shapes: dict[str, dict[frozenset[str], list[dict[str, str | None]]]] = {}
        for action, slots in patterns:
            shapes.setdefault(action, {}).setdefault(frozenset(dict(slots)), []).append(dict(slots))
        for action, groups in shapes.items():
            for first, second in (pair for two in combinations(groups.values(), 2) for pair in product(*two)):
                self._spend()
                merged = {slot: first.get(slot) or second.get(slot) for slot in first | second}
                if all(value in (None, merged[slot]) for slot, value in second.items()):
                    names = (slot.name for slot in self._actions[action].slots if slot.name in merged)
                    joined.add((action, tuple((name, merged[name]) for name in names)))
        return joined

    def _filled(self, state: State, pattern: Pattern, chosen: dict[str, str]) -> Iterator[Act]:
        """Fills one open slot at a time, and drops a choice as soon as it breaks a precondition."""
        self._spend()
        name, slots = pattern
        values = {slot: value or chosen.get(slot) for slot, value in slots}
        types = {slot.name: slot.type for slot in self._actions[name].slots}
        args = ((slot, as_number(value) if types[slot] == NUMBER else value) for slot, value in values.items() if value)
        act = Act(name, tuple(args))
        if self._world.check(state, act).broken:
            return
        if (empty := next((slot for slot, value in values.items() if value is None), None)) is None:
            yield act
            return
        for entity in self._world.domain.of_type(types[empty]):
            yield from self._filled(state, pattern, {**chosen, empty: entity})

    def _extended(self, paths: dict[Mend, Mend], act: Act) -> dict[Mend, Mend]:
        self._spend(len(paths))
        return {tuple(sorted((*path, act), key=str)): (*path, act) for path in paths.values()}

    def _is_mended(self, state: State) -> bool:
        values = ((self._world.holds(state, part, self._binding), loose) for part, loose in self._goals.items())
        return all(value or (value is None and loose) for value, loose in values)

    def _keep(self, price: tuple[float, int], paths: dict[Mend, Mend]) -> None:
        if price < self._price:
            self._price, self.found = price, paths
        elif price == self._price:
            self.found = paths | self.found

    def _affordable(self, cost: float, steps_left: int, length: int) -> bool:
        return (round(cost + steps_left * self._cheapest_step, 9), length) <= self._price

    def _spend(self, nodes: int = 1) -> None:
        self.nodes_left -= nodes
        if self.nodes_left < 0:
            raise _OutOfNodesError


def _openness(pattern: Pattern) -> tuple[int, str]:
    """The narrowest patterns go first, in case the nodes run out."""
    return sum(value is None for _, value in pattern[1]), str(pattern)
