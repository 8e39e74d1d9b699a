"""Words with exact offsets. Curly quotes, odd spaces and decomposed accents give the same words as plain ones."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Any

from fabula.domain.words import fold
from fabula.reading.cues import Span, Word

_PLAIN_MARKS = str.maketrans(dict.fromkeys("‘’‚ʼ`´", "'") | dict.fromkeys("“”„«»", '"') | {"\xad": None})
# Each stand-in is one character for one, so that offsets hold.
_FOR_SPLITTING = _PLAIN_MARKS | dict.fromkeys([*range(0x300, 0x370), 0xAD], "e")
_CHUNK = re.compile(r"""-{2,}|\.{3,}|[—–…"()\[\];]|(?:(?!--|\.\.\.)[^\s\u200b\ufeff—–…"()\[\];]){1,200}""")
# spaCy keeps the stop on these, as initials or short forms of states and months. In a story it ends the sentence.
_ALSO_WORDS = frozenset("Ala Ark Dak Del I Ida Ill Jan Kan Mar Mass Miss Mont Ore Wash".split())
_WORD_AND_MARK = re.compile(r"[a-z]{3,}[.,!?]|[A-Z][a-z]+[,!?]")  # never an abbreviation
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*[A-Za-z]")  # a game's log may be saved from a terminal
_SAME_MARK = {"—": "--", "–": "--", "…": "..."}


@cache
def _tokenizer() -> Any:
    from spacy.lang.en import English  # slow to import, and `check` does not need it

    return English().tokenizer


@lru_cache(maxsize=2**16)
def _split(chunk: str) -> tuple[Span, ...]:
    if chunk.isalpha() and chunk.lower() != "cannot":  # spaCy would split "wed", "id" and "shell" too
        return ((0, len(chunk)),)
    stem = chunk.removesuffix(".")
    if stem in _ALSO_WORDS:
        return ((0, len(stem)), (len(stem), len(chunk)))
    if _WORD_AND_MARK.fullmatch(chunk) and not chunk.lower().startswith("cannot"):
        return ((0, len(chunk) - 1), (len(chunk) - 1, len(chunk)))
    valid = chunk.encode(errors="replace").decode()
    return tuple((token.idx, token.idx + len(token)) for token in _tokenizer()(valid))


def words(text: str, span: Span) -> list[Word]:
    """Underscores and asterisks around words mark emphasis, and are left out."""
    found = []
    blanked = _COLOUR_CODE.sub(lambda code: " " * len(code[0]), text[span[0] : span[1]])
    for chunk in _CHUNK.finditer(blanked.translate(_FOR_SPLITTING)):
        offset = span[0] + chunk.start()
        for start, end in _split(chunk.group()):
            written = unicodedata.normalize("NFC", text[offset + start : offset + end].translate(_PLAIN_MARKS))
            if written.strip("_*"):
                plain = _SAME_MARK.get(written, written)
                found.append(Word(plain, (offset + start, offset + end), fold(plain)))
    return found
