"""Notices a text that is not English, which the reader would turn into confident nonsense."""

import re
import warnings

from fabula import lexicon
from fabula.domain.words import fold
from fabula.errors import FabulaWarning

_WORD = re.compile(r"(?<![\w\u0300-\u036f])(?:[^\W\d_][\u0300-\u036f]*)+(?!\w)")
_SAMPLE = 3000  # characters
_FEWEST_LETTERS = 16
_LEAST_SHARE = 0.5
# The lexicon has only nouns and verbs.
_SMALL_WORDS = frozenset(
    """the and but that this these those with from into onto upon for not his her hers him she they them their its you
    your our who whom whose which what when where how then than there very too all any some each every both again
    away after before about above below across along around through toward towards until while because since would
    could should shall never always also just only soon other another such off over under without himself herself
    themselves itself myself something nothing anything everything everyone someone nobody""".split()
)


def warn_unless_english(text: str, source: str) -> None:
    start = max(len(text) - _SAMPLE, 0) // 2
    sample = text[start : start + _SAMPLE]
    # Capitals mark names, which say nothing of the language, and nearly any two letters are an English abbreviation.
    shouted = sample.isupper()
    words = [fold(word) for word in _WORD.findall(sample) if len(word) > 2 and (shouted or word == word.lower())]
    if sum(map(len, words)) >= _FEWEST_LETTERS and sum(map(is_english, words)) < _LEAST_SHARE * len(words):
        problem = "This does not look like English, the only language that fabula reads. Translate it first."
        warnings.warn(f"{source}: {problem}", FabulaWarning, 2)


def is_english(word: str) -> bool:
    if word in _SMALL_WORDS or word.endswith(("ly", "ful", "ous", "less")):
        return True
    return any(lexicon.frequency(lexicon.lemma(word, part), part) >= (len(word) < 5) for part in ("noun", "verb"))
