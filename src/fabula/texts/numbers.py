"""The numbers in a text, in digits or words. Numerals that only stand side by side stay apart: "5 or 6" is two."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from text_to_num import text2num

from fabula.texts.segments import Word

REPEATS = {"once": 1, "twice": 2, "thrice": 3}
ORDINALS = {word: n for n, word in enumerate("first second third fourth fifth sixth seventh eighth ninth".split(), 1)}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_SUFFIXES = {"k": 10**3, "mn": 10**6, "bn": 10**9}  # not "m", which may be metres
_PARTS = {"half": 2, "third": 3, "thirds": 3, "quarter": 4, "quarters": 4}
_VAGUE = ("few", "several", "many")
_LONGEST = 24  # words of one number
_GROUPED = r"[1-9]\d{0,2}(?:(?:,\d{3})+|(?:[ '’\xa0\u2009\u202f]\d{3})+)(?!\d)"
# Digits with other signs between them, such as 3:30 or 1,5, are one token, and no number.
_TOKEN = re.compile(
    rf"(?:(?<![\w.])[-+−.])?(?:{_GROUPED}|\d+)(?:[.,:/]\d+)*[^\W\d½¼¾⅓⅔]*|[½¼¾⅓⅔]|\w+(?:['’]\w+)?|[^\s-]"
)
_DIGITS = re.compile(rf"x?([-+]?(?:(?:{_GROUPED}|\d{{1,18}})(?:\.\d{{1,9}})?|\.\d{{1,9}}))([a-z]{{0,3}})")
_FRACTION = re.compile(r"[1-9]/[1-9]\d?|[½¼¾⅓⅔]")

_Reading = tuple[Fraction, int]  # a value, and how many tokens it takes


class Number(NamedTuple):
    value: int | float
    span: tuple[int, int]  # half-open, in code points


def numbers_in(text: str) -> list[Number]:
    """From left to right: "two hundred and five", "1 500", "2k", "half a dozen", "2.5 million", "twice"."""
    tokens = list(_TOKEN.finditer(text))
    words = [token[0].lower().replace("−", "-") for token in tokens]
    found, at = [], 0
    while at < len(words):
        before, ahead = words[at - 1] if at else "", words[at : at + _LONGEST]
        if before == "between" and "and" in ahead:
            ahead = ahead[: ahead.index("and")]
        value, length = _number(ahead) or (None, 1)
        if value is not None and not (before in _VAGUE and words[at] in _SCALES):
            plain = int(value) if value.denominator == 1 else float(value)
            found.append(Number(plain, (tokens[at].start(), tokens[at + length - 1].end())))
        at += length
    return found


def numbered_words(words: Sequence[Word]) -> list[tuple[range, int | float]]:
    """Each number of a sentence, with the words that it covers."""
    text, starts = "", []
    for at, word in enumerate(words):
        text += " " if at and words[at - 1].span[1] != word.span[0] else ""
        starts.append(len(text))
        text += word.text
    return [
        (range(bisect_right(starts, start) - 1, bisect_left(starts, end)), value)
        for value, (start, end) in numbers_in(text)
    ]


def value_of(text: str) -> int | float | None:
    """If all of `text` is one number."""
    return next((number.value for number in numbers_in(text) if number.span == (0, len(text))), None)


def _number(words: Sequence[str]) -> _Reading | None:
    if not words:
        return None
    if words[0] in REPEATS:
        return Fraction(REPEATS[words[0]]), 1
    if (found := _fraction(words) or _digits(words[0]) or _spelt(words)) is None:
        return None
    value, at = found
    if value < 1 and words[0][0] != "0":  # "half a dozen", "a quarter of a million"
        link = next((n for n in (2, 1) if list(words[at : at + n]) == ["of", "a"][-n:]), 0)
        at += link if any(word in _SCALES for word in words[at + link : at + link + 1]) else 0
    unit = _SCALES.get(words[at - 1], 1)
    while at < len(words):
        has_and = words[at] == "and"
        if words[at] in _SCALES and (_SCALES[words[at]] > unit or words[at] == "dozen"):
            unit = _SCALES[words[at]]
            value, at = value * unit, at + 1
        elif value.denominator == 1 and (part := _added_part(words[at + has_and :], has_and)):
            value, at = value + part[0] * unit * (-1 if value < 0 else 1), at + has_and + part[1]
        else:
            break
    return value, at


def _added_part(words: Sequence[str], has_and: bool) -> _Reading | None:
    """As in "two and a half" and "2 ½"."""
    if words and (_FRACTION.fullmatch(words[0]) or (has_and and words[0] in ("a", "one", "three"))):
        return _fraction(words)
    return None


def _fraction(words: Sequence[str]) -> _Reading | None:
    first, second = words[0], "".join(words[1:2])
    if _FRACTION.fullmatch(first):
        return Fraction(unicodedata.normalize("NFKC", first).replace("⁄", "/")), 1
    if first == "half":
        return Fraction(1, 2), 1
    count = {"a": 1, "one": 1, "two": 2, "three": 3}.get(first)
    is_count = first != "a" and second == "quarters" and count != 3  # "two quarters" are coins
    if count and count < _PARTS.get(second, 0) and not is_count and (first, second) != ("a", "third"):
        return Fraction(count, _PARTS[second]), 2
    return None


def _digits(word: str) -> _Reading | None:
    if (found := _DIGITS.fullmatch(word)) is None:
        return None
    return Fraction(re.sub(r"[^-\d.]", "", found[1])) * _SUFFIXES.get(found[2], 1), 1


def _spelt(words: Sequence[str]) -> _Reading | None:
    """The longest run of words that is one cardinal, with any decimals."""
    if words[0] == "a" and any(word in _SCALES for word in words[1:2]):
        words = ["one", *words[1:]]
    if words[0] in ("dozen", "trillion"):
        return Fraction(_SCALES[words[0]]), 1
    run = next((n for n, word in enumerate(words) if _cardinal(word) is None and (word != "and" or not n)), len(words))
    at = next((n for n in range(run, 0, -1) if _cardinal(" ".join(words[:n])) is not None), 0)
    if not at:
        return None
    value = Fraction(_cardinal(" ".join(words[:at])) or 0)
    joint, rest = "".join(words[at : at + 1]), [_cardinal(word) for word in words[at + 1 :]]
    if joint == "and" and 0 < value < 10 and rest and rest[0] in range(20, 100, 10):  # "four and twenty"
        return value + (rest[0] or 0), at + 2
    decimals = next((n for n, digit in enumerate(rest) if digit not in range(10)), len(rest))
    if joint == "point" and decimals:
        return value + Fraction("0." + "".join(map(str, rest[:decimals]))), at + 1 + decimals
    return value, at


@lru_cache(maxsize=2**14)
def _cardinal(words: str) -> int | None:
    if words == "o" or words.endswith("s") or not words[0].isalpha():  # text2num has "o" for 0 and "hundreds" for 100
        return None
    try:
        return int(text2num(words, "en"))
    except ValueError:
        return None
