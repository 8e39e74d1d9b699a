"""Numbers in digits or words."""

import re
from collections.abc import Iterable

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
REPEATS = {"once": 1, "twice": 2, "thrice": 3}
_ADDED: dict[str, int | float] = {word: value for value, word in enumerate(_SMALL.split())}
_ADDED |= {word: 10 * value for value, word in enumerate(_TENS.split(), 2)} | REPEATS | {"half": 0.5}
_MULTIPLIERS = {"dozen": 12, "hundred": 100, "thousand": 1000, "million": 10**6}
_DIGITS = re.compile(r"x?([+-]?\d[\d,]{0,18}(\.\d{1,9})?)[a-z]{0,3}")
ORDINALS = {word: n for n, word in enumerate("first second third fourth fifth sixth seventh eighth ninth".split(), 1)}


def is_numeral(word: str) -> bool:
    return word in _ADDED or word in _MULTIPLIERS or bool(_DIGITS.fullmatch(word))


def number(words: Iterable[str]) -> int | float | None:
    """The value of "two hundred and five", "1,500" or "twice"; other words are passed over."""
    total: int | float = 0
    group: int | float | None = None
    for word in words:
        if digits := _DIGITS.fullmatch(word):
            plain = digits[1].replace(",", "")
            group = (group or 0) + (float(plain) if digits[2] else int(plain))
        elif word in _ADDED:
            group = (group or 0) + _ADDED[word]
        elif word in _MULTIPLIERS:
            group = (group or 1) * _MULTIPLIERS[word]
            if _MULTIPLIERS[word] >= 1000:
                total, group = total + group, 0
    if group is None:
        return None
    return int(total + group) if total + group == int(total + group) else total + group
