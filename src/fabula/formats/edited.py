"""Reads events back from JSON Lines, as `fabula ground` wrote them and someone then corrected them."""

from difflib import get_close_matches
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, ValidationError

from fabula.decoding.events import Event
from fabula.decoding.scenes import Scene
from fabula.domain.arguments import event_problem, respelt
from fabula.domain.model import NUMBER, TEXT, Domain, Value
from fabula.errors import InputError
from fabula.narratives import Narrative, json_rows
from fabula.reading.cues import Time

_Span = tuple[NonNegativeInt, NonNegativeInt]
_FAULTS_LISTED = 20
_EXAMPLE = 'A row needs no more than {"action": "walk", "args": {"subject": "ann"}}.'


class _Row(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    action: str
    args: dict[str, Value | None] = {}
    id: str | None = None
    with_: str | None = Field(None, alias="with")
    sentence: _Span | None = None
    span: _Span | None = None
    mentions: dict[str, _Span] = {}
    speech: str | None = None
    time: Time | None = None
    from_: str | None = Field(None, alias="from")
    scene: Scene | None = None
    probability: float = 1.0
    origin: Literal["stated", "rule", "gap"] = "stated"


_KEYS = [field.alias or name for name, field in _Row.model_fields.items()]


def read_events(path: Path, narrative: Narrative, domain: Domain) -> list[Event]:
    """The file's events for this text, in the order of its lines. All faults are reported at once."""
    rows = list(json_rows(path))
    sources = {str(row["source"]) for _, row in rows if isinstance(row, dict) and "source" in row}
    if len(sources) > 1 and narrative.source not in sources:
        problem = f"It has the events of {len(sources)} texts, and none is '{narrative.source}'. Keep those of one."
        raise InputError(problem, path)
    events: dict[int, Event] = {}
    faults: dict[int, str] = {}
    for line, row in rows:
        if isinstance(row, InputError):
            faults[line] = row.problem
        elif _is_event(row) and (len(sources) < 2 or str(row.get("source", narrative.source)) == narrative.source):
            try:
                events[line] = _event(row, line, narrative, domain)
            except InputError as fault:
                faults[line] = fault.problem
    if faults:
        (first, problem), *rest = faults.items()
        listed = [f"{path}:{line}: {other}" for line, other in rest[: _FAULTS_LISTED - 1]]
        more = [f"… and {len(rest) - len(listed)} more."] if rest[len(listed) :] else []
        raise InputError("\n".join([problem, *listed, *more]), path, first)
    if not events:
        raise InputError(f"There are no events in this file. {_EXAMPLE}", path)
    return list(events.values())


def _is_event(row: dict[str, Any]) -> bool:
    """Skipped clauses, stated facts, and labels that say "no event" or whom a word means are not."""
    return row.get("origin") not in ("skipped", "fact", "mention") and row.get("action", "") is not None


def _event(fields: dict[str, Any], line: int, narrative: Narrative, domain: Domain) -> Event:
    for key in fields.keys() - _KEYS:
        for meant in get_close_matches(key.lower(), _KEYS, n=1, cutoff=0.8):
            raise InputError(f"An event has no '{key}'. Did you mean '{meant}'?")
    try:
        row = _Row.model_validate(fields)
    except ValidationError as failure:
        error = failure.errors()[0]
        raise InputError(f"'{error['loc'][0]}': {error['msg']}. {_EXAMPLE}") from None
    filled = {slot: value for slot, value in row.args.items() if value is not None and value != ""}
    action, args = respelt(row.action, filled, domain)
    args = _checked_arguments(action, args, domain)
    for start, end in filter(None, (row.sentence, row.span, *row.mentions.values())):
        if not start <= end <= len(narrative.text):
            raise InputError(
                f"The offsets [{start}, {end}] are not within {narrative.source}, which has {len(narrative.text)} "
                "characters. Give the text that these events came from, or remove the offsets."
            )
    return Event(
        source=narrative.source,
        id=row.id or f"line {line}",
        sentence=row.sentence or row.span or (0, 0),
        span=row.span,
        action=action,
        args=args,
        probability=row.probability,
        origin=row.origin,
        with_=row.with_,
        mentions=row.mentions,
        speech=row.speech,
        time=row.time,
        from_=row.from_,
        scene=row.scene,
    )


def _checked_arguments(action: str, args: dict[str, Value], domain: Domain) -> dict[str, Value]:
    """In the order declared. A group may fill a slot that one of its members could."""
    if problem := event_problem(action or "''", args, domain):
        raise InputError(problem)
    slots = {slot.name: slot for slot in domain.actions[action].slots}
    for slot in slots.values():
        if slot.required and slot.name not in args:
            raise InputError(f"The action '{action}' needs the slot '{slot.name}'. Add it to 'args'.")
    for name in (name for name in args if slots[name].type not in (NUMBER, TEXT)):
        entity, wanted = domain.entities[str(args[name])], slots[name].type
        if not any(wanted in domain.types_of(one) for one in (entity.name, *entity.members)):
            raise InputError(
                f"The slot '{name}' of '{action}' takes the type '{wanted}', which '{entity.name}' does not have. "
                "Use another slot, or give the entity that type in the domain."
            )
    return {name: args[name] for name in slots if name in args}
