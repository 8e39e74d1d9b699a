"""Log-linear choices over named features.

A feature's name has two halves: a context, which holds for every value of a variable, and a trait, which sets one value
apart. A block of features is `named` if it is tied to a name in a domain, such as the action `climb`. The rest carry
over to any domain.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import mul
from typing import Literal

import numpy as np
from numpy.typing import NDArray

Scores = NDArray[np.float64]
Traits = dict[str, float]
Table = Mapping[str, Mapping[str, float]]  # context: {trait: weight}
Part = Literal["link", "action", "slot", "decoder"]
Tables = Mapping[Part, Table]

_CACHED = 2**13
_FLOOR = 0.003


class Names:
    """A fixed list of traits. It is hashed by identity, so that the weights for it can be cached cheaply."""

    def __init__(self, names: Iterable[str]) -> None:
        self.names = tuple(names)
        self.positions: dict[str, list[int]] = {}
        for position, name in enumerate(self.names):
            self.positions.setdefault(name, []).append(position)


def combined(first: Tables, second: Tables, sign: int = 1) -> Tables:
    """Their sum or difference, without the weights that cancel."""
    tables = {part: {context: dict(row) for context, row in table.items()} for part, table in first.items()}
    for part, table in second.items():
        for context, row in table.items():
            own = tables.setdefault(part, {}).setdefault(context, {})
            for trait, weight in row.items():
                own[trait] = round(own.get(trait, 0.0) + sign * weight, 6)
    return {
        part: {context: kept for context, row in table.items() if (kept := {t: w for t, w in row.items() if w})}
        for part, table in tables.items()
    }


class _Summed(dict[str, float]):
    def __init__(self, rows: Sequence[Mapping[str, float]]) -> None:
        self._rows = rows

    def __missing__(self, trait: str) -> float:
        weight = 0.0
        for row in self._rows:
            weight += row.get(trait, 0.0)
        self[trait] = weight
        return weight


class Weights:
    """The weights of one kind of variable. A feature that is not listed weighs nothing."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.summed = lru_cache(_CACHED)(self._summed)
        self.vector = lru_cache(_CACHED)(self._vector)
        self.single = lru_cache(_CACHED)(lambda contexts, names: self._vector(contexts, names).astype(np.float32))

    def __reduce__(self) -> tuple[type, tuple[Table]]:
        return Weights, (self.table,)

    def _summed(self, contexts: tuple[str, ...]) -> Mapping[str, float]:
        return _Summed([self.table[context] for context in contexts if context in self.table])

    def _vector(self, contexts: tuple[str, ...], names: Names) -> Scores:
        vector = np.zeros(len(names.names))
        for row in (self.table[context] for context in contexts if context in self.table):
            for trait in row.keys() & names.positions.keys():
                vector[names.positions[trait]] += row[trait]
        return vector


@dataclass(slots=True)
class Rows:
    """Traits listed for a few of the values."""

    contexts: tuple[str, ...]
    rows: Mapping[int, Mapping[str, float]]
    named: bool = False

    def add_to(self, scores: Scores, weights: Weights) -> None:
        weight, cells = weights.summed(self.contexts).__getitem__, scores.data  # plain floats are quicker than NumPy's
        for value, traits in self.rows.items():
            cells[value] += sum(map(mul, map(weight, traits), traits.values()))


@dataclass(slots=True)
class Grid:
    """The same traits for every value, as a matrix with a row for each."""

    contexts: tuple[str, ...]
    names: Names
    matrix: NDArray[np.float32]
    named: bool = False

    def add_to(self, scores: Scores, weights: Weights) -> None:
        scores += self.matrix @ weights.single(self.contexts, self.names)


@dataclass(slots=True)
class Identity:
    """Each value's only trait is its own name."""

    contexts: tuple[str, ...]
    names: Names
    named: bool = True

    def add_to(self, scores: Scores, weights: Weights) -> None:
        for context in self.contexts:
            if context in weights.table:
                scores += weights.vector((context,), self.names)


@dataclass(slots=True)
class Fixed:
    """Scores that are worked out already."""

    scores: Scores
    named: bool = False

    def add_to(self, scores: Scores, weights: Weights) -> None:
        scores += self.scores


Block = Rows | Grid | Identity | Fixed


@dataclass(slots=True)
class Variable:
    size: int
    blocks: Sequence[Block]

    def scores(self, weights: Weights) -> Scores:
        scores = np.zeros(self.size)
        for block in self.blocks:
            block.add_to(scores, weights)
        return scores

    def log_probabilities(self, weights: Weights) -> Scores:
        return log_softmax(self.scores(weights))


def log_softmax(scores: Scores) -> Scores:
    shifted = scores - scores[scores.argmax()]  # quicker than max(), and this is called for every variable
    normalised: Scores = shifted - math.log(np.add.reduce(np.exp(shifted)))
    return normalised


def softmax(scores: NDArray[np.floating]) -> NDArray[np.float32]:
    """Over the last axis."""
    raised = np.exp(scores - scores.max(-1, keepdims=True), dtype=np.float32)
    chances: NDArray[np.float32] = raised / raised.sum(-1, keepdims=True)
    return chances


def floored(chances: NDArray[np.float32]) -> Scores:
    """The reader's chances as scores. None is so low that a correction cannot overrule it, but their order holds."""
    least = _FLOOR / max(len(chances), 10) ** 0.5
    scores: Scores = np.log(chances.astype(np.float64) + least * (chances + 1e-30) ** 0.05)
    return scores
