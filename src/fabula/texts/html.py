"""A web page as plain text."""

import re
from collections.abc import Iterator

from fabula.texts.revisions import Edit
from fabula.texts.tags import Piece, pieces

_BLOCKS = "address article aside blockquote body dd div dl dt figure footer header hr main ol p pre section table tr ul"
_CLOSINGS = dict.fromkeys([*_BLOCKS.split(), "li", *(f"h{level}" for level in range(1, 7))], "\n\n")
_CLOSINGS |= {"q": "”", "td": " ", "th": " "}
_OPENINGS = _CLOSINGS | {f"h{level}": "\n\n# " for level in range(1, 7)} | {"li": "\n\n- ", "br": "\n", "q": "“"}
_NOT_STORY = frozenset("button del figcaption nav noscript s script select style svg template textarea title".split())
_START = re.compile(r"(?i)\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype\s+html|html|head|body|p|div|h[1-6]|ul|ol|article)[\s>]")
_SPACE = re.compile(r"\s+")


def is_html(text: str) -> bool:
    return bool(_START.match(text) or re.search(r"(?im)^[ \t]*<p[\s>].*</p>", text))


def html_edits(text: str) -> Iterator[Edit]:
    hidden: list[str] = []
    is_preformatted, is_fresh = False, True  # fresh: nothing is written since the last break
    for piece in pieces(text):
        if piece.sort == "open" and (piece.value in hidden[:1] or (not hidden and piece.value in _NOT_STORY)):
            hidden.append(piece.value)
        if hidden or piece.sort == "other":
            hidden = hidden[:-1] if piece.sort == "close" and piece.value in hidden else hidden
            yield Edit(*piece.span)
        elif piece.sort in ("open", "close"):
            is_preformatted = piece.sort == "open" if piece.value == "pre" else is_preformatted
            written = (_OPENINGS if piece.sort == "open" else _CLOSINGS).get(piece.value, "")
            yield Edit(*piece.span, "" if is_fresh and written == "\n\n" and piece.sort == "open" else written)
            is_fresh = is_fresh or written.startswith("\n\n")
        else:
            is_fresh = is_fresh and not piece.value.strip()
            yield from _characters(text, piece, is_preformatted)


def _characters(text: str, piece: Piece, is_preformatted: bool) -> Iterator[Edit]:
    if piece.sort == "entity":
        yield Edit(*piece.span, piece.value)
    elif not is_preformatted:
        yield from (Edit(*space.span(), " ") for space in _SPACE.finditer(text, *piece.span) if space[0] != " ")
