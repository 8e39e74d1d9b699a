"""What a writer needs besides one text's items."""

import re
from dataclasses import dataclass

from fabula.domain.model import Domain

# Control characters, lone surrogates, and the marks that reorder the rest of a line.
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


@dataclass(frozen=True)
class Output:
    source: str
    text: str
    domain: Domain
    skipped: bool = False  # whether to list the clauses that gave no event
    states: bool = False  # whether to say what each event changed
    all_times: bool = False  # whether a script also has flashbacks, habits and dreams
    width: int = 120  # of a table


def printable(text: str) -> str:
    """One line that cannot move a terminal's cursor or change its colours. Joiners and soft hyphens are spelling."""
    return _UNSAFE.sub("\N{REPLACEMENT CHARACTER}", " ".join(text.split()))
