"""The workbench's corrections in a gold.jsonl, as pins. Labels without its mark are never pinned."""

import warnings
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from fabula.decoding.pins import Pins
from fabula.domain.model import Domain
from fabula.errors import FabulaWarning, InputError
from fabula.learning.labels import Label, Relink, placed_rows, row_problem
from fabula.narratives import json_rows
from fabula.reading.cues import Span
from fabula.world.act import Act


def is_pinned(row: Any) -> bool:
    return isinstance(row, Mapping) and row.get("pinned") is True


def read_pins(path: Path, text: str, domain: Domain) -> Pins:
    """A correction that no longer fits the text or the domain is passed over with a warning."""
    rows = list(json_rows(path))
    if not any(is_pinned(row) for _, row in rows):
        return Pins()
    for _, row in rows:
        if isinstance(row, InputError):
            raise row
    usable = []
    for _, line, each in placed_rows(((path, line, row) for line, row in rows if is_pinned(row)), text):
        if problem := row_problem(each, text, domain):
            warnings.warn(f"{path}:{line}: This correction is left out. {problem}", FabulaWarning, 2)
        else:
            usable.append(each)
    return pins_of(usable, domain)


def pins_of(corrections: Iterable[Label | Relink], domain: Domain) -> Pins:
    events: dict[Span, tuple[Act, ...]] = {}
    links: dict[Span, tuple[str, ...]] = {}
    for each in corrections:
        if isinstance(each, Relink):
            links[each.span] = each.entities
        elif each.action is None:
            events.setdefault(each.span, ())
        else:
            slots = [slot.name for slot in domain.actions[each.action].slots if slot.name in each.filled]
            act = Act(each.action, tuple((slot, each.filled[slot]) for slot in slots))
            events[each.span] = (*events.get(each.span, ()), act)
    return Pins(events, links)
