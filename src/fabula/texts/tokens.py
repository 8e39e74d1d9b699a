"""Words with exact offsets. Curly quotes, odd spaces and decomposed accents give the same words as plain ones."""

import re
import unicodedata

from fabula.domain.words import fold
from fabula.texts.segments import Span, Word

_PLAIN_MARKS = str.maketrans(dict.fromkeys("‘’‚ʼ`´", "'") | dict.fromkeys("“”„«»", '"') | {"\xad": None})
# Each stand-in is one character for one, so that offsets hold.
_FOR_SPLITTING = _PLAIN_MARKS | dict.fromkeys([*range(0x300, 0x370), 0xAD], "e")
COLOUR_CODE = re.compile(r"\x1b\[[\d;]*[A-Za-z]")  # a game's log may be saved from a terminal
_SAME_MARK = {"—": "--", "―": "--", "–": "--", "…": "..."}
_TEX_MARKS = re.compile("``|''")
_SPACED_STOPS = re.compile(r"\.(?:\s\.){2,}")
_NEGATED = "do|does|did|is|are|was|were|has|have|had|could|would|should|must|need|ai"
_CLITIC = r"(?i:'(?:s|d|m|ll|re|ve))\b"
# Split as the treebank that taught the reader is.
_WORD = re.compile(
    rf"""
    (?i:mrs?|ms|dr|st|mt|prof|capt|lt|sgt|messrs|mme|vs)\. | (?:Col|Gen|Rev|Hon|Jr|Sr|INT|EXT)\. | No\.(?=\s*\d)
    | (?:[A-Za-z]\.){{2,}} | [A-HJ-Za-z]\.(?!\.)
    | \d+(?:[,.:/]\d+)+ | {_SPACED_STOPS.pattern}
    | (?i:(?:{_NEGATED})(?=nt\b) | (?:ca|wo)(?=nt\s+(?!(?:to|of)\b)\w))
    | (?i:[^\W_]{{1,12}}?(?=n't\b) | n't\b | can(?=not\b)) | (?<=\w){_CLITIC}
    | [^\W_]{{1,200}}(?:(?:_|(?!{_CLITIC})')[^\W_]{{1,50}}){{0,8}}
    | \0\0 | -{{2,}} | \.{{3,}} | [^\s\u200b\ufeff_*]
    """,
    re.VERBOSE,
)


def words(text: str, span: Span) -> list[Word]:
    """Underscores and asterisks around words mark emphasis, and are left out."""
    found: list[Word] = []
    blanked = COLOUR_CODE.sub(lambda code: " " * len(code[0]), text[span[0] : span[1]])
    if is_tex := "``" in blanked and '"' not in blanked:
        blanked = _TEX_MARKS.sub("\0\0", blanked)
    for word in _WORD.finditer(blanked.translate(_FOR_SPLITTING)):
        start, end = span[0] + word.start(), span[0] + word.end()
        if written := unicodedata.normalize("NFC", text[start:end].translate(_PLAIN_MARKS)):
            plain = "..." if _SPACED_STOPS.match(written) else _SAME_MARK.get(written, written)
            if is_tex and word[0] == "\0\0":
                plain = '"'
            elif plain.lower() == "nt" and found and found[-1].span[1] == start and found[-1].text.isalpha():
                plain = f"{plain[0]}'{plain[1]}"
            found.append(Word(plain, (start, end), fold(plain)))
    return found
