"""Tells the stop of an initial, as in "J. Smith", from that of a sentence, as in "Lift B. Drop it."."""

import re

from fabula import lexicon
from fabula.lexicon import FUNCTION_WORDS
from fabula.texts.segments import Word

_LETTER_AND_STOP = re.compile(r"[A-Za-z]\.")


def with_stops_after_letters(words: list[Word]) -> list[Word]:
    """The tokenizer takes every letter with a stop for an initial. This parts the two where it is not one."""
    bare = {word.text for word in words if len(word.text) == 1} - {"A", "I"}
    found: list[Word] = []
    for at, word in enumerate(words):
        if _LETTER_AND_STOP.fullmatch(word.text) and _ends_sentence(words, at, bare):
            start, end = word.span
            found += [Word(word.text[0], (start, end - 1), word.lower[0]), Word(".", (end - 1, end), ".")]
        else:
            found.append(word)
    return found


def _ends_sentence(words: list[Word], at: int, bare: set[str]) -> bool:
    if at + 1 == len(words):
        return True
    letter, before, after = words[at].text[0], words[at - 1], words[at + 1]
    if not at or not before.text[-1].isalpha() or not after.text[0].isalpha() or after.text.endswith("."):
        return False
    if letter.islower():
        return letter != "v"  # versus
    if after.text[0].islower() or (before.text.istitle() and not _is_verb(before)):  # a middle initial
        return False
    if letter in bare or after.lower in FUNCTION_WORDS or len(after.text) == 1:
        return True
    # A surname follows an initial. A name that also stands alone, or an order, starts a sentence.
    others = (n for n, word in enumerate(words) if word.text == after.text and n != at + 1)
    is_order = _is_verb(after) and any(
        w.text[0].isupper() or w.lower in ("the", "it", "up") for w in words[at + 2 :][:1]
    )
    return is_order or any(n < at and not (n and _LETTER_AND_STOP.fullmatch(words[n - 1].text)) for n in others)


def _is_verb(word: Word) -> bool:
    return bool(lexicon.senses(word.lower, "verb"))
