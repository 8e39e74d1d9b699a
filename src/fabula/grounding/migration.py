"""Opens a model of format 1, which held that release's shipped weights as well as what its user taught."""

import gzip
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from pydantic_core import from_json

from fabula.grounding.loglinear import Part, Table, Tables, combined

Weight = tuple[Part, str, str, float]  # with its context and trait

_RELEASED = Path(__file__).parent / "data" / "release-1.model"
# The reader is far surer than the features that a verb's weights had to outweigh, so corrections are multiplied.
# The weights of a large corpus are many and small, and are left nearly as they are.
_SURER, _FEW_VERBS = 5.0, 50

_ACTIONS = re.compile(
    r"prior$|after |line prior$|line with |verb=\S+(?: (?:speech|no object|with \S+|object is [a-z+]+|\w+=\S+))?$"
)
_LINE_SLOTS = re.compile(r"line (?:near |saying |\S+ of )")
_LINE_TRAITS_GONE = re.compile(r"all words of a name|shared name|broken up|empty with no one named")
_STANDING = re.compile(r"(subject|object|indirect|oblique \w+|empty)(?: (?:of|after) (\S+))?")
_STANDINGS_GONE = re.compile(
    r"(?:subject|object|indirect|oblique|empty|number|text|log|only by|after a|apposition|last as|fitting rank|in) .*"
    r"|.*\b(?:ago|salience|frequency|spoken?|speaks|oblique|phrase|elsewhere|possessor|reflexive|like the slot)\b.*"
)
_WHAT: dict[Part, str] = {"link": "whom words refer to", "action": "actions", "slot": "slots", "decoder": "decoding"}


def from_format_1(stored: Tables, features: str) -> tuple[Tables, str]:
    """What was taught, and what to tell the user of any that is lost."""
    taught = _taught(stored)
    kept: dict[Part, Table] = {}
    if features == "paper":  # its features are all still there, and it started from nothing
        kept = {part: stored.get(part, {}) for part in ("action", "slot")}
        taught = {part: table for part, table in taught.items() if part not in kept}
    tables: dict[Part, dict[str, dict[str, float]]] = {}
    lost, verbs = Counter[Part](), sum(bool(re.fullmatch(r"verb=\S+", context)) for context in taught.get("action", ()))
    surer = 1 + (_SURER - 1) * min(_FEW_VERBS / max(verbs, 1), 1)
    for weight in _weights(taught):
        if (carried := _carried(*weight)) is None:
            lost[weight[0]] += 1
        else:
            row = tables.setdefault(carried[0], {}).setdefault(carried[1], {})
            row[carried[2]] = row.get(carried[2], 0.0) + carried[3] * (surer if carried[1].startswith("verb=") else 1)
    return {**tables, **kept}, _notice(lost) if lost else ""


def _taught(stored: Tables) -> Tables:
    """A model that was trained from scratch lacks most of the shipped contexts, and shares only those set by hand."""
    released: Tables = from_json(gzip.decompress(_RELEASED.read_bytes()))["weights"]
    start: dict[Part, Table] = {}
    for part, table in released.items():
        own = stored.get(part, {})
        shared = {context: row for context, row in table.items() if context in own}
        is_adapted = part == "decoder" or len(shared) == len(table)
        start[part] = shared if is_adapted else {c: row for c, row in shared.items() if c.startswith("line")}
    return combined(stored, start, -1)


def _weights(tables: Tables) -> Iterator[Weight]:
    for part, table in tables.items():
        yield from ((part, context, trait, weight) for context, row in table.items() for trait, weight in row.items())


def _carried(part: Part, context: str, trait: str, weight: float) -> Weight | None:
    """The weight of today's feature with the same meaning, if there is one."""
    if part == "action" and _ACTIONS.match(context):
        return part, context, trait, weight
    if part == "slot":
        return _of_slot(context, trait, weight)
    if part == "decoder" and context.startswith(("reading", "world", "line world")):
        return part, context, trait, weight
    return None


def _of_slot(context: str, trait: str, weight: float) -> Weight | None:
    if context == "line slot" or _LINE_SLOTS.match(context):
        return None if _LINE_TRAITS_GONE.fullmatch(trait) else ("slot", context, trait, weight)
    if not re.fullmatch(r"slot .+ of .+", context):
        return None
    if standing := _STANDING.fullmatch(trait):
        return "slot", f"verb={standing[2]} {context}" if standing[2] else context, standing[1], weight
    return None if _STANDINGS_GONE.fullmatch(trait) else ("slot", context, trait, weight)


def _notice(lost: Counter[Part]) -> str:
    counts = ", ".join(f"{count:,} on {_WHAT[part]}" for part, count in lost.items())
    return (
        "This model is from fabula 0.1. What it was taught about words and names still holds, but some weights "
        f"were for features that the reader has replaced, and are left out: {counts}. "
        "To have all of it again, repeat the `fabula train` or `fabula learn` that made it."
    )
