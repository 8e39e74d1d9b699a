"""What is known at one moment."""

from collections.abc import Mapping
from typing import Any, Final

from fabula.domain.model import Fact

# A plain fact has a cell of its own, which holds True, False or None (unknown). The facts that differ only in a
# single-valued slot share a cell. It holds the one true value, False if there is none, or else the values ruled out.
Content = bool | str | frozenset[str] | None


class State:
    """An immutable set of true, false and unknown facts, which only its `World` can read.

    It holds just the cells that differ from what the world's first states share, so equal knowledge is an equal state.
    """

    __slots__ = ("_hash", "cells", "complete", "memo")

    def __init__(self, cells: Mapping[Fact, Content], complete: bool) -> None:
        self.cells: Final = cells
        self.complete: Final = complete
        self._hash = hash((frozenset(self.cells.items()), complete))
        self.memo: dict[Fact, bool | None] = {}  # the derived facts that have been worked out

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and self.cells == other.cells and self.complete == other.complete

    def __reduce__(self) -> tuple[Any, ...]:
        return State, (self.cells, self.complete)  # strings hash differently in another process

    def __repr__(self) -> str:
        return f"State({self.cells!r}, complete={self.complete})"
