"""Reads a text as it grows. Each addition is read once, with the sentences before it as its context."""

from collections import deque
from dataclasses import replace
from itertools import accumulate

from fabula.reading.cues import Sentence
from fabula.reading.reader import Encode, read_window
from fabula.reading.windows import Window, windows
from fabula.texts.segmentation import segment
from fabula.texts.segments import Kind, Segment, Span, Word

_CONTEXT = 56  # words and marks, as between the windows of a whole text
_LAID_OUT, _LONGEST_LAID_OUT = 6, 400  # additions, and the characters of one, that show how the text is set out


class Feed:
    def __init__(self, encode: Encode, one_per_line: bool, kind: Kind | None) -> None:
        self._encode, self._one_per_line, self._kind = encode, one_per_line, kind
        self._earlier: deque[str] = deque(maxlen=_LAID_OUT)
        self._context: list[Segment] = []
        self._paragraphs = 0

    def read(self, text: str, offset: int) -> list[Sentence]:
        """`text` starts a paragraph, at `offset` in the whole."""
        segments = self._segments(text, offset)
        if text.strip() and len(text) <= _LONGEST_LAID_OUT:
            self._earlier.append(text.strip())
        if not segments:
            return []
        first, *rest = windows(segments)
        parts = [Window(first.sentences, self._context), *rest]
        known = [*self._context, *segments]
        sizes = (len(each.words) + sum(len(said.words) for said in each.quotations) for each in reversed(known))
        self._context = known[-max(sum(total <= _CONTEXT for total in accumulate(sizes)), 1) :]
        self._paragraphs = segments[-1].paragraph + 1
        return [sentence for window in parts for sentence in read_window(window, self._encode)]

    def _segments(self, text: str, offset: int) -> list[Segment]:
        """One line alone may not show that "Mara:" names a speaker, so it is set out below the last few."""
        before = "".join(f"{each}\n\n" for each in self._earlier)
        found = [each for each in segment(before + text, self._one_per_line, self._kind) if each.span[1] > len(before)]
        if not found or found[0].span[0] < len(before):  # it ran on from what is already told
            before, found = "", list(segment(text, self._one_per_line, self._kind))
        return [
            _moved(each, offset - len(before), self._paragraphs - found[0].paragraph) for each in found if each.words
        ]


def _moved(sentence: Segment, characters: int, paragraphs: int) -> Segment:
    def span(old: Span) -> Span:
        return old[0] + characters, old[1] + characters

    def words(old: list[Word]) -> list[Word]:
        return [replace(word, span=span(word.span)) for word in old]

    return replace(
        sentence,
        span=span(sentence.span),
        words=words(sentence.words),
        paragraph=sentence.paragraph + paragraphs,
        quotations=[replace(q, parts=list(map(span, q.parts)), words=words(q.words)) for q in sentence.quotations],
        speaker=sentence.speaker and span(sentence.speaker),
    )
