"""The workbench's corrections in a gold.jsonl, as pins. Labels without its mark are never pinned."""

import warnings
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from fabula.decoding.pins import Pins
from fabula.domain.model import Domain
from fabula.errors import FabulaWarning, InputError
from fabula.learning.labels import Label, Relink, checked_row, in_slot_order, placed_rows
from fabula.narratives import json_rows
from fabula.texts.segments import Kind, Span
from fabula.world.act import Act


def is_pinned(row: Any) -> bool:
    return isinstance(row, Mapping) and row.get("pinned") is True


def read_pins(path: Path, text: str, domain: Domain, kind: Kind | None = None) -> Pins:
    """A correction that no longer fits the text or the domain is passed over with a warning."""
    rows = list(json_rows(path))
    if not any(is_pinned(row) for _, row in rows):
        return Pins()
    for _, row in rows:
        if isinstance(row, InputError):
            raise row
    usable = []
    for _, line, written in placed_rows(((path, line, row) for line, row in rows if is_pinned(row)), text, kind):
        each, problem = checked_row(written, text, domain)
        if problem:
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
            events[each.span] = (*events.get(each.span, ()), in_slot_order(each.action, each.filled, domain))
    return Pins(events, links)
