"""Labelled stories: their gold events, checked against the text and the domain."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, NonNegativeInt, ValidationError

from fabula.domain.model import NUMBER, TEXT, Domain, Value
from fabula.errors import InputError, suggest
from fabula.narratives import Narrative, json_rows

GOLD_FILE = "gold.jsonl"


class Label(BaseModel):
    """One gold event. Without an action, it says that its span holds no event."""

    model_config = ConfigDict(frozen=True)

    sentence: tuple[NonNegativeInt, NonNegativeInt]
    span: tuple[NonNegativeInt, NonNegativeInt]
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

    @property
    def whole_lines(self) -> bool:
        """Whether the labels are of lines, not of trigger words."""
        return bool(self.labels) and all(label.span == label.sentence for label in self.labels)


def read_labels(narrative: Narrative, domain: Domain) -> Labelled:
    return Labelled(narrative, domain, tuple(_checked(_rows(narrative), narrative, domain)))


def _rows(narrative: Narrative) -> Iterator[tuple[str | Path | None, int | None, Any]]:
    if narrative.line is not None:
        if not isinstance(events := narrative.row.get("events"), list):
            problem = f"Row '{narrative.source}' has no labels. Give it a list of 'events', or use `fabula learn`."
            raise InputError(problem, narrative.file, narrative.line)
        yield from ((narrative.file, narrative.line, event) for event in events)
        return
    if narrative.folder is None or not (path := narrative.folder / GOLD_FILE).exists():
        raise InputError(f"There is no {GOLD_FILE} beside this text. Add one, or use `fabula learn`.", narrative.source)
    for line, row in json_rows(path):
        if isinstance(row, InputError):
            raise row
        yield path, line, row


def _checked(
    rows: Iterable[tuple[str | Path | None, int | None, Any]], narrative: Narrative, domain: Domain
) -> Iterator[Label]:
    for file, line, row in rows:
        if isinstance(row, dict) and row.get("origin", "stated") != "stated":
            continue
        try:
            label = Label.model_validate(row)
        except ValidationError as failure:
            error = failure.errors()[0]
            where = f"'{error['loc'][0]}': " if error["loc"] else ""
            remedy = "A label has a 'sentence' and a 'span' as [start, end], an 'action' and 'args'."
            raise InputError(f"{where}{error['msg']}. {remedy}", file, line) from None
        if problem := _misplaced(label, narrative.text) or event_problem(
            label.action, label.filled, domain, label.also
        ):
            raise InputError(problem, file, line)
        yield label


def _misplaced(label: Label, text: str) -> str | None:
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
