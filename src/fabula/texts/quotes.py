"""Finds the quotations among a paragraph's words."""

from collections.abc import Sequence

from fabula.texts.segments import Word

_BEFORE_OPENING = " \t\r\n\xa0([—–-_*"
_ELISIONS = frozenset("tis twas twill twere em til till cause neath round bout n".split())
_BEFORE_A_NAME = frozenset("a an the his her their its my called named marked labelled labeled of word".split())
_LONGEST_NAME = 4  # words


def quotations(text: str, words: Sequence[Word]) -> list[tuple[int, int]]:
    """The indexes of each outermost pair of marks.

    Speech that runs over several paragraphs may lack either mark, which then has the index -1 or `len(words)`.
    """
    pairs: list[tuple[int, int]] = []
    index = 0
    while index < len(words):
        mark = words[index].text
        if mark == '"' and not pairs and _faces(text, words[index]) == "back" and _follows_pause(words, index):
            pairs.append((-1, index))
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
