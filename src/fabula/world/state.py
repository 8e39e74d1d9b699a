"""What is known at one moment."""

from collections.abc import Mapping
from types import EllipsisType
from typing import Any, Final

from fabula.domain.model import Fact

# A plain fact has a cell of its own, which holds True, False or None (unknown). The facts that differ only in a
# single-valued slot share a cell. It holds the one true value, False if there is none, or else the values ruled out.
Content = bool | str | frozenset[str] | None


class State:
    """An immutable set of true, false and unknown facts, which only its `World` can read.

    It holds just the cells that differ from what the world's first states share, so equal knowledge is an equal state.
    """

    __slots__ = ("_hash", "cells", "complete", "found", "memo")

    def __init__(self, cells: Mapping[Fact, Content], complete: bool, hashed: int | None = None) -> None:
        self.cells: Final = cells
        self.complete: Final = complete
        self._hash = sum(map(hash, cells.items())) if hashed is None else hashed
        self.memo: dict[Fact, bool | None] = {}  # the derived facts that have been worked out
        self.found: dict[tuple[str | None, ...], list[Fact]] = {}  # the true facts of each pattern that was looked up

    def replaced(self, writes: Mapping[Fact, Content | EllipsisType]) -> "State":
        """An ellipsis removes a cell. The hash is a sum, so that a long story's need not be worked out afresh."""
        cells, hashed = dict(self.cells), self._hash
        for cell, content in writes.items():
            if cell in cells:
                hashed -= hash((cell, cells.pop(cell)))
            if content is not ...:
                cells[cell] = content
                hashed += hash((cell, content))
        return State(cells, self.complete, hashed)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and self.cells == other.cells and self.complete == other.complete

    def __reduce__(self) -> tuple[Any, ...]:
        return State, (self.cells, self.complete)  # strings hash differently in another process

    def __repr__(self) -> str:
        return f"State({self.cells!r}, complete={self.complete})"
