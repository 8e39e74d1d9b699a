"""How a template's own quotation marks stand around each of its placeholders."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

HOLE = "\0"  # stands for a placeholder
_PIECE = re.compile(
    r"""
      (?P<comment> (?<!\S) (?:\#|//) [^\n\0]* $ )
    | \\ [^\0]
    | (?P<apostrophe> (?<=[\w\0]) ' (?=(?:s|t|d|m|ll|re|ve)\b) | (?<=s) ' (?=\s) )
    | (?P<mark> ["'`] ) (?P<inside> (?: \\. | (?!(?P=mark)) [^\\] )* ) (?P=mark)
    | (?P<stray> ["'`] )
    | (?P<here> << -? [ ]* ["']? (?P<end> \w+ ) ["']? (?= .* ^ \s* (?P=end) $ ) )
    | \0
    """,
    re.VERBOSE | re.MULTILINE | re.DOTALL,
)
_PREFIXED = re.compile(r"[\w$@]")  # f"…", r'…' and $"…" have escapes of their own
_NESTED = re.compile(r"\$[({]|`|[\\$]\Z")


@dataclass(frozen=True)
class Place:
    mark: str  # of the quotation around it, if any
    has_apostrophe: bool  # somewhere outside the template's quotations, where a shell takes it for a quote
    is_unclear: bool  # any sign may mean something here


def places(template: str) -> Iterator[Place]:
    """One for each `HOLE`."""
    pieces = list(_PIECE.finditer(template))
    has_apostrophe = any(piece["apostrophe"] for piece in pieces)
    is_broken = any(piece["stray"] for piece in pieces)
    in_document = False
    for piece in pieces:
        in_document |= bool(piece["here"])
        is_unclear, previous = is_broken or in_document, template[: piece.start()][-1:]
        if piece[0] == HOLE:
            yield Place("", has_apostrophe, is_unclear or previous in ("\\", "$"))
        for hole in re.finditer(HOLE, piece["inside"] or ""):
            is_special = (
                piece["mark"] == "`" or _PREFIXED.match(previous) or _NESTED.search(hole.string[: hole.start()])
            )
            yield Place(piece["mark"], has_apostrophe, is_unclear or bool(is_special))
