"""What every kind of text becomes before it is cut into sentences. What is not story gets no block."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from fabula.texts.segments import Slug, Span

_LINE = re.compile(r"[^\r\n\x85\u2028\u2029\f]*(?:\r\n|[\r\n\x85\u2028\u2029\f]|$)")


class Part(NamedTuple):
    """A stretch of a script's line."""

    span: Span
    is_direction: bool = False


@dataclass(frozen=True, slots=True)
class Block:
    span: Span
    kind: Literal["prose", "script", "heading", "command"] = "prose"  # a command is typed at a game's prompt
    speaker: Span | None = None
    parts: tuple[Part, ...] = ()  # all that follows the speaker's name
    simultaneous: bool = False  # spoken over the line before it
    slug: Slug | None = None  # if it opens a scene
    unbroken: int = 0  # no sentence ends before this offset


def trimmed(text: str, span: Span) -> Span:
    inside = text[span[0] : span[1]]
    start = span[1] - len(inside.lstrip())
    return start, start + len(inside.strip())


def lines(text: str) -> Iterator[Span]:
    """Every line without the space around it, the empty ones too."""
    return (trimmed(text, line.span()) for line in _LINE.finditer(text))


def stanzas(text: str) -> list[list[Span]]:
    """The runs of lines between empty ones."""
    found: list[list[Span]] = [[]]
    for start, end in lines(text):
        if start < end:
            found[-1].append((start, end))
        elif found[-1]:
            found.append([])
    return found if found[-1] else found[:-1]
