"""Cuts a text into the passages that are sent. The words alone choose the cuts, so an edit changes only a few."""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate

from fabula.texts.segments import Segment, Span

_SHORTEST, _LONGEST, _CONTEXT = 300, 750, 1200  # characters


@dataclass(frozen=True)
class Passage:
    sentences: Sequence[Segment]
    context: Sequence[Segment]  # what comes just before

    @property
    def size(self) -> int:
        return sum(map(_size, self.sentences))


def _size(sentence: Segment) -> int:
    return sentence.span[1] - sentence.span[0]


def passages(sentences: Sequence[Segment]) -> Iterator[Passage]:
    start = 0
    while start < len(sentences):
        end = start + _length(sentences[start : start + _LONGEST])
        before = sentences[max(start - _CONTEXT, 0) : start]
        kept = sum(total <= _CONTEXT for total in accumulate(map(_size, reversed(before))))
        if any(each.kind != "heading" for each in sentences[start:end]):
            yield Passage(sentences[start:end], before[len(before) - kept :])
        start = end


def _length(sentences: Sequence[Segment]) -> int:
    """How many make the next passage."""
    sizes = list(accumulate(map(_size, sentences)))
    if sizes[-1] <= _LONGEST or not sentences[1:]:
        return len(sentences)

    def rank(cut: int) -> tuple[int, bool, int]:
        last = sentences[cut - 1]
        words = " ".join(word.text for word in last.words).encode(errors="replace")
        return max(_SHORTEST - sizes[cut - 1], 0), sentences[cut].paragraph == last.paragraph, zlib.crc32(words)

    return min(range(1, max(sum(size <= _LONGEST for size in sizes), 1) + 1), key=rank)


def least_sure(found: Sequence[Passage], doubts: Mapping[Span, float], share: float) -> list[Passage]:
    """Those with the most doubt for their size: as near to `share` of the text as can be, but at least one."""
    ranked = sorted(found, key=lambda each: -sum(doubts[sentence.span] for sentence in each.sentences) / each.size)
    totals, wanted = [0, *accumulate(each.size for each in ranked)], share * sum(each.size for each in found)
    count = min(range(len(totals)), key=lambda count: abs(totals[count] - wanted))
    return sorted(ranked[: max(count, 1)], key=lambda each: each.sentences[0].span)
