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

import numpy as np
from numpy.typing import NDArray

Scores = NDArray[np.float64]
Traits = dict[str, float]
Table = Mapping[str, Mapping[str, float]]  # context: {trait: weight}

_CACHED = 2**13


class Names:
    """A fixed list of traits. It is hashed by identity, so that the weights for it can be cached cheaply."""

    def __init__(self, names: Iterable[str]) -> None:
        self.names = tuple(names)
        self.positions: dict[str, list[int]] = {}
        for position, name in enumerate(self.names):
            self.positions.setdefault(name, []).append(position)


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
class Borrowed:
    """Blocks whose weights are fitted on another kind of text. They count for a share, and are not fitted here."""

    blocks: Sequence["Block"]
    share: float
    named: bool = False

    def add_to(self, scores: Scores, weights: Weights) -> None:
        scores += self.share * Variable(len(scores), self.blocks).scores(weights)


@dataclass(slots=True)
class Fixed:
    """Scores that are worked out already."""

    scores: Scores
    named: bool = False

    def add_to(self, scores: Scores, weights: Weights) -> None:
        scores += self.scores


Block = Rows | Grid | Identity | Borrowed | Fixed


@dataclass(slots=True)
class Variable:
    size: int
    blocks: Sequence[Block]

    def scores(self, weights: Weights) -> Scores:
        scores, listed = np.zeros(self.size), dict[int, Rows]()
        for block in self.blocks:
            if not isinstance(block, Rows):
                block.add_to(scores, weights)
            elif twin := listed.get(id(block.rows)):  # the same rows in other contexts are gone through once
                listed[id(block.rows)] = Rows(twin.contexts + block.contexts, block.rows)
            else:
                listed[id(block.rows)] = block
        for block in listed.values():
            block.add_to(scores, weights)
        return scores

    def log_probabilities(self, weights: Weights) -> Scores:
        return log_softmax(self.scores(weights))


def log_softmax(scores: Scores) -> Scores:
    shifted = scores - scores[scores.argmax()]  # quicker than max(), and this is called for every variable
    normalised: Scores = shifted - math.log(np.add.reduce(np.exp(shifted)))
    return normalised


def flags(*traits: str | bool | None) -> Traits:
    """Traits of value 1, written as `condition and "name"`."""
    return {trait: 1.0 for trait in traits if trait and trait is not True}
