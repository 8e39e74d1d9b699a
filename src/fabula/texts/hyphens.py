"""Words that are broken at the end of a line."""

import re
from collections.abc import Iterator

from fabula.texts.language import is_english
from fabula.texts.revisions import Edit

_BREAK = re.compile(r"(?<=[^\W\d_])[-‐\xad][ \t]*(?:\r\n?|\n)[ \t]*(?=([^\W\d_]+)\b(?!:))")
_LAST_WORD = re.compile(r"[^\W\d_]+$")


def hyphen_edits(text: str) -> Iterator[Edit]:
    """So "at-tacked" loses its hyphen and "well-known" keeps it. Before a capital it may be a dash."""
    for found in _BREAK.finditer(text):
        before = _LAST_WORD.search(text, max(found.start() - 30, 0), found.start())
        if before and found[1].islower():
            first, second = before[0].lower(), found[1]
            is_compound = is_english(first) and is_english(second) and not is_english(first + second)
            yield Edit(found.start() + (is_compound and found[0][0] != "\xad"), found.end())
