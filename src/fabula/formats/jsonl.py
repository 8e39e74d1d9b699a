"""Events as JSON Lines."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict
from typing import Any

from fabula.decoding.events import Event, Skipped
from fabula.decoding.pipeline import Item
from fabula.decoding.playthrough import Step
from fabula.domain.model import Fact
from fabula.formats.output import Output
from fabula.grounding.facts import Stated


def fact_text(fact: Fact) -> str:
    return f"{fact[0]}({', '.join(fact[1:])})" if fact[1:] else fact[0]


def event_row(event: Event) -> dict[str, Any]:
    row: dict[str, Any] = {"source": event.source, "id": event.id, "sentence": list(event.sentence)}
    row |= {"span": list(event.span)} if event.span else {}
    row |= {"action": event.action, "args": dict(event.args), "probability": round(event.probability, 4)}
    row |= {"origin": event.origin, "mentions": {slot: list(span) for slot, span in event.mentions.items()}}
    readings = [
        {"events": [{"action": action, "args": dict(args)} for action, args in each.events], "share": each.share}
        for each in event.alternatives
    ]
    extras: dict[str, Any] = {
        "with": event.with_,
        "time": event.time,
        "from": event.from_,
        "speech": event.speech,
        "broken": list(event.broken),
        "readings": readings,
        "read_by": event.read_by,
    }
    extras["scene"] = event.scene and {key: value for key, value in asdict(event.scene).items() if value}
    return row | {key: value for key, value in extras.items() if value}


def skipped_row(skipped: Skipped) -> dict[str, Any]:
    place = {"source": skipped.source, "sentence": list(skipped.sentence), "span": list(skipped.span)}
    return place | {"origin": "skipped", "reason": skipped.reason}


def _changes(changes: Mapping[Fact, bool | None]) -> dict[str, dict[str, bool | None]]:
    return {"changes": {fact_text(fact): value for fact, value in changes.items()}}


def jsonl_lines(items: Iterable[Item], output: Output) -> Iterator[str]:
    sentence = (0, 0)
    for item in items:
        if isinstance(item, Skipped):
            row = skipped_row(item) if output.skipped else None
        elif not isinstance(item, Step):
            row, sentence = None, item.span
        elif isinstance(item.what, Stated):
            fact = {"source": output.source, "sentence": list(sentence), "origin": "fact"}
            row = fact | _changes(item.changes) if output.states else None
        else:
            row = event_row(item.what) | (_changes(item.changes) if output.states else {})
        if row:
            # Only printable characters go out as they are, so that a terminal or a line splitter finds nothing odd.
            line = json.dumps(row, ensure_ascii=False)
            yield (line if line.isprintable() else "".join(map(_printable, line))) + "\n"


def _printable(character: str) -> str:
    """Not the whole row in ASCII, for Godot 3 does not join the two halves of an escaped emoji."""
    return character if character.isprintable() else json.dumps(character)[1:-1]
