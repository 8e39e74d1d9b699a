"""Labelled stories: their gold events, checked against the text and the domain."""

import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, NonNegativeInt, ValidationError

from fabula.decoding.pins import overlap
from fabula.domain.model import NUMBER, TEXT, Domain, Value
from fabula.domain.names import Names
from fabula.errors import FabulaWarning, InputError, suggest
from fabula.learning.anchors import Anchors, Place, Quote
from fabula.narratives import Narrative, json_rows

GOLD_FILE = "gold.jsonl"
RELINK = "mention"  # the origin of a row that says whom a word means

Row = tuple[str | Path | None, int | None, Any]  # with its file and line


class _Placed(BaseModel):
    model_config = ConfigDict(frozen=True)

    sentence: tuple[NonNegativeInt, NonNegativeInt]
    span: tuple[NonNegativeInt, NonNegativeInt]
    quote: Quote | None = None  # by which the span is found again in an edited text
    pinned: bool = False  # a correction from the workbench, which says nothing about the words around it
    lost: bool = False  # its quote is no longer in the text; worked out when it is read


class Relink(_Placed):
    """The entities that a mention's head word refers to."""

    entities: tuple[str, ...]


class Label(_Placed):
    """One gold event. Without an action, it says that its span holds no event."""

    action: str | None
    args: dict[str, Value | None] = {}
    also: tuple[str, ...] = ()
    implied: tuple[str, ...] = ()
    optional: bool = False
    partial: bool = False  # only the sentences that have a label were reviewed

    @property
    def filled(self) -> dict[str, Value]:
        return {slot: value for slot, value in self.args.items() if value is not None}


@dataclass(frozen=True)
class Labelled:
    narrative: Narrative
    domain: Domain
    labels: tuple[Label, ...]
    relinks: tuple[Relink, ...] = ()

    @property
    def whole_lines(self) -> bool:
        """Whether the labels are of lines, not of trigger words."""
        return bool(self.labels) and all(label.span == label.sentence and not label.pinned for label in self.labels)


def read_labels(narrative: Narrative, domain: Domain) -> Labelled:
    """A correction takes the place of the other labels of its trigger."""
    written = story_rows(narrative, "events", GOLD_FILE, "labels. Give it a list of 'events'")
    rows = list(_checked(written, narrative, domain))
    labels = [row for row in rows if isinstance(row, Label)]
    pinned = [label.span for label in labels if label.pinned]
    kept = tuple(label for label in labels if label.pinned or not any(overlap(label.span, span) for span in pinned))
    return Labelled(narrative, domain, kept, tuple(row for row in rows if isinstance(row, Relink)))


def story_rows(narrative: Narrative, key: str, file_name: str, lacking: str) -> Iterator[Row]:
    """The list under `key` in a corpus row, or else the lines of the file beside the text."""
    if narrative.line is not None:
        if not isinstance(rows := narrative.row.get(key), list):
            problem = f"Row '{narrative.source}' has no {lacking}, or use `fabula learn`."
            raise InputError(problem, narrative.file, narrative.line)
        yield from ((narrative.file, narrative.line, row) for row in rows)
        return
    if narrative.folder is None or not (path := narrative.folder / file_name).exists():
        raise InputError(f"There is no {file_name} beside this text. Add one, or use `fabula learn`.", narrative.source)
    for line, row in json_rows(path):
        if isinstance(row, InputError):
            raise row
        yield path, line, row


def _checked(rows: Iterable[Row], narrative: Narrative, domain: Domain) -> Iterator[Label | Relink]:
    for file, line, row in placed_rows(rows, narrative.text):
        if row_problem(row, narrative.text, domain):
            row = _respelt(row, domain)
        if (problem := row_problem(row, narrative.text, domain)) is None:
            yield row
        elif row.pinned or row.lost:
            warnings.warn(f"{file}:{line}: This label is left out. {problem}", FabulaWarning, 2)
        else:
            raise InputError(problem, file, line)


def _respelt(row: Label | Relink, domain: Domain) -> Label | Relink:
    """As in a domain, a name is the same whatever its letter case, spacing and encoding of accents."""
    entities, actions = Names("entity", domain.entities), Names("action", domain.actions)
    if isinstance(row, Relink):
        return row.model_copy(update={"entities": tuple(entities.get(name) or name for name in row.entities)})
    if (action := actions.get(row.action or "")) is None:
        return row
    types, args = {slot.name: slot.type for slot in domain.actions[action].slots}, {}
    for typed, value in row.args.items():
        slot = Names("slot", types).get(typed) or typed
        args[slot] = value if value is None or types.get(slot) in (NUMBER, TEXT) else entities.get(str(value)) or value
    also = tuple(actions.get(name) or name for name in row.also)
    return row.model_copy(update={"action": action, "args": args, "also": also})


def placed_rows(rows: Iterable[Row], text: str) -> Iterator[tuple[str | Path | None, int | None, Label | Relink]]:
    """A row that has a quote is moved to where that now stands."""
    anchors = Anchors(text)
    for file, line, row in rows:
        origin = row.get("origin", "stated") if isinstance(row, dict) else "stated"
        if origin not in ("stated", RELINK):
            continue
        try:
            each: Label | Relink = Relink.model_validate(row) if origin == RELINK else Label.model_validate(row)
        except ValidationError as failure:
            error = failure.errors()[0]
            where = f"'{error['loc'][0]}': " if error["loc"] else ""
            remedy = "A label has a 'sentence' and a 'span' as [start, end], an 'action' and 'args'."
            raise InputError(f"{where}{error['msg']}. {remedy}", file, line) from None
        if each.quote:
            place = anchors.find(Place(each.sentence, each.span), each.quote)
            each = each.model_copy(update={"lost": place is None} | (place._asdict() if place else {}))
        yield file, line, each


def row_problem(row: Label | Relink, text: str, domain: Domain) -> str | None:
    """What keeps a row from being used, with the remedy."""
    if row.lost and row.quote:
        return f"Its words '{row.quote[1]}' are no longer in their sentence. Put them back, or delete it."
    if isinstance(row, Label):
        problem = _misplaced(row, text) or event_problem(row.action, row.filled, domain, row.also)
        return problem or (_unplayable(row, domain) if row.pinned else None)
    for name in row.entities:
        if name not in domain.entities:
            return f"The domain has no entity '{name}'. {suggest(name, domain.entities)}"
    return _misplaced(row, text)


def _unplayable(label: Label, domain: Domain) -> str | None:
    """A label may bend the domain, but a pinned event goes on to the user's engine."""
    for slot in domain.actions[label.action].slots if label.action else ():
        value = label.filled.get(slot.name)
        if slot.type in (NUMBER, TEXT):
            continue
        if value is None and slot.required:
            return f"The action '{label.action}' needs its '{slot.name}'. Fill that in."
        if value is not None and slot.type not in domain.types_of(str(value)):
            return f"The '{slot.name}' of '{label.action}' takes the type '{slot.type}'. Give that to '{value}'."
    return None


def _misplaced(label: _Placed, text: str) -> str | None:
    for start, end in (label.sentence, label.span):
        if not start <= end <= len(text):
            return (
                f"The offsets [{start}, {end}] are not within the text, which has {len(text)} characters. "
                "If the text was edited after it was labelled, restore it or label it again."
            )
    return None


def event_problem(action: str | None, args: dict[str, Value], domain: Domain, also: Iterable[str] = ()) -> str | None:
    """What keeps this from being an event of the domain, with the remedy."""
    for name in filter(None, (action, *also)):
        if name not in domain.actions:
            return f"The domain has no action '{name}'. {suggest(name, domain.actions)}"
    types = {slot.name: slot.type for slot in domain.actions[action].slots} if action else {}
    for slot, value in args.items():
        if slot not in types:
            return f"The action '{action}' has no slot '{slot}'. {suggest(slot, types)}"
        if types[slot] not in (NUMBER, TEXT) and value not in domain.entities:
            return f"The domain has no entity '{value}'. {suggest(str(value), domain.entities)}"
    return None
