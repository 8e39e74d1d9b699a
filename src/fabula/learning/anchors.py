"""Finds labelled words again after the text around them was edited."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.distance import Indel

from fabula.texts.segmentation import segment
from fabula.texts.segments import Kind, Span

Quote = tuple[str, str, str]  # the text before the words, the words, and the text after them

_WORD = re.compile(r"[^\W_]+")
_GLUED = re.compile(r"[^\W_]{2}")
_MARGINS = (40, 160, 640)  # characters quoted beyond the sentence; the wider ones tell the verses of a refrain apart
_SAME_SENTENCE = 0.85  # likeness that is enough wherever the sentence now stands
_EDITED_SENTENCE = 0.4  # and enough beside a familiar neighbour
_SAME_NEIGHBOUR = 0.6


class Place(NamedTuple):
    sentence: Span
    span: Span


class Anchor(NamedTuple):
    """All that a label keeps of where it stood."""

    place: Place
    quote: Quote
    repeated: bool = False  # its sentence had a twin, so only its neighbours tell which of them it was
    lost: bool = False  # an edit took its words away, so a sentence that is merely like theirs is another

    @property
    def parts(self) -> tuple[list[str], list[str], list[str], list[str]]:
        """The words before its sentence, those on either side of it in the sentence, and those after that."""
        (sentence, span), (before, _, after) = self.place, self.quote
        cut, rest = max(len(before) - span[0] + sentence[0], 0), max(sentence[1] - span[1], 0)
        return _words(before[:cut]), _words(before[cut:]), _words(after[:rest]), _words(after[rest:])


class Anchors:
    """Serves one text."""

    def __init__(self, text: str, kind: Kind | None = None) -> None:
        self._text, self._kind = text, kind

    def anchor(self, place: Place) -> Anchor:
        text, (start, end) = self._text, place.span
        for margin in _MARGINS:
            first, last = max(place.sentence[0] - margin, 0), place.sentence[1] + margin
            if text.count(text[first:last]) == 1:
                break
        anchor = Anchor(place, (text[first:start], text[start:end], text[end:last]))
        _, left, right, _ = anchor.parts
        others = (other for other in self._occurrences(text[start:end]) if other.sentence != place.sentence)
        return anchor._replace(repeated=any(self._likeness(other, left, right) >= _SAME_SENTENCE for other in others))

    def find(self, anchor: Anchor, allowed: Callable[[Place], bool] = lambda place: True) -> Place | None:
        """Where the words now stand, unless they or their sentence are gone."""
        old, words = anchor.place, anchor.quote[1]
        if untouched := list(filter(allowed, self._untouched(anchor))):
            return min(untouched, key=lambda new: abs(new.span[0] - old.span[0]))
        places = filter(allowed, self._occurrences(words))
        fits = [(self._fit(new, anchor), -abs(new.span[0] - old.span[0]), new) for new in places]
        fit, _, best = max(fits, default=(0.0, 0, None))
        return best if fit else None

    def place_of(self, span: Span) -> Place | None:
        """None if the span has become part of a longer word, or lies in no sentence."""
        is_glued = any(at > 0 and _GLUED.match(self._text, at - 1) for at in span)
        return None if is_glued or (sentence := self._sentence_around(span)) is None else Place(sentence, span)

    def likest_sentence(self, anchor: Anchor) -> Span | None:
        """What an edit has probably made of the sentence of words that are gone."""
        _, left, right, _ = anchor.parts

        def likeness(sentence: Span) -> float:
            return Indel.normalized_similarity([*left, *right], _words(self._text[slice(*sentence)]))

        nearest_first = sorted(
            _sentences(self._text, self._kind), key=lambda each: abs(each[0] - anchor.place.sentence[0])
        )
        return max(nearest_first, key=lambda each: max(likeness(each), _EDITED_SENTENCE), default=None)

    def _untouched(self, anchor: Anchor) -> Iterator[Place]:
        """Where the whole quote stands."""
        old, whole, at = anchor.place, "".join(anchor.quote), -1
        while (at := self._text.find(whole, at + 1)) >= 0:
            shift = at + len(anchor.quote[0]) - old.span[0]
            if old.sentence[0] + shift >= 0 and old.sentence[1] + shift <= len(self._text):
                yield Place(*((start + shift, end + shift) for start, end in old))

    def _sentence_around(self, span: Span) -> Span | None:
        sentences = _sentences(self._text, self._kind)
        begun = bisect_right(sentences, (span[0], len(self._text)))
        return next((sentences[at] for at in reversed(range(begun)) if span[1] <= sentences[at][1]), None)

    def _occurrences(self, words: str) -> Iterator[Place]:
        # An editor may wrap the lines anew, or curl the apostrophes.
        pattern = r"\W+".join(map(re.escape, _WORD.findall(words))) or re.escape(words)
        for found in re.finditer(rf"(?<![^\W_]){pattern}(?![^\W_])", self._text, re.IGNORECASE):
            if found[0] and (sentence := self._sentence_around(found.span())):
                yield Place(sentence, found.span())

    def _likeness(self, new: Place, left: list[str], right: list[str]) -> float:
        (first, last), (start, end) = new
        now = [*_words(self._text[first:start]), "", *_words(self._text[end:last])]
        return Indel.normalized_similarity([*left, "", *right], now)

    def _fit(self, new: Place, anchor: Anchor) -> float:
        """How much this occurrence looks like the old one, or 0 if it is another."""
        (earlier, left, right, later), text, (first, last) = anchor.parts, self._text, new.sentence
        own = self._likeness(new, left, right)
        reach = 2 * _MARGINS[-1]
        neighbours = (
            Indel.normalized_similarity(earlier, _words(text[max(first - reach, 0) : first])[-(len(earlier) or 1) :]),
            Indel.normalized_similarity(later, _words(text[last : last + reach])[: len(later) or 1]),
        )
        # When a sentence is deleted, the next one takes its place, and may have the same verb.
        whole = _words(text[first:last])
        is_neighbour = _begin_alike(later[:-1], whole) or _begin_alike(earlier[:0:-1], whole[::-1])
        if anchor.lost:
            is_same = own == 1 and not anchor.repeated
        elif anchor.repeated:
            is_same = own >= _EDITED_SENTENCE and min(neighbours) >= _SAME_NEIGHBOUR
        else:
            familiar = own >= _EDITED_SENTENCE and max(neighbours) >= _SAME_NEIGHBOUR and not is_neighbour
            is_same = own >= _SAME_SENTENCE or familiar
        return 2 * own + sum(neighbours) if is_same else 0.0


@lru_cache(maxsize=2)
def _sentences(text: str, kind: Kind | None) -> list[Span]:
    return sorted(sentence.span for sentence in segment(text, kind=kind))


def has_words(text: str, words: str) -> bool:
    return set(_words(words)) <= set(_words(text))


def _words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


def _begin_alike(first: list[str], second: list[str]) -> bool:
    return bool(first) and first[: len(second)] == second[: len(first)]
