"""Streaming Viterbi search over any chain of steps, with posteriors from the same lattice."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

Step = TypeVar("Step")
Key = TypeVar("Key", bound=Hashable)  # all that later steps depend on; paths with one key are merged
Option = TypeVar("Option", bound=Hashable)


@dataclass(frozen=True)
class Decision(Generic[Step, Key, Option]):
    step: Step
    option: Option
    before: Key
    after: Key
    posteriors: Mapping[Option, float]  # over the paths that the beam kept


@dataclass(eq=False, slots=True)
class _Node(Generic[Key, Option]):
    key: Key
    best: float
    total: float  # the log of the summed weight of all paths that reach it
    back: "tuple[_Node[Key, Option], Option] | None" = None
    arcs: "list[tuple[_Node[Key, Option], Option, float]]" = field(default_factory=list)


def log_add(first: float, second: float) -> float:
    high, low = (second, first) if second > first else (first, second)
    return high if low == -math.inf else high + math.log1p(math.exp(low - high))


def viterbi(
    steps: Iterable[Step],
    start: Mapping[Key, float],
    expand: Callable[[Step, Key], Iterable[tuple[Option, Key, float]]],
    *,
    beam: int,
    lag: int,
    margin: float = math.inf,
) -> Iterator[Decision[Step, Key, Option]]:
    """Yields a step's decision once all surviving paths agree on it, and at most `lag` steps late.

    `expand` gives each option with the key that it leads to and its log-weight. It must give at least one. At most
    `beam` paths survive a step, all within `margin` of the best.
    """
    frontier: list[_Node[Key, Option]] = [_Node(key, weight, weight) for key, weight in start.items()]
    window: list[tuple[Step, list[_Node[Key, Option]]]] = []
    for step in steps:
        reached: dict[Key, _Node[Key, Option]] = {}
        for source in frontier:
            for option, key, weight in expand(step, source.key):
                if (node := reached.get(key)) is None:
                    node = reached[key] = _Node(key, -math.inf, -math.inf)
                node.arcs.append((source, option, weight))
                node.total = log_add(node.total, source.total + weight)
                if source.best + weight > node.best or node.back is None:
                    node.best, node.back = source.best + weight, (source, option)
        frontier = sorted(reached.values(), key=lambda node: -node.best)[:beam]
        frontier = [node for node in frontier if node.best >= frontier[0].best - margin]
        window.append((step, list(reached.values())))
        settled = _agreed(frontier, len(window))
        if len(window) - settled > lag:
            settled = len(window) - lag // 2
        if settled:
            yield from _decide(window, frontier, settled)
            anchor = _ancestor(frontier[0], len(window) - settled)
            frontier = [node for node in frontier if _ancestor(node, len(window) - settled) is anchor]
            for node in window[settled - 1][1]:
                node.back, node.arcs = None, []
            del window[:settled]
    yield from _decide(window, frontier, len(window))


def _ancestor(node: _Node[Key, Option], steps: int) -> _Node[Key, Option]:
    for _ in range(steps):
        assert node.back
        node = node.back[0]
    return node


def _agreed(frontier: list[_Node[Key, Option]], length: int) -> int:
    """How many of the window's first steps all paths share."""
    nodes = set(frontier)
    while len(nodes) > 1 and length:
        nodes, length = {node.back[0] for node in nodes if node.back}, length - 1
    return length


def _decide(
    window: list[tuple[Step, list[_Node[Key, Option]]]], frontier: list[_Node[Key, Option]], count: int
) -> Iterator[Decision[Step, Key, Option]]:
    # Paths that the newest step's pruning cut still count towards its posteriors.
    ahead = dict.fromkeys(window[-1][1], 0.0) if window else {}
    chosen, decisions = frontier[0], []
    for step, nodes in reversed(window):
        behind: dict[_Node[Key, Option], float] = {}
        weights: dict[Option, float] = {}
        # A pruned node has no future of its own, so it borrows the average one: else its option would seem impossible.
        total = _sum(node.total for node in nodes if node in ahead)
        average = _sum(node.total + ahead[node] for node in nodes if node in ahead) - total
        for node in nodes:
            future = ahead.get(node, average)
            for source, option, weight in node.arcs:
                behind[source] = log_add(behind.get(source, -math.inf), weight + future)
                weights[option] = log_add(weights.get(option, -math.inf), source.total + weight + future)
        assert chosen.back
        (source, option), whole = chosen.back, _sum(weights.values())
        posteriors = {option: math.exp(weight - whole) for option, weight in weights.items()}
        decisions.append(Decision(step, option, source.key, chosen.key, posteriors))
        chosen, ahead = source, behind
    yield from decisions[::-1][:count]


def _sum(weights: Iterable[float]) -> float:
    listed = list(weights)
    high = max(listed)
    return high + math.log(sum([math.exp(weight - high) for weight in listed]))
