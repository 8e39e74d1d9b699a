"""Examples as one sparse matrix, with a row for each value of each example and a column for each feature."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from fabula.grounding.loglinear import Block, Fixed, Grid, Identity, Names, Rows, Scores, Table, Weights
from fabula.learning.examples import Example

Integers = NDArray[np.int64]
_DECIMALS = 3
_LEAST_WEIGHT = 0.004  # smaller ones are not worth storing


class _Numbers(dict[str, int]):
    def __missing__(self, name: str) -> int:
        self[name] = number = len(self)
        return number


class Design:
    """The features to be fitted are those of the chosen blocks. The weights so far make a fixed offset.

    A feature gets a column only if some example's right value has it: the rest could only say that what was never seen
    is unlikely, and they far outnumber the others. `complete` gives a column to every feature.
    """

    def __init__(
        self, examples: Sequence[Example], start: Weights, *, general: bool, named: bool, complete: bool = False
    ) -> None:
        self._start, self._contexts, self._traits = start, _Numbers(), _Numbers()
        self._numbered: dict[Names, Integers] = {}
        sizes = [example.variable.size for example in examples]
        self.starts = np.cumsum([0, *sizes])[:-1]
        self.example_of = np.repeat(np.arange(len(sizes)), sizes)
        self.weights = np.array([example.weight for example in examples])
        self.offsets = np.concatenate([np.zeros(0), *(example.variable.scores(start) for example in examples)])
        self.right = np.zeros(sum(sizes), bool)
        chosen = [
            (first, example, block)
            for first, example in zip(self.starts.tolist(), examples, strict=True)
            for block in example.variable.blocks
            if (named if block.named else general) and not isinstance(block, Fixed)
        ]
        self.shares = np.zeros(sum(sizes))
        for first, example in zip(self.starts.tolist(), examples, strict=True):
            self.right[rows := [first + value for value in example.right]] = True
            self.shares[rows] = example.shares or 0
        seen: dict[str, set[str]] = {}
        for _, example, block in chosen:
            for context in block.contexts if isinstance(block, Identity) else ():
                assert isinstance(block, Identity)
                values = range(example.variable.size) if complete else example.right
                seen.setdefault(context, set()).update(block.names.names[value] for value in values)
        self._seen = seen
        self._columns: dict[tuple[str, Names], tuple[Integers, Integers]] = {}
        parts = [self._entries(first, block) for first, _, block in chosen]
        self._assemble(parts, [block.named for _, _, block in chosen])

    def _assemble(self, parts: list[tuple[Integers, Integers, NDArray[np.float32]]], named: list[bool]) -> None:
        rows = np.concatenate([np.zeros(0, np.int64), *(part[0] for part in parts)])
        keys = np.concatenate([np.zeros(0, np.int64), *(part[1] for part in parts)])
        amounts = np.concatenate([np.zeros(0, np.float32), *(part[2] for part in parts)])
        pairs = (keys >> 32) * len(self._traits) + (keys & 0xFFFFFFFF)
        ordered = np.sort(pairs)  # several times as fast as np.unique, which hashes
        self._pairs = ordered[np.diff(ordered, prepend=-1) > 0]
        columns = np.searchsorted(self._pairs, pairs)
        self.matrix = sparse.csr_array((amounts, (rows, columns)), shape=(len(self.right), len(self._pairs)))
        self.named = np.zeros(len(self._pairs), bool)
        self.named[columns[np.repeat(np.array(named, bool), [len(part[0]) for part in parts])]] = True

    def _numbers(self, names: Names) -> Integers:
        if names not in self._numbered:
            self._numbered[names] = np.array([self._traits[name] for name in names.names], np.int64)
        return self._numbered[names]

    def _entries(self, first: int, block: Block) -> tuple[Integers, Integers, NDArray[np.float32]]:
        if isinstance(block, Identity):
            found = [self._identity(context, block.names) for context in block.contexts]
            rows, keys = (np.concatenate([np.zeros(0, np.int64), *(pair[at] for pair in found)]) for at in (0, 1))
            return first + rows, keys, np.ones(len(rows), np.float32)
        if isinstance(block, Grid):
            rows, columns = np.nonzero(block.matrix)
            traits, amounts = self._numbers(block.names)[columns], block.matrix[rows, columns]
        else:
            assert isinstance(block, Rows)
            listed = [(v, self._traits[t], x) for v, row in block.rows.items() for t, x in row.items() if x]
            table = np.array(listed, np.float64).reshape(-1, 3)
            rows, traits, amounts = (
                table[:, 0].astype(np.int64),
                table[:, 1].astype(np.int64),
                table[:, 2].astype(np.float32),
            )
        contexts = np.array([self._contexts[context] << 32 for context in block.contexts], np.int64)
        return (
            np.tile(first + rows, len(contexts)),
            (contexts[:, None] + traits).ravel(),
            np.tile(amounts, len(contexts)),
        )

    def _identity(self, context: str, names: Names) -> tuple[Integers, Integers]:
        if (context, names) not in self._columns:
            known = sorted(self._seen[context].union(self._start.table.get(context, ())) & names.positions.keys())
            rows = np.array([position for name in known for position in names.positions[name]], np.int64)
            self._columns[context, names] = rows, (self._contexts[context] << 32) + self._numbers(names)[rows]
        return self._columns[context, names]

    def log_probabilities(self, change: Scores) -> Scores:
        scores = self.offsets + self.matrix @ change.astype(np.float32)
        scores -= np.maximum.reduceat(scores, self.starts)[self.example_of]
        normalised: Scores = scores - np.log(np.add.reduceat(np.exp(scores), self.starts))[self.example_of]
        return normalised

    def features(self) -> Iterable[tuple[str, str]]:
        contexts, traits = list(self._contexts), list(self._traits)
        return ((contexts[pair // len(traits)], traits[pair % len(traits)]) for pair in self._pairs.tolist())

    def table(self, change: Scores, before: Table | None = None) -> Table:
        """The weights so far, or those `before`, changed by this much."""
        table = {context: dict(row) for context, row in (before or self._start.table).items()}
        for (context, trait), amount in zip(self.features(), change.tolist(), strict=True):
            if abs(amount) >= _LEAST_WEIGHT:
                row = table.setdefault(context, {})
                row[trait] = round(row.get(trait, 0.0) + amount, _DECIMALS)
        return table
