"""Events as a PDDL plan."""

import re
from collections.abc import Iterable, Iterator

from fabula.decoding.events import Event, Skipped
from fabula.domain.model import Domain, Value

EMPTY = "_"  # stands for an optional slot without a value, so that the others keep their positions


def plan_lines(rows: Iterable[Event | Skipped], domain: Domain, text: str | None = None) -> Iterator[str]:
    """One `(action argument ...)` a line. With the story's text, each sentence stands above its events.

    Comments have lines of their own, because some validators refuse one after a step.
    """
    sentence = None
    for row in rows:
        if text is not None and row.sentence != sentence:
            sentence = row.sentence
            yield comment(text[slice(*sentence)])
        if isinstance(row, Skipped):
            yield comment(f"skipped: {row.reason}")
            continue
        if row.time:
            yield comment(f"{row.time}: {row}")
            continue
        if row.origin != "stated":
            yield comment(row.origin)
        if row.broken:
            yield comment(f"does not hold: {', '.join(row.broken)}")
        values = [row.action, *(row.args.get(slot.name) for slot in domain.actions[row.action].slots)]
        names = [EMPTY if value is None else _name(value) for value in values]
        for value, name in zip(values, names, strict=True):
            if value is not None and name != str(value):
                yield comment(f"{name} stands for: {value}")
        yield f"({' '.join(names)})\n"


def comment(words: str) -> str:
    """One line, whatever breaks or control characters the words hold."""
    return f"; {' '.join(''.join(sign if sign.isprintable() else ' ' for sign in words).split())}\n"


def _name(value: Value) -> str:
    """The value as one word. A name that came from PDDL already is one, and stays as it is."""
    visible = "".join(sign if sign.isprintable() else " " for sign in str(value))
    name = "-".join(re.findall(r"[^\s();?]+", visible))
    return name if name not in ("", EMPTY) else "unnamed"
