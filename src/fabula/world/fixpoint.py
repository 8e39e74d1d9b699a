"""Derived facts, as the least fixed point of their definitions. Only those that are asked for are worked out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from threading import RLock

from fabula.domain.model import Fact
from fabula.world.state import State

_RANK = {False: 0, None: 1, True: 2}


@dataclass
class _Table:
    """The provisional values of facts that depend on each other."""

    current: Fact
    values: dict[Fact, bool | None] = field(default_factory=dict)
    readers: dict[Fact, set[Fact]] = field(default_factory=dict)
    waiting: list[Fact] = field(default_factory=list)


class Fixpoint:
    def __init__(self, reach: Mapping[str, set[str]], derive: Callable[[State, Fact], bool | None]) -> None:
        """`derive` applies a fact's definition once, and calls `value` for the derived facts in it."""
        self._derive = derive
        self._circles = {
            name: frozenset(other for other in reached if name in reach.get(other, ()))
            for name, reached in reach.items()
        }
        self._tables: dict[frozenset[str], _Table] = {}
        self._lock = RLock()

    def value(self, state: State, fact: Fact) -> bool | None:
        if fact not in state.memo:
            if not (circle := self._circles[fact[0]]):
                state.memo[fact] = self._derive(state, fact)
            else:
                with self._lock:
                    if circle in self._tables:
                        return self._provisional(self._tables[circle], fact)
                    state.memo.update(self._solve(state, fact, circle))
        return state.memo[fact]

    def _provisional(self, table: _Table, fact: Fact) -> bool | None:
        if fact not in table.values:
            table.values[fact] = False
            table.waiting.append(fact)
        table.readers.setdefault(fact, set()).add(table.current)
        return table.values[fact]

    def _solve(self, state: State, goal: Fact, circle: frozenset[str]) -> dict[Fact, bool | None]:
        table = self._tables[circle] = _Table(goal, {goal: False}, waiting=[goal])
        try:
            while table.waiting:
                fact = table.current = table.waiting.pop()
                if table.values[fact] is not True:
                    value = self._derive(state, fact)
                    if _RANK[value] > _RANK[table.values[fact]]:
                        table.values[fact] = value
                        table.waiting.extend(table.readers.get(fact, ()))
        finally:
            del self._tables[circle]
        return table.values
