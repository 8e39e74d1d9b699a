"""Finds labelled words again after the text around them was edited."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from rapidfuzz.distance import Indel

from fabula.texts.segmentation import segment
from fabula.texts.segments import Span

Quote = tuple[str, str, str]  # the text before the words, the words, and the text after them

_WORD = re.compile(r"[^\W_]+")
_MARGINS = (40, 160, 640)  # characters quoted beyond the sentence; the wider ones tell the verses of a refrain apart
_SAME_SENTENCE = 0.85  # likeness that is enough wherever the sentence now stands
_EDITED_SENTENCE = 0.4  # and enough beside a familiar neighbour
_SAME_NEIGHBOUR = 0.6


class Place(NamedTuple):
    sentence: Span
    span: Span


class Anchors:
    """Serves one text."""

    def __init__(self, text: str) -> None:
        self._text = text

    def quote(self, place: Place) -> Quote:
        text, (start, end) = self._text, place.span
        for margin in _MARGINS:
            first, last = max(place.sentence[0] - margin, 0), place.sentence[1] + margin
            if text.count(text[first:last]) == 1:
                break
        return text[first:start], text[start:end], text[end:last]

    def find(self, old: Place, quote: Quote) -> Place | None:
        """Where the words now stand, unless they or their sentence are gone."""
        (before, words, after), whole = quote, "".join(quote)
        starts = [found.start() for found in re.finditer(re.escape(words), self._text)]
        if untouched := [at for at in starts if at >= len(before) and self._text.startswith(whole, at - len(before))]:
            shift = min((at - old.span[0] for at in untouched), key=abs)
            if old.sentence[0] + shift >= 0 and old.sentence[1] + shift <= len(self._text):
                return Place(*((start + shift, end + shift) for start, end in old))
        cut, rest = max(len(before) - old.span[0] + old.sentence[0], 0), max(old.sentence[1] - old.span[1], 0)
        parts = _words(before[:cut]), _words(before[cut:]), _words(after[:rest]), _words(after[rest:])
        fits = [(self._fit(new, parts), -abs(new.span[0] - old.span[0]), new) for new in self._occurrences(words)]
        fit, _, best = max(fits, default=(0.0, 0, None))
        return best if fit else None

    @cached_property
    def _sentences(self) -> list[Span]:
        return sorted(sentence.span for sentence in segment(self._text))

    def _sentence_around(self, span: Span) -> Span | None:
        """The innermost, since a script's spoken line also spans its stage directions."""
        begun = bisect_right(self._sentences, (span[0], len(self._text)))
        return next((self._sentences[at] for at in reversed(range(begun)) if span[1] <= self._sentences[at][1]), None)

    def _occurrences(self, words: str) -> Iterator[Place]:
        # An editor may wrap the lines anew, or curl the apostrophes.
        pattern = r"\W+".join(map(re.escape, _WORD.findall(words))) or re.escape(words)
        for found in re.finditer(rf"(?<![^\W_]){pattern}(?![^\W_])", self._text, re.IGNORECASE):
            if found[0] and (sentence := self._sentence_around(found.span())):
                yield Place(sentence, found.span())

    def _fit(self, new: Place, parts: tuple[list[str], list[str], list[str], list[str]]) -> float:
        """How much this occurrence looks like the old one, or 0 if it is another."""
        (earlier, left, right, later), text = parts, self._text
        (first, last), (start, end) = new
        now = _words(text[first:start]), _words(text[end:last])
        own = Indel.normalized_similarity([*left, "", *right], [*now[0], "", *now[1]])
        reach = 2 * _MARGINS[-1]
        neighbours = (
            Indel.normalized_similarity(earlier, _words(text[max(first - reach, 0) : first])[-(len(earlier) or 1) :]),
            Indel.normalized_similarity(later, _words(text[last : last + reach])[: len(later) or 1]),
        )
        # When a sentence is deleted, the next one takes its place, and may have the same verb.
        whole = _words(text[first:last])
        is_neighbour = _begin_alike(later[:-1], whole) or _begin_alike(earlier[:0:-1], whole[::-1])
        familiar = own >= _EDITED_SENTENCE and max(neighbours) >= _SAME_NEIGHBOUR and not is_neighbour
        return 2 * own + sum(neighbours) if own >= _SAME_SENTENCE or familiar else 0.0


def _words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


def _begin_alike(first: list[str], second: list[str]) -> bool:
    return bool(first) and first[: len(second)] == second[: len(first)]
