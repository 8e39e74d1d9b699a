"""Speech that opens with a dash: `— Come in, said the cook.` or `— Come in — said the cook — and sit.`"""

import re
from collections.abc import Sequence

from fabula.texts.quotes import is_personal, is_reporting
from fabula.texts.segments import Word

_PAUSES = (",", "!", "?", "...", "--")
_LONGEST_SUBJECT = 3  # words


def dash_speech(text: str, words: Sequence[Word]) -> list[range]:
    """The words of each stretch of speech in a paragraph. Its dashes lie outside them."""
    if len(words) < 2 or words[0].text != "--" or not words[1].text[0].isupper():
        return []
    tag = next((at for at in range(2, len(words)) if words[at - 1].text in _PAUSES and _opens_tag(words, at)), None)
    if tag is None:
        is_speech = re.match("[—―]", text[words[0].span[0]]) or words[-1].text in ("!", "?")
        return [range(1, len(words))] if is_speech else []
    first = range(1, tag - (words[tag - 1].text == "--"))
    end = next((at for at in range(tag, len(words)) if words[at].text in (".", "--")), len(words))
    rest = range(end + 1, len(words))
    while rest and words[rest[0]].text in ("--", ".", ","):
        rest = rest[1:]
    has_dash = any(word.text == "--" for word in words[end : rest.start])
    return [first, rest] if rest and (has_dash or is_personal(words[rest.start :])) else [first]


def _opens_tag(words: Sequence[Word], at: int) -> bool:
    """As in "said the cook" and "the cook said"."""
    following = words[at : at + _LONGEST_SUBJECT + 2]
    verb = next((n for n, word in enumerate(following) if is_reporting(word.lower)), None)
    if verb is None or not all(word.text[0].isalpha() for word in following[:verb]):
        return False
    after = following[verb + 1].text if following[verb + 1 :] else "."
    if verb == 0:
        return after.istitle() or after in ("the", "a", "an", "he", "she", "his", "her", "my")
    is_subject = following[0].lower not in ("you", "we", "and", "but", "as", "so", "that", "what")
    return is_subject and (not after[0].isalpha() or after.endswith("ly") or after in ("to", "with", "and"))
