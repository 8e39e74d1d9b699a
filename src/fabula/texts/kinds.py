"""The kinds of text, and the way from each to blocks."""

from collections.abc import Iterable
from pathlib import PurePath

from fabula.texts.blocks import Block
from fabula.texts.comments import comment_edits, outside_speech
from fabula.texts.fdx import is_fdx, read_fdx
from fabula.texts.fountain import closing_up, fountain_blocks, fountain_edits, is_fountain
from fabula.texts.html import html_edits, is_html
from fabula.texts.hyphens import hyphen_edits
from fabula.texts.layout import plain_blocks
from fabula.texts.logs import is_transcript
from fabula.texts.markdown import block_edits, inline_edits, is_markdown
from fabula.texts.revisions import Edit, Revision
from fabula.texts.segments import Kind
from fabula.texts.tokens import COLOUR_CODE

_ENDINGS: dict[str, Kind] = {".fountain": "fountain", ".spmd": "fountain", ".fdx": "fdx", ".log": "log"}
_ENDINGS |= {".md": "markdown", ".markdown": "markdown", ".html": "html", ".htm": "html", ".xhtml": "html"}


def kind_by_ending(name: str) -> Kind | None:
    return _ENDINGS.get(PurePath(name).suffix.lower())


def read_blocks(text: str, kind: Kind | None = None) -> tuple[Revision, Iterable[Block]]:
    """The text without its markup, and the blocks of that. Without a kind, the content decides."""
    if kind == "fdx" or (kind is None and is_fdx(text)):
        return read_fdx(text)
    page = Revision(text).revised(Edit(*code.span()) for code in COLOUR_CODE.finditer(text))
    if kind == "html" or (kind is None and is_html(page.text)):
        page, kind = page.revised(html_edits(page.text)), "html"
    page = page.revised(closing_up(page.text) if kind in (None, "markdown", "html") else ())
    if kind == "fountain" or (kind in (None, "markdown", "html") and is_fountain(page.text)):
        page = page if kind != "markdown" else _without_markdown(page, is_guess=False, keeps_prompts=True)
        page = page.revised(fountain_edits(page.text))
        page = page.revised(hyphen_edits(page.text))
        return page, fountain_blocks(page.text)
    if kind not in ("prose", "html"):
        page = page.revised(outside_speech(page.text, comment_edits(page.text)))
    if kind == "markdown" or (kind is None and is_markdown(page.text)):
        page = _without_markdown(page, kind is None, is_transcript([line.strip() for line in page.text.splitlines()]))
    page = page.revised(hyphen_edits(page.text) if kind != "log" else ())
    return page, plain_blocks(page.text, kind)


def _without_markdown(page: Revision, is_guess: bool, keeps_prompts: bool) -> Revision:
    page = page.revised(block_edits(page.text, keeps_prompts))
    edits = inline_edits(page.text, is_guess)
    return page.revised(outside_speech(page.text, edits) if is_guess else edits)
