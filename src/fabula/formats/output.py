"""What a writer needs besides one text's items."""

from dataclasses import dataclass

from fabula.domain.model import Domain


@dataclass(frozen=True)
class Output:
    source: str
    text: str
    domain: Domain
    skipped: bool = False  # whether to list the clauses that gave no event
    states: bool = False  # whether to say what each event changed
    width: int = 120  # of a table


def printable(text: str) -> str:
    """One line that cannot move a terminal's cursor or change its colours."""
    return "".join(sign if sign.isprintable() else "\N{REPLACEMENT CHARACTER}" for sign in " ".join(text.split()))
