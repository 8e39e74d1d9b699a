"""Examples as one sparse matrix, with a row for each value of each example and a column for each feature."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from fabula.grounding.loglinear import Block, Fixed, Grid, Identity, Names, Rows, Scores, Table, Weights
from fabula.learning.examples import Example

Integers = NDArray[np.int64]
_Entries = tuple[NDArray[np.int32], NDArray[np.int32], NDArray[np.float32]]  # rows, columns and amounts
_DECIMALS = 3
_LEAST_WEIGHT = 0.004  # smaller ones are not worth storing
_AT_ONCE = 500  # examples; listed, their entries take several times the memory of the matrix


class Design:
    """The features to be fitted are those of the chosen blocks. The weights so far make a fixed offset.

    A value's name gets a column in a context only if it was right there, or has a weight already: the rest could only
    say that what was never seen is unlikely, and they far outnumber the others.
    """

    def __init__(self, examples: Sequence[Example], start: Weights, *, general: bool, named: bool) -> None:
        self._start, self._fitted = start, {False: general, True: named}
        self._columns: dict[tuple[str, str], int] = {}
        self._named: list[bool] = []
        self._identities: dict[tuple[str, Names], NDArray[np.int32]] = {}
        sizes = [example.variable.size for example in examples]
        self.starts = np.cumsum([0, *sizes])[:-1]
        self.example_of = np.repeat(np.arange(len(sizes)), sizes)
        self.weights = np.array([example.weight for example in examples])
        self.offsets = np.concatenate([np.zeros(0), *(example.variable.scores(start) for example in examples)])
        self.right, self.shares = np.zeros(sum(sizes), bool), np.zeros(sum(sizes))
        self._seen: dict[str, set[str]] = {}
        for first, example in zip(self.starts.tolist(), examples, strict=True):
            self.right[rows := [first + value for value in example.right]] = True
            self.shares[rows] = example.shares or 0
            for block in (block for block in self._blocks(example) if isinstance(block, Identity)):
                for context in block.contexts:
                    self._seen.setdefault(context, set()).update(block.names.names[value] for value in example.right)
        parts = [self._part(examples[first : first + _AT_ONCE]) for first in range(0, len(examples), _AT_ONCE)]
        for part in parts:
            part.resize(part.shape[0], len(self._columns))
        self.matrix = sparse.vstack(parts, "csr") if parts else sparse.csr_array((0, 0))
        self.named = np.array(self._named, bool)

    def _blocks(self, example: Example) -> list[Block]:
        return [b for b in example.variable.blocks if self._fitted[b.named] and not isinstance(b, Fixed)]

    def _column(self, context: str, trait: str, named: bool) -> int:
        if (column := self._columns.setdefault((context, trait), len(self._named))) == len(self._named):
            self._named.append(named)
        return column

    def _part(self, examples: Sequence[Example]) -> sparse.csr_array:
        first, entries = 0, [(np.zeros(0, np.int32), np.zeros(0, np.int32), np.zeros(0, np.float32))]
        for example in examples:
            entries += [(first + each[0], each[1], each[2]) for each in map(self._entries, self._blocks(example))]
            first += example.variable.size
        rows, columns, amounts = map(np.concatenate, zip(*entries, strict=True))
        return sparse.csr_array((amounts, (rows, columns)), shape=(first, len(self._columns)))

    def _entries(self, block: Block) -> _Entries:
        if isinstance(block, Identity):
            rows, columns = np.hstack([self._identity(context, block.names) for context in block.contexts])
            return rows, columns, np.ones(len(rows), np.float32)
        if isinstance(block, Grid):
            own = [[self._column(c, name, block.named) for name in block.names.names] for c in block.contexts]
            rows, traits = np.nonzero(block.matrix)
            amounts = np.tile(block.matrix[rows, traits], len(own))
            return np.tile(rows, len(own)).astype(np.int32), np.array(own, np.int32)[:, traits].ravel(), amounts
        assert isinstance(block, Rows)
        listed = [
            (value, self._column(context, trait, block.named), amount)
            for context in block.contexts
            for value, row in block.rows.items()
            for trait, amount in row.items()
        ]
        table = np.array(listed, np.float64).reshape(-1, 3).T
        return table[0].astype(np.int32), table[1].astype(np.int32), table[2].astype(np.float32)

    def _identity(self, context: str, names: Names) -> NDArray[np.int32]:
        """[2, entries]: rows and columns."""
        if (context, names) not in self._identities:
            known = sorted(self._seen[context].union(self._start.table.get(context, ())) & names.positions.keys())
            pairs = [(row, self._column(context, name, True)) for name in known for row in names.positions[name]]
            self._identities[context, names] = np.array(pairs, np.int32).reshape(-1, 2).T
        return self._identities[context, names]

    def log_probabilities(self, change: Scores) -> Scores:
        scores = self.offsets + self.matrix @ change.astype(np.float32)
        scores -= np.maximum.reduceat(scores, self.starts)[self.example_of]
        normalised: Scores = scores - np.log(np.add.reduceat(np.exp(scores), self.starts))[self.example_of]
        return normalised

    def features(self) -> Iterable[tuple[str, str]]:
        return self._columns.keys()

    def table(self, change: Scores) -> Table:
        """The weights so far, changed by this much."""
        table = {context: dict(row) for context, row in self._start.table.items()}
        for (context, trait), amount in zip(self.features(), change.tolist(), strict=True):
            if abs(amount) >= _LEAST_WEIGHT:
                row = table.setdefault(context, {})
                row[trait] = round(row.get(trait, 0.0) + amount, _DECIMALS)
        return table
