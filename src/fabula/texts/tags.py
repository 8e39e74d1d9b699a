"""The tags and character data of HTML or XML, each with its place."""

import re
from html import unescape
from html.parser import HTMLParser
from itertools import pairwise
from typing import Literal, NamedTuple

from fabula.texts.segments import Span

Sort = Literal["open", "close", "text", "entity", "other"]


class Piece(NamedTuple):
    span: Span
    sort: Sort
    value: str  # a tag's name in lower case, or the characters meant
    attributes: dict[str, str | None]


class _Scanner(HTMLParser):
    def __init__(self, text: str) -> None:
        super().__init__(convert_charrefs=False)
        self.found: list[tuple[int, Sort, str, dict[str, str | None]]] = []
        self._line_starts = [0, *(found.end() for found in re.finditer("\n", text))]

    def _note(self, sort: Sort, name: str = "", attributes: list[tuple[str, str | None]] | None = None) -> None:
        line, column = self.getpos()
        self.found.append((self._line_starts[line - 1] + column, sort, name, dict(attributes or ())))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._note("open", tag, attrs)

    def handle_endtag(self, tag: str) -> None:
        self._note("close", tag)

    def handle_data(self, data: str) -> None:
        self._note("text")

    def handle_entityref(self, name: str) -> None:
        self._note("entity")

    def handle_comment(self, data: str) -> None:
        self._note("other")

    def parse_marked_section(self, i: int, report: int = 1) -> int:
        """As in a browser. The inherited method raises on all but a few keywords."""
        return self.parse_bogus_comment(i)

    handle_charref = handle_entityref
    handle_decl = handle_pi = handle_comment  # type: ignore[assignment]


def pieces(text: str) -> list[Piece]:
    """They cover the whole text."""
    scanner = _Scanner(text)
    scanner.feed(text)
    scanner.close()
    return [
        Piece((start, end), sort, unescape(text[start:end]) if sort in ("text", "entity") else name, attributes)
        for (start, sort, name, attributes), (end, *_) in pairwise([*scanner.found, (len(text), "other", "", {})])
    ]
