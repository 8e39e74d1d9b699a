"""Finds the quotations among a paragraph's words."""

import re
from collections.abc import Sequence

from fabula import lexicon
from fabula.texts.segments import Word

_BEFORE_OPENING = " \t\r\n\xa0([—–-_*"
_ELISIONS = frozenset("tis twas twill twere em til till cause neath round bout n".split())
_BEFORE_A_NAME = frozenset("a an the his her their its my called named marked labelled labeled of word".split())
PERSONAL = re.compile(r"(?i)\b(?:i|me|my|we|us|our|you|your)\b|[!?]")  # speech addresses someone
_LONGEST_NAME = 4  # words
_MIN_SPEAKING_SHARE = 0.3


def is_speaking(word: str) -> bool:
    shares = lexicon.categories(lexicon.lemma(word, "verb"), "verb")
    return shares.get("communication", 0) >= _MIN_SPEAKING_SHARE


def is_reporting(word: str) -> bool:
    """A verb of speaking in a form that a tag has: "said" or "asks"."""
    return is_speaking(word) and lexicon.lemma(word, "verb") != word and not word.endswith("ing")


def quotations(
    text: str, words: Sequence[Word], is_open: bool = False, may_go_on: bool = True
) -> list[tuple[int, int]]:
    """The indexes of each outermost pair of marks.

    Speech that runs over several paragraphs may lack either mark, which then has the index -1 or `len(words)`.
    `is_open` says that the paragraph before lacked its last, and `may_go_on` that the next has a mark.
    A stray mark is paired with itself.
    """
    pairs: list[tuple[int, int]] = []
    index = 0
    while index < len(words):
        mark = words[index].text
        if mark == '"' and index > 1 and words[index - 1].text == "," and _follows_tag(words, index):
            pairs.append((index, _double_closing(text, words, index)))
            index = pairs[-1][1]
        elif mark == '"' and not pairs and _faces(text, words[index]) == "back" and _follows_pause(words, index):
            pairs.append((-1 if is_open or _has_tag(words, index) or is_personal(words[:index]) else index, index))
        elif mark == '"' and _is_stray(text, words, index, is_open or may_go_on):
            pairs.append((index, index))
        elif mark == '"' and _faces(text, words[index]) != "back":
            pairs.append((index, _double_closing(text, words, index)))
            index = pairs[-1][1]
        elif mark == "'" and (closing := _single_closing(text, words, index)):
            pairs.append((index, closing))
            index = closing
        index += 1
    return pairs


def is_name(words: Sequence[Word], opening: int, closing: int) -> bool:
    """Whether the marks set off a nickname or a term, not speech."""
    inside = words[opening + 1 : closing]
    if opening <= 0 or not 0 < len(inside) <= _LONGEST_NAME or inside[-1].text in ("!", "?"):
        return False
    before, after = words[opening - 1], words[closing + 1 : closing + 2]
    between_names = before.text.istitle() and inside[-1].text.isalpha() and any(w.text.istitle() for w in after)
    return before.lower in _BEFORE_A_NAME or between_names


def _faces(text: str, mark: Word) -> str:
    """Whether a mark leans on the words after it, on those before it, or on both or neither."""
    start, end = mark.span
    open_before = start == 0 or text[start - 1] in _BEFORE_OPENING or text[start - 1].isspace()
    open_after = end == len(text) or text[end].isspace() or text[end] in ",;:)!?"
    return "forward" if open_before and not open_after else "back" if open_after and not open_before else "either"


def is_personal(words: Sequence[Word]) -> bool:
    return any(PERSONAL.fullmatch(word.lower) for word in words)


def _follows_tag(words: Sequence[Word], index: int) -> bool:
    """As in `she said," Come in."`, with the space on the wrong side."""
    return is_reporting(words[index - 2].lower) and index + 1 < len(words) and words[index + 1].text[0].isupper()


def _has_tag(words: Sequence[Word], closing: int) -> bool:
    return words[closing - 1].text == "," or any(is_reporting(word.lower) for word in words[closing + 1 : closing + 3])


def _is_stray(text: str, words: Sequence[Word], index: int, may_go_on: bool) -> bool:
    """A mark that nothing closes, and that does not stand where speech starts."""
    faces, last = _faces(text, words[index]), index + 1 == len(words)
    if faces == "back":
        return _follows_pause(words, index)
    is_inside = index > 0 and not last and not _follows_pause(words, index) and words[index + 1].text.islower()
    is_inside = is_inside and not is_speaking(words[index - 1].lower)
    if _double_closing(text, words, index) < len(words):
        return False
    is_told = (index == 0 or words[index - 1].text == ".") and not may_go_on and not is_personal(words[index:])
    is_told = is_told and not any(is_reporting(word.lower) for word in words[max(index - 4, 0) :])
    return (faces == "either" and index > 0) or is_inside or is_told


def _follows_pause(words: Sequence[Word], index: int) -> bool:
    return index > 0 and not words[index - 1].text[-1].isalnum()


def _double_closing(text: str, words: Sequence[Word], opening: int) -> int:
    for index in range(opening + 1, len(words)):
        if words[index].text == '"' and (_faces(text, words[index]) != "forward" or words[index - 1].text == "--"):
            return index
    return len(words)


def _single_closing(text: str, words: Sequence[Word], opening: int) -> int | None:
    """None if the mark is an apostrophe. A mark after punctuation is preferred, for "the boys' kite" may come first."""
    if _faces(text, words[opening]) != "forward" or opening + 1 == len(words) or words[opening + 1].lower in _ELISIONS:
        return None
    plain = None
    for index in range(opening + 2, len(words)):
        if words[index].text == "'":
            if _faces(text, words[index]) == "forward":
                break
            if _follows_pause(words, index):
                return index
            plain = plain or index
    return plain or (len(words) if opening == 0 else None)
