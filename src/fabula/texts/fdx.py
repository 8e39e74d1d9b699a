"""Final Draft's screenplays. Offsets are into the XML."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from lxml import etree

from fabula.errors import InputError
from fabula.texts.blocks import Block, Part, lines
from fabula.texts.fountain import dialogue_block
from fabula.texts.revisions import Edit, Revision
from fabula.texts.segments import Span
from fabula.texts.sluglines import slug_block
from fabula.texts.tags import pieces

_START = re.compile(r"\s*(?:<\?xml[^>]*>\s*)?<FinalDraft[\s>]")
_STORY = re.compile(r"finaldraft/content/(?:(?:paragraph/)?dualdialogue/)?paragraph")
_BREAK = re.compile(r"[\r\n\x85\u2028\u2029\f]")
_SPOKEN = ("dialogue", "parenthetical", "lyrics", "singing")
_ACTED = ("action", "general", "shot", "transition", "")


@dataclass
class _Paragraph:
    type: str
    simultaneous: bool
    span: Span = (0, 0)


def is_fdx(text: str) -> bool:
    return bool(_START.match(text))


def check_fdx(text: str, source: str) -> None:
    remedy = "Save it again from Final Draft, or name its kind with --kind."
    if not is_fdx(text):
        raise InputError(f"This is not a Final Draft file. {remedy}", source)
    try:
        etree.fromstring(text.encode(errors="replace"), etree.XMLParser(encoding="utf-8", resolve_entities=False))
    except etree.XMLSyntaxError as failure:
        raise InputError(f"This Final Draft file is damaged: {failure.msg}. {remedy}", source, failure.lineno) from None


def read_fdx(text: str) -> tuple[Revision, Iterator[Block]]:
    """The revision has a line for each paragraph of the script. Notes and the title page lie outside those."""
    edits, paragraphs, path, speakers = list[Edit](), list[_Paragraph](), list[str](), 0
    for piece in pieces(text):
        path += [piece.value] * (piece.sort == "open")
        opens = piece.sort == "open" and bool(_STORY.fullmatch("/".join(path[:7])))
        if opens:
            kind = (piece.attributes.get("type") or "").lower()
            speakers = speakers + (kind == "character") if "dualdialogue" in path else 0
            paragraphs.append(_Paragraph(kind, speakers > 0 and speakers % 2 == 0))
        if piece.sort not in ("text", "entity") or path[-1:] != ["text"] or not _STORY.fullmatch("/".join(path[:-1])):
            edits.append(Edit(*piece.span, "\n" * (opens and len(paragraphs) > 1)))
        elif piece.sort == "entity":
            edits.append(Edit(*piece.span, _BREAK.sub(" ", piece.value)))
        else:
            edits += [Edit(*found.span(), " ") for found in _BREAK.finditer(text, *piece.span)]
        del path[len(path) - (piece.sort == "close") :]
    revision = Revision(text).revised(edits)
    for paragraph, span in zip(paragraphs, lines(revision.text), strict=False):
        paragraph.span = span
    return revision, _blocks(revision.text, [each for each in paragraphs if each.span[0] < each.span[1]])


def _blocks(text: str, paragraphs: list[_Paragraph]) -> Iterator[Block]:
    at = 0
    while at < len(paragraphs):
        first, end = paragraphs[at], at + 1
        if first.type == "character":
            while end < len(paragraphs) and paragraphs[end].type in _SPOKEN:
                end += 1
            parts = (Part(each.span, each.type == "parenthetical") for each in paragraphs[at + 1 : end])
            yield dialogue_block(text, first.span, parts, first.simultaneous)
        elif first.type == "scene heading":
            yield slug_block(text, first.span)
        else:
            yield Block(first.span, "prose" if first.type in _ACTED else "heading")
        at = end
