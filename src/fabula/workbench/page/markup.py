"""The parts of the page that are too many for widgets. The templates escape every text and name."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from nicegui import ui

from fabula.texts.segments import Span
from fabula.workbench.script import Beat, Line, Reference


class Piece(NamedTuple):
    text: str
    beats: tuple[Beat, ...] = ()
    reference: Reference | None = None


def pieces(line: Line, text: str) -> Iterator[Piece]:
    """A sentence, cut at its triggers and mentions."""
    triggers = {beat.span: tuple(other for other in line.beats if other.span == beat.span) for beat in line.beats}
    marks = [(span, Piece(text[slice(*span)], beats)) for span, beats in triggers.items() if span]
    marks += [(each.place.span, Piece(text[slice(*each.place.span)], (), each)) for each in line.references]
    done, last = line.sentence.span
    for (start, end), piece in sorted(marks, key=lambda mark: mark[0][0]):
        if start >= done:
            yield from (Piece(text[done:start]), piece)
            done = end
    yield Piece(text[done:last])


_ENVIRONMENT = Environment(
    loader=PackageLoader("fabula.workbench.page", "."),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_PARTS = _ENVIRONMENT.get_template("parts.html", globals={"pieces": pieces}).module


def markup(part: str, *values: Any) -> str:
    return str(getattr(_PARTS, part)(*values))


def story_markup(lines: Sequence[Line], text: str, notes: Mapping[Span | None, Sequence[object]]) -> str:
    paragraphs = [line.sentence.paragraph for line in lines]
    opens = [False, *(before < this for before, this in pairwise(paragraphs))]
    return "".join(
        markup("line", line, text, opens[at], notes.get(line.sentence.span, ())) for at, line in enumerate(lines)
    )


def show(part: str, *values: Any) -> ui.html:
    return ui.html(markup(part, *values), sanitize=False)
