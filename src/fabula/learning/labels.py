"""Labelled stories: their gold events, checked against the text and the domain."""

import warnings
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, NonNegativeInt, ValidationError, model_validator

from fabula.domain.arguments import entity_problem, event_problem, respelt, slots_problem, spelt
from fabula.domain.model import Domain, Value
from fabula.domain.words import split_name
from fabula.errors import FabulaWarning, InputError
from fabula.learning.anchors import Anchor, Anchors, Place, Quote, has_words
from fabula.narratives import STORY_FILE, Narrative, json_rows
from fabula.texts.segments import Kind, Span, overlap
from fabula.world.act import Act

GOLD_FILE = "gold.jsonl"
RELINK = "mention"  # the origin of a row that says whom a word means
_NO_LABELS = ("rule", "gap", "skipped", "fact")  # the origins of the other rows that `ground` writes
_SHAPE = "A label has a 'sentence' and a 'span' as [start, end], an 'action' and 'args'."

Row = tuple[str | Path | None, int | None, Any]  # with its file and line
Parsed = TypeVar("Parsed", bound=BaseModel)


class _Placed(BaseModel):
    model_config = ConfigDict(frozen=True)

    sentence: tuple[NonNegativeInt, NonNegativeInt]
    span: tuple[NonNegativeInt, NonNegativeInt]
    quote: Quote | None = None  # by which the span is found again in an edited text
    pinned: bool = False  # a correction from the workbench, which says nothing about the words around it
    repeated: bool = False  # its sentence has a twin in the text
    lost: bool = False  # its words are no longer in the text
    gap: tuple[NonNegativeInt, NonNegativeInt] | None = None  # what the workbench saw take their place

    @property
    def anchor(self) -> Anchor | None:
        return self.quote and Anchor(Place(self.sentence, self.span), self.quote, self.repeated, self.lost)


class Relink(_Placed):
    """The entities that a mention's head word refers to."""

    entities: tuple[str, ...]
    was: tuple[str, ...] | None = None  # what the model had made of it


class Label(_Placed):
    """One gold event. Without an action, it says that its span holds no event."""

    action: str | None
    args: dict[str, Value | None] = {}
    also: tuple[str, ...] = ()
    implied: tuple[str, ...] = ()
    optional: bool = False
    partial: bool = False  # only the sentences that have a label were reviewed
    fillers: dict[str, str] = {}  # by slot, the word of its sentence that the value of a correction rests on
    read_by: str | None = None  # of an event that `ground --llm` wrote

    @model_validator(mode="before")
    @classmethod
    def _with_implied(cls, row: Any) -> Any:
        """A language model also fills slots from afar. Taught as if stated, they would make fabula guess wildly."""
        match row:
            case {"read_by": str(), "args": dict(args), "mentions": dict(mentions)}:
                return {"implied": [slot for slot in args if slot not in mentions]} | row
        return row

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


def gold_name(text_name: str) -> str:
    """The file beside a text that holds its labels and corrections."""
    return GOLD_FILE if text_name == STORY_FILE else f"{text_name}.{GOLD_FILE}"


def _labels_beside(narrative: Narrative) -> str:
    """A gold.jsonl serves a text of any name, unless it belongs to a story.txt."""
    own, folder = gold_name(Path(narrative.source).name), narrative.folder
    return own if folder and any((folder / name).exists() for name in (own, STORY_FILE)) else GOLD_FILE


def read_labels(narrative: Narrative, domain: Domain) -> Labelled:
    """A correction takes the place of the other labels of its trigger."""
    file_name = _labels_beside(narrative) if narrative.line is None else GOLD_FILE
    written = story_rows(narrative, "events", file_name, "labels. Give it a list of 'events'")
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


def validated(kind: type[Parsed], row: Row, remedy: str) -> Parsed:
    file, line, written = row
    try:
        return kind.model_validate(written)
    except ValidationError as failure:
        error = failure.errors()[0]
        where = f"'{'.'.join(map(str, error['loc']))}': " if error["loc"] else ""
        raise InputError(f"{where}{error['msg']}. {remedy}", file, line) from None


def _checked(rows: Iterable[Row], narrative: Narrative, domain: Domain) -> Iterator[Label | Relink]:
    for file, line, written in placed_rows(rows, narrative.text, narrative.kind):
        row, problem = checked_row(written, narrative.text, domain)
        if problem is None:
            yield row
        elif row.pinned or row.lost:
            warnings.warn(f"{file}:{line}: This label is left out. {problem}", FabulaWarning, 2)
        else:
            raise InputError(problem, file, line)


def in_slot_order(action: str, args: Mapping[str, Value], domain: Domain) -> Act:
    return Act(
        action, tuple((slot.name, args[slot.name]) for slot in domain.actions[action].slots if slot.name in args)
    )


def placed_rows(
    rows: Iterable[Row], text: str, kind: Kind | None = None
) -> Iterator[tuple[str | Path | None, int | None, Label | Relink]]:
    """A row that has a quote is moved to where that now stands."""
    anchors = Anchors(text, kind)
    for file, line, row in rows:
        origin = (row.get("origin") if isinstance(row, dict) else None) or "stated"
        if origin not in ("stated", RELINK):
            if origin not in _NO_LABELS:
                problem = f"Its origin is '{origin}'. If it is a label, make that 'stated'."
                warnings.warn(f"{file}:{line}: This row is left out. {problem}", FabulaWarning, 2)
            continue
        shape: type[Label | Relink] = Relink if origin == RELINK else Label
        each = validated(shape, (file, line, row), _SHAPE)
        if each.anchor:
            place = anchors.find(each.anchor)
            each = each.model_copy(update={"lost": place is None} | (place._asdict() if place else {}))
        yield file, line, each


def checked_row(row: Label | Relink, text: str, domain: Domain) -> tuple[Label | Relink, str | None]:
    """The row with its names spelt as in the domain, and what keeps it from being used, with the remedy."""
    row = _respelt_row(row, domain)
    return row, _row_problem(row, text, domain)


def _respelt_row(row: Label | Relink, domain: Domain) -> Label | Relink:
    if isinstance(row, Relink):
        return row.model_copy(update={"entities": tuple(spelt(name, domain.entities) for name in row.entities)})
    if row.action is None:
        return row
    action, args = respelt(row.action, row.filled, domain)
    also = tuple(spelt(name, domain.actions) for name in row.also)
    implied = tuple(spelt(slot, args) for slot in row.implied)
    return row.model_copy(update={"action": action, "args": args, "also": also, "implied": implied})


def _row_problem(row: Label | Relink, text: str, domain: Domain) -> str | None:
    if row.lost and row.quote:
        return f"Its words '{row.quote[1]}' are no longer in their sentence. Put them back, or delete it."
    if problem := offsets_problem(text, row.sentence, row.span):
        return problem
    if isinstance(row, Relink):
        return next(filter(None, (entity_problem(name, domain) for name in row.entities)), None)
    if problem := event_problem(row.action, row.filled, domain, row.also):
        return problem
    # A label may bend the domain, but a pinned event goes on to the user's engine.
    if not row.pinned or not row.action:
        return None
    return _filler_problem(row, row.action, text, domain) or slots_problem(row.action, row.filled, domain)


def _filler_problem(row: Label, action: str, text: str, domain: Domain) -> str | None:
    sentence = text[slice(*row.sentence)]
    for slot in domain.actions[action].slots:
        if (word := row.fillers.get(slot.name)) is None:
            continue
        if (value := row.filled.get(slot.name)) is None:
            if slot.required:
                return f"Its {slot.name} is '{word}', which now means nobody who fits. Relink that word, or delete it."
            continue
        entity = domain.entities.get(str(value))
        names = (word, split_name(str(value)), *(entity.aliases if entity else ()))
        if not any(has_words(sentence, name) for name in names):
            return f"Its {slot.name}, '{word}', is no longer in its sentence. Put that back, or correct it again."
    return None


def offsets_problem(text: str, *spans: Span) -> str | None:
    for start, end in spans:
        if not start <= end <= len(text):
            return (
                f"The offsets [{start}, {end}] are not within the text, which has {len(text)} characters. "
                "If the text was edited after it was labelled, restore it or label it again."
            )
    return None
