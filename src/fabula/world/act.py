"""An action with its arguments."""

from typing import NamedTuple

from fabula.domain.model import Value


class Act(NamedTuple):
    action: str
    args: tuple[tuple[str, Value], ...] = ()  # the filled slots, in declared order

    def __str__(self) -> str:
        return f"{self.action}({', '.join(f'{slot}={value}' for slot, value in self.args)})"
