"""What is known at one moment."""

from collections.abc import Mapping
from typing import Any

from fabula.domain.model import Fact

# A plain fact has a cell of its own, which holds True, False or None (unknown). The facts that differ only in a
# single-valued slot share a cell. It holds the one true value, False if there is none, or else the values ruled out.
Content = bool | str | frozenset[str] | None


class State:
    """An immutable set of true, false and unknown facts, which only its `World` can read.

    It holds just the cells that differ from what the world's first states share, so equal knowledge is an equal state.
    """

    __slots__ = ("_cells", "_complete", "_hash", "memo")

    def __init__(self, cells: Mapping[Fact, Content] | None = None, complete: bool = False) -> None:
        self._cells = cells or {}
        self._complete = complete
        self._hash = hash((frozenset(self._cells.items()), complete))
        self.memo: dict[Any, Any] = {}  # what has been worked out from the cells

    @property
    def cells(self) -> Mapping[Fact, Content]:
        return self._cells

    @property
    def complete(self) -> bool:
        return self._complete

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and self._cells == other._cells and self._complete == other._complete

    def __reduce__(self) -> tuple[Any, ...]:
        return State, (self._cells, self._complete)  # strings hash differently in another process

    def __repr__(self) -> str:
        return f"State({self._cells!r}, complete={self._complete})"
